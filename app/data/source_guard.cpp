#include "data/source_guard.h"

#include <QFileInfo>
#include <QMutex>

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QMutex guardedFoldersLock;
QStringList guardedFolders;

} // namespace

Descriptor::~Descriptor()
{
    const int cause = errno;
    if (m_number >= 0)
        ::close(m_number);
    errno = cause;
}

Descriptor openFolderAt(int folder, const QByteArray& name)
{
    Descriptor opened(
        ::openat(folder, name.constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (struct stat status = {}; !opened && errno == ENOTDIR) {
        const bool isLink = ::fstatat(folder, name.constData(), &status, AT_SYMLINK_NOFOLLOW) == 0
            && S_ISLNK(status.st_mode);
        errno = isLink ? ELOOP : ENOTDIR;
    }
    return opened;
}

Descriptor openFolderBeneath(const QString& root, const QString& path)
{
    Descriptor folder = openFolderAt(AT_FDCWD, QFile::encodeName(root));
    for (const QString& name : path.split(u'/', Qt::SkipEmptyParts)) {
        if (folder)
            folder = openFolderAt(*folder, QFile::encodeName(name));
    }
    return folder;
}

void guardFolder(const QString& canonicalPath)
{
    const QMutexLocker lock(&guardedFoldersLock);
    if (!canonicalPath.isEmpty() && !guardedFolders.contains(canonicalPath))
        guardedFolders.append(canonicalPath);
}

std::optional<GuardedPath> findGuard(const QString& path)
{
    QMutexLocker lock(&guardedFoldersLock);
    const QStringList folders = guardedFolders;
    lock.unlock();
    if (folders.isEmpty())
        return std::nullopt;

    // From the top, so that the first link of code's making comes after the match.
    QStringList rest = QFileInfo(path).absoluteFilePath().split(u'/', Qt::SkipEmptyParts);
    for (QString reached; !rest.isEmpty();) {
        const QString next = reached + u'/' + rest.takeFirst();
        const QFileInfo step(next);
        reached = step.isSymLink() ? step.canonicalFilePath() : next;
        const auto guard = std::ranges::find_if(folders,
            [&](const QString& folder) { return (reached + u'/').startsWith(folder + u'/'); });
        if (guard != folders.end()) {
            rest = reached.mid(guard->size()).split(u'/', Qt::SkipEmptyParts) + rest;
            return GuardedPath{*guard, rest.join(u'/')};
        }
        if (reached.isEmpty())
            break;
    }
    return std::nullopt;
}

} // namespace assay
