#include "store/fingerprint.h"

#include "core/hashing.h"
#include "data/source_file.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <optional>

namespace assay {
namespace {

Result<QString> hashSourceFile(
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
    // Small enough to stay in the processor's cache between the read and the hash.
    QByteArray buffer(qsizetype{1} << 18, Qt::Uninitialized);
    qint64 count = 0;
    while (!stop && (count = source.read(buffer.data(), buffer.size())) > 0) {
        hash.add({buffer.constData(), count});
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
    return hash.finish();
}

} // namespace

Result<QString> takeFingerprint(const Source& source, const QList<NamedFile>& files,
    const QString& copyPath, const std::atomic_bool& stop)
{
    if (!source.isSet() && files.size() == 1)
        return hashSourceFile(files.first().path, copyPath, stop);
    Sha256 all;
    for (const NamedFile& file : files) {
        auto hash = hashSourceFile(file.path, {}, stop);
        if (!hash)
            return hash;
        all.add(hash->toLatin1() + ' ' + file.name.toUtf8() + '\n');
    }
    return all.finish();
}

} // namespace assay
