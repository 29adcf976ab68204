#pragma once

#include "core/result.h"

#include <QByteArray>

/// The passphrase-protected key file, as docs/claude.md describes it.
namespace assay::key_file {

/// The file's content. Slow on purpose, as is open(): call both off the UI thread.
Result<QByteArray> seal(const QByteArray& secret, const QString& passphrase);
Result<QByteArray> open(const QByteArray& content, const QString& passphrase);

/// Replaces the file all at once with one that only its owner can read.
Result<> write(const QString& path, const QByteArray& content);
Result<QByteArray> read(const QString& path);

} // namespace assay::key_file
