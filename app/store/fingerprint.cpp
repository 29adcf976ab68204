#include "store/fingerprint.h"

#include "core/hashing.h"
#include "data/source_file.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <optional>

namespace assay {

Result<Fingerprint> takeFingerprint(
    const QString& path, const QString& copyPath, const std::atomic_bool& stop)
{
    const auto opened = openSourceFile(path);
    if (!opened)
        return errorOf(opened);
    QFile& source = **opened;
    std::optional<QSaveFile> copy;
    const auto notCopied = [&] {
        return failure(
            QCoreApplication::translate("Fingerprint", "%1 could not be copied to the project: %2.")
                .arg(path, copy->errorString()));
    };
    if (!copyPath.isEmpty() && source.size() <= maxSourceCopyBytes
        && !copy.emplace(copyPath).open(QIODevice::WriteOnly))
        return notCopied();

    Sha256 hash;
    QByteArray buffer(qsizetype{1} << 20, Qt::Uninitialized);
    qint64 size = 0;
    qint64 count = 0;
    while (!stop && (count = source.read(buffer.data(), buffer.size())) > 0) {
        hash.add({buffer.constData(), count});
        size += count;
        if (copy && copy->write(buffer.constData(), count) != count)
            return notCopied();
    }
    if (count < 0)
        return unreadableSource(path, source.errorString());
    if (copy && !stop && !copy->commit())
        return notCopied();
    if (stop) {
        if (copy)
            QFile::remove(copyPath);
        return cancelledJob();
    }
    return Fingerprint{hash.finish(), size, source.fileTime(QFileDevice::FileModificationTime)};
}

} // namespace assay
