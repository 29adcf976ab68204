#pragma once

#include "data/source.h"

#include <atomic>

namespace assay {

inline constexpr qint64 maxSourceCopyBytes = qint64{100} * 1024 * 1024;

/// The SHA-256 of a source that is one file, or of the names and hashes of a folder's or a set's.
/// It reads them whole, so call it off the UI thread. One file of at most maxSourceCopyBytes is
/// also copied to `copyPath`, unless that is empty. No copy is left after a failure or a stop.
Result<QString> takeFingerprint(const Source& source, const QList<NamedFile>& files,
    const QString& copyPath, const std::atomic_bool& stop);

} // namespace assay
