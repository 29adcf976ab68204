#pragma once

#include "execution/runtime.h"

#include <QJsonObject>

namespace assay {

class Settings;

/// A program that speaks the launcher's control protocol, and the policy to send it.
struct Launch {
    QString program;
    QStringList arguments;
    QStringList environment; ///< All of it, each NAME=value.
    QJsonObject policy;
};

/// Where sandboxes are made. SandboxProcess is the one interface to them all: every back end takes
/// the same policy and frames, and keeps the workspaces on this computer up to date.
struct Backend {
    enum class Kind { Local, Container, Remote };

    QString id = QStringLiteral("local"); ///< Or "container", or "ssh:" and a server's name.
    QJsonObject settings; ///< Of the container or the server. Empty for a server that is gone.

    /// Never another back end than the one named: one that is unknown fails to launch.
    static Backend named(const QString& id, const Settings& settings);

    Kind kind() const;
    QString name() const;
    /// Turns the launch of a sandbox on this computer into one on this back end.
    Result<Launch> launch(const Runtime& runtime, const Launch& local) const;

    bool operator==(const Backend&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Backend)
};

} // namespace assay
