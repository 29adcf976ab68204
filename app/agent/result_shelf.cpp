#include "agent/result_shelf.h"

#include "core/paths.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QUuid>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// No larger than a chart's picture, and kept for good as that is.
constexpr qint64 smallResultBytes = 100'000;
constexpr qint64 copiedPieceBytes = 1 << 20;

bool copyStart(QFile& from, QFile& to, qint64 bytes)
{
    while (bytes > 0) {
        const QByteArray piece = from.read(std::min(bytes, copiedPieceBytes));
        if (piece.isEmpty() || to.write(piece) != piece.size())
            return false;
        bytes -= piece.size();
    }
    return to.flush();
}

} // namespace

qint64 usualResultBytes(const Profile& profile)
{
    return std::min<qint64>(32 << 20, profile.diskBytes / 16);
}

qint64 mostResultBytes(const Profile& profile)
{
    return profile.diskBytes / 2;
}

ResultShelf::ResultShelf(QString workspaceDir, QString dir)
    : m_workspaceDir(std::move(workspaceDir))
    , m_dir(std::move(dir))
{
}

QString ResultShelf::dirBeside(const QString& workspaceDir)
{
    return QFileInfo(workspaceDir).path() + u"/results"_s;
}

void ResultShelf::collect(QList<Output>& outputs, qint64 mostBytes, qint64 capacity) const
{
    if (std::ranges::none_of(outputs, [](const Output& output) { return output.file > 0; }))
        return;
    const QByteArray source = QFile::encodeName(m_workspaceDir + u"/.assay-results"_s);
    const int folder = open(source.constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0)
        return;
    const auto cleanUp = qScopeGuard([&] {
        close(folder);
        rmdir(source.constData());
    });

    QStringList ids;
    qint64 room = mostBytes;
    for (Output& output : outputs) {
        if (output.file <= 0)
            continue;
        const QByteArray name = QByteArray::number(output.file) + ".arrow";
        output.resultId = copyIn(folder, name, room);
        unlinkat(folder, name.constData(), 0);
        ids.append(output.resultId);
    }
    if (mostBytes - room > smallResultBytes)
        trim(ids, capacity);
}

QString ResultShelf::path(const QString& resultId) const
{
    const QString file = u"%1/%2.arrow"_s.arg(m_dir, resultId);
    return !QUuid::fromString(resultId).isNull() && !resultId.contains(u'/') && QFile::exists(file)
        ? file
        : QString();
}

void ResultShelf::removeAllBut(const QString& resultId) const
{
    for (const QFileInfo& file : QDir(m_dir).entryInfoList(QDir::Files)) {
        if (file.baseName() != resultId)
            QFile::remove(file.filePath());
    }
}

QString ResultShelf::copyIn(int folder, const QByteArray& name, qint64& room) const
{
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const int descriptor
        = openat(folder, name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return {};
    const auto closer = qScopeGuard([descriptor] { close(descriptor); });
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > room)
        return {};

    // A copy, because the kernel could go on writing to a file that was only moved.
    QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    QFile from;
    QFile to(u"%1/%2.arrow"_s.arg(m_dir, id));
    if (!makePrivateDir(m_dir) || !from.open(descriptor, QIODevice::ReadOnly)
        || !to.open(QIODevice::WriteOnly | QIODevice::NewOnly)
        || !copyStart(from, to, status.st_size)) {
        to.remove();
        return {};
    }
    room -= status.st_size;
    return id;
}

void ResultShelf::trim(const QStringList& newIds, qint64 capacity) const
{
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(m_dir).entryInfoList(QDir::Files, QDir::Time)) {
        if (file.size() <= smallResultBytes)
            continue;
        bytes += file.size();
        if (bytes > capacity && !newIds.contains(file.baseName()))
            QFile::remove(file.filePath());
    }
}

} // namespace assay
