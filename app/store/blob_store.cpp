#include "store/blob_store.h"

#include "core/hashing.h"
#include "core/paths.h"
#include "store/files.h"

#include <QFile>

namespace assay {

BlobStore::BlobStore(QString dir)
    : m_dir(std::move(dir))
{
}

Result<QString> BlobStore::put(const QByteArray& content) const
{
    QString hash = sha256(content);
    if (get(hash))
        return hash;
    const auto written
        = makePrivateDir(m_dir).and_then([&] { return writeFileAtomically(path(hash), content); });
    if (!written)
        return errorOf(written);
    syncPath(m_dir);
    return hash;
}

Result<QByteArray> BlobStore::get(const QString& hash) const
{
    if (!isSha256(hash))
        return badInput(tr("“%1” is not the name of a stored output.").arg(hash));
    QFile file(path(hash));
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(tr("The stored output %1 could not be read: %2.")
                .arg(file.fileName(), file.errorString()));
    }
    QByteArray content = file.readAll();
    if (sha256(content) != hash)
        return failure(tr("The stored output %1 is damaged.").arg(file.fileName()));
    return content;
}

QString BlobStore::path(const QString& hash) const
{
    return isSha256(hash) ? m_dir + u'/' + hash : QString();
}

} // namespace assay
