#include "store/files.h"

#include "core/paths.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTimer>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

bool isSameInode(const QString& first, const QString& second)
{
    struct stat one = {};
    struct stat other = {};
    return ::stat(QFile::encodeName(first).constData(), &one) == 0
        && ::lstat(QFile::encodeName(second).constData(), &other) == 0 && one.st_dev == other.st_dev
        && one.st_ino == other.st_ino;
}

tl::unexpected<Error> notWritten(const QString& path, const QString& cause)
{
    return failure(
        QCoreApplication::translate("Files", "%1 could not be written: %2.").arg(path, cause));
}

/// When it finds no trash, Qt 6.4 reports success after making one in the working folder.
bool isInWorkingDirTrash(const QFileInfo& moved)
{
    return moved.dir().canonicalPath() == QDir::current().canonicalPath() + u"/files"_s
        || moved.isRelative();
}

bool undoTrashing(const QFileInfo& moved, const QString& original)
{
    if (!replaceFile(moved.filePath(), original))
        return false;
    QFile::remove(u"info/"_s + moved.fileName() + u".trashinfo"_s);
    QDir::current().rmdir(u"info"_s);
    QDir::current().rmdir(u"files"_s);
    return true;
}

} // namespace

void syncPath(const QString& path)
{
    // Some file systems cannot sync a folder, and there is nothing better to do on those.
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

Result<> replaceFile(const QString& from, const QString& to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return notWritten(to, qt_error_string(errno));
    return {};
}

Result<> linkOrCopy(const QString& from, const QString& to)
{
    if (isSameInode(from, to))
        return {};
    const QString partial = to + u".partial"_s;
    QFile::remove(partial);
    if (::link(QFile::encodeName(from).constData(), QFile::encodeName(partial).constData()) == 0)
        return replaceFile(partial, to);

    // A copy carries its original's time, so that it is made only once.
    const QFileInfo original(from);
    const QFileInfo earlier(to);
    if (earlier.exists() && earlier.size() == original.size()
        && earlier.lastModified() == original.lastModified())
        return {};
    QFile source(from);
    if (!source.copy(partial))
        return notWritten(to, source.errorString());
    if (QFile copy(partial); copy.open(QIODevice::ReadOnly))
        copy.setFileTime(original.lastModified(), QFileDevice::FileModificationTime);
    return replaceFile(partial, to);
}

void removeWithoutWaiting(const QString& path)
{
    constexpr qint64 quicklyFreedBytes = 16 << 20;
    const auto holder = std::make_shared<QFile>(path);
    const bool isHeld = holder->size() > quicklyFreedBytes && holder->open(QIODevice::ReadOnly);
    QFile::remove(path);
    if (!isHeld)
        return;
    QTimer::singleShot(0, QCoreApplication::instance(), [holder] {
        const int last = ::fcntl(holder->handle(), F_DUPFD_CLOEXEC, 0);
        holder->close();
        std::thread([last] { ::close(last); }).detach();
    });
}

void removeTree(const QString& path)
{
    if (const QFileInfo entry(path); !entry.isDir() || entry.isSymLink()) {
        QFile::remove(path);
        return;
    }
    // A step may have left a folder that its owner cannot enter or empty.
    for (QStringList folders{path}; !folders.isEmpty();) {
        const QDir folder(folders.takeLast());
        QFile::setPermissions(
            folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        for (const QString& name :
            folder.entryList(QDir::Dirs | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot))
            folders.append(folder.filePath(name));
    }
    QDir(path).removeRecursively();
}

Result<QString> moveFolderToTrash(const QString& path)
{
    // Qt makes the trash of a new account, but not the folder that holds it.
    std::ignore
        = makePrivateDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QFile folder(path);
    if (folder.moveToTrash()) {
        const QFileInfo moved(folder.fileName());
        if (!isInWorkingDirTrash(moved) || !undoTrashing(moved, path))
            return moved.absoluteFilePath();
    }
    return failure(QCoreApplication::translate(
                       "Files", "%1 could not be moved to the trash, so nothing was deleted.")
                       .arg(path),
        QCoreApplication::translate(
            "Files", "Check that its disk has a trash that you may write to, and free space."));
}

} // namespace assay
