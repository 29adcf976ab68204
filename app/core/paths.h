#pragma once

#include "core/result.h"

#include <QString>

namespace assay {

/// Where Assay keeps what belongs to the user.
struct Paths {
    QString config;
    QString projects;
    QString cache;

    /// Under ASSAY_HOME when it is set, otherwise in the system's standard places.
    static Paths fromEnvironment();
    static Paths under(const QString& home);
};

/// Creates a folder that only its owner can enter, with any missing parents.
Result<> makePrivateDir(const QString& path);

/// Replaces a file all at once, so a crash or a full disk leaves the old content.
Result<> writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace assay
