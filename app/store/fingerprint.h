#pragma once

#include "core/result.h"

#include <QDateTime>

#include <atomic>

namespace assay {

inline constexpr qint64 maxSourceCopyBytes = qint64{100} * 1024 * 1024;

struct Fingerprint {
    QString sha256;
    qint64 size = 0;
    QDateTime modified; ///< Once it had been read.
};

/// Reads a whole source file, so call it off the UI thread. A file of at most maxSourceCopyBytes is
/// also copied to `copyPath`, unless that is empty. No copy is left after a failure or a stop.
Result<Fingerprint> takeFingerprint(
    const QString& path, const QString& copyPath, const std::atomic_bool& stop);

} // namespace assay
