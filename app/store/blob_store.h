#pragma once

#include "core/result.h"

#include <QByteArray>
#include <QCoreApplication>

namespace assay {

/// Files named by the SHA-256 of their content. Safe to use from any thread.
class BlobStore {
    Q_DECLARE_TR_FUNCTIONS(BlobStore)

public:
    explicit BlobStore(QString dir);

    /// Returns the hash once the content is on disk.
    Result<QString> put(const QByteArray& content) const;
    /// Fails when the blob is missing, or no longer matches its hash.
    Result<QByteArray> get(const QString& hash) const;
    /// Empty for text that is not a hash.
    QString path(const QString& hash) const;

private:
    QString m_dir;
};

} // namespace assay
