#pragma once

#include "core/result.h"
#include "execution/sandbox_limits.h"

#include <QCoreApplication>
#include <QList>
#include <QStringList>

#include <optional>

namespace assay {

/// How much one step may use.
struct Profile {
    QString id; ///< "restricted", "standard", "large" or "custom".
    double seconds = 0;
    qint64 memoryBytes = 0; ///< Above the idle, warm kernel.
    int processes = 0; ///< Counting the kernel, so 1 allows no child.
    qint64 diskBytes = 0; ///< The whole workspace.
    qint64 outputBytes = 0;
    double cpuSeconds = 0; ///< Processor time per step, on all cores together; 0 for no limit.
    QStringList folders; ///< That code may read besides the tables.
    QStringList domains; ///< That code may reach through the allowlist proxy.

    /// The range of each of the Custom profile's limits.
    static constexpr double maxSeconds = 24 * 60 * 60;
    static constexpr qint64 minMemoryBytes = qint64(64) << 20;
    static constexpr qint64 minDiskBytes = qint64(16) << 20;
    static constexpr qint64 maxBytes = qint64(16) << 40;
    static constexpr int maxProcesses = 1024;
    static constexpr int maxListed = 50;

    /// From the smallest to the largest.
    static QList<Profile> builtIn();
    static Profile standard();
    /// A built-in profile by its id, in any case.
    static std::optional<Profile> named(const QString& id);
    /// The same, or `custom` for its id.
    static std::optional<Profile> named(const QString& id, const Profile& custom);
    /// The Custom profile. What is missing or out of range is Standard's, and a malformed domain
    /// is left out.
    static Profile custom(const QJsonObject& saved = {});
    static QString nameOf(const QString& id);

    /// For custom().
    QJsonObject toJson() const;
    /// It must exist, and hold nothing that a sandbox is there to keep from code.
    static Result<> validateFolder(const QString& path);
    /// A whole host name in lower case, with an optional port.
    static Result<> validateDomain(const QString& domain);
    /// What to ask of a kernel's launcher.
    Limits limits() const;

    bool isCustom() const { return id == u"custom"; }
    QString name() const { return nameOf(id); }
    /// The profile to offer when this one's limit was hit.
    std::optional<Profile> larger() const;

    bool operator==(const Profile&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Profile)
};

} // namespace assay
