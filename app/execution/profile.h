#pragma once

#include <QCoreApplication>
#include <QList>
#include <QString>

#include <optional>

namespace assay {

/// How much one step may use.
struct Profile {
    QString id; ///< "restricted", "standard" or "large".
    double seconds = 0;
    qint64 memoryBytes = 0; ///< Above the idle, warm kernel.
    int processes = 0; ///< Counting the kernel, so 1 allows no child.
    qint64 diskBytes = 0; ///< The whole workspace.
    qint64 outputBytes = 0;

    /// From the smallest to the largest.
    static QList<Profile> builtIn();
    static Profile standard();
    /// By id, in any case.
    static std::optional<Profile> named(const QString& id);

    QString name() const;
    /// The profile to offer when this one's limit was hit.
    std::optional<Profile> larger() const;

    bool operator==(const Profile&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Profile)
};

} // namespace assay
