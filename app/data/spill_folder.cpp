#include "data/spill_folder.h"

#include "core/background.h"
#include "core/paths.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <utility>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// The descriptor that holds the lock, or -1.
int lockSpillFolder(const QString& path)
{
    const int folder = ::open(
        QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0 || ::flock(folder, LOCK_EX | LOCK_NB) == 0)
        return folder;
    ::close(folder);
    return -1;
}

void removeAbandonedSpills(const QFileInfoList& folders)
{
    for (const QFileInfo& folder : folders) {
        if (const int lock = lockSpillFolder(folder.filePath()); lock >= 0) {
            QDir(folder.filePath()).removeRecursively();
            ::close(lock);
        }
    }
}

} // namespace

SpillFolder::SpillFolder(QString parentDir)
    : m_parentDir(parentDir.isEmpty() ? QDir::tempPath() : std::move(parentDir))
{
}

SpillFolder::~SpillFolder()
{
    if (!m_path.isEmpty())
        QDir(m_path).removeRecursively();
    release();
}

QString SpillFolder::renew()
{
    release();
    if (!makePrivateDir(m_parentDir))
        return {};
    const QFileInfoList earlier = QDir(m_parentDir).entryInfoList({u"assay-spill-*"_s}, QDir::Dirs);
    if (!earlier.isEmpty()) {
        inBackground(
            QCoreApplication::instance(),
            [earlier] {
                removeAbandonedSpills(earlier);
                return true;
            },
            [](bool) {});
    }
    // Another process may take a folder for abandoned in the moment before it is locked.
    for (int attempt = 0; attempt < 3 && m_path.isEmpty(); ++attempt) {
        release();
        QTemporaryDir folder(m_parentDir + u"/assay-spill-XXXXXX"_s);
        m_lock = folder.isValid() ? lockSpillFolder(folder.path()) : -1;
        if (m_lock >= 0)
            m_path = QFileInfo(folder.path()).canonicalFilePath();
        folder.setAutoRemove(m_path.isEmpty());
    }
    return m_path;
}

void SpillFolder::release()
{
    m_path.clear();
    if (m_lock >= 0)
        ::close(std::exchange(m_lock, -1));
}

} // namespace assay
