#pragma once

#include "execution/sandbox_limits.h"

#include <QCoreApplication>
#include <QStringList>

namespace assay {

/// One protection, and what gives it. Translated.
struct Guarantee {
    QString title;
    QString promise; ///< In plain words.
    QString mechanism;
    QStringList checks; ///< The names of the self-test's checks that try it.
    bool isWeakened = false; ///< It is less than a built-in profile in a full sandbox gives.
};

/// What the launcher reported as enforced on a running sandbox.
struct Protection {
    /// "bubblewrap", "landlock", "seatbelt", "podman" or "docker"; empty while no sandbox runs.
    QString backend;
    QStringList mechanisms; ///< Codes, listed in docs/sandbox.md.
    Limits limits;
    QString reducedBecause; ///< The launcher's code for why bubblewrap did not start.
    QString server; ///< The name of the server that it runs on; empty on this computer.

    static Protection fromJson(const QJsonObject& json);

    bool isActive() const { return !backend.isEmpty(); }
    /// Under Landlock, which allows no proxy and no child process.
    bool isReduced() const { return backend == u"landlock"; }
    bool isContainer() const { return backend == u"podman" || backend == u"docker"; }
    /// Whether code can reach the allowlist proxy.
    bool hasProxy() const { return mechanisms.contains(u"proxy"); }

    QList<Guarantee> isolation() const;
    QList<Guarantee> limitations() const;
    /// A sentence that names the back end.
    QString enforcer() const;
    /// Why isolation is reduced, and the remedy. Empty when it is not.
    QString reduction() const;
    /// Translated sentences in plain words, one for each guarantee.
    QStringList explanation() const;

private:
    QString localEnforcer() const;
    QString fileMechanism() const;
    /// How a limit is held, given the code of the cap that may back it.
    QString limitMechanism(QStringView cap = {}) const;

    Q_DECLARE_TR_FUNCTIONS(Protection)
};

} // namespace assay
