#include "store/project_lock.h"

#include <QDir>

#include <cerrno>
#include <sys/file.h>

namespace assay {

Result<ProjectLock> ProjectLock::take(const QString& projectDir)
{
    const auto notLocked = [&](const QString& cause) {
        return failure(tr("The project %1 could not be locked: %2.").arg(projectDir, cause));
    };
    ProjectLock lock;
    lock.m_file = std::make_unique<QFile>(QDir(projectDir).filePath(fileName));
    if (!lock.m_file->open(QIODevice::ReadWrite))
        return notLocked(lock.m_file->errorString());
    if (::flock(lock.m_file->handle(), LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno != EWOULDBLOCK)
        return notLocked(qt_error_string(errno));
    return failure(tr("The project %1 is open in another window or command.").arg(projectDir),
        tr("Close it there and try again."));
}

} // namespace assay
