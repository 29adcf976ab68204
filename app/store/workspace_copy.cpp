#include "data/source_file.h"
#include "store/workspace_access.h"
#include "store/workspace_files.h"

#include <QDir>
#include <QLocale>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Copies under a scratch name, so that half a copy never passes for the file.
class StagedCopy {
public:
    /// `modeMask` has the permission bits that files may keep.
    StagedCopy(int folder, FileTransfer& transfer, mode_t modeMask)
        : m_staged{folder, scratchName()}
        , m_transfer(transfer)
        , m_modeMask(modeMask)
    {
    }
    ~StagedCopy() { std::ignore = removeSlot(m_staged, {}); }

    const FolderSlot& staged() const { return m_staged; }
    /// For a copy that takes another file's place.
    void syncFiles() { m_syncs = true; }
    Result<> fill(const FolderSlot& from, const QString& subject)
    {
        return copy(from, m_staged, subject, 0);
    }

    static tl::unexpected<Error> notCopied(const QString& subject, int cause)
    {
        return failure(
            WorkspaceFiles::tr("%1 could not be copied: %2.").arg(subject, qt_error_string(cause)));
    }

private:
    Result<> copy(const FolderSlot& from, const FolderSlot& to, const QString& subject, int depth)
    {
        if (m_transfer.stop)
            return cancelledJob();
        if (++m_entries > maxTreeEntries || depth > maxTreeDepth) {
            return badInput(WorkspaceFiles::tr(
                "The folder is too large to copy. The limits are %1 files and %2 levels.")
                    .arg(QLocale().toString(maxTreeEntries), QLocale().toString(maxTreeDepth)));
        }
        ++m_transfer.entries;
        const auto status = from.status();
        if (!status)
            return unopenedPath(subject, errno);
        if (S_ISDIR(status->st_mode))
            return copyFolder(from, to, subject, depth);
        if (S_ISREG(status->st_mode) || depth == 0)
            return copyFile(from, to, subject, *status);
        ++m_transfer.skipped;
        return {};
    }

    Result<> copyFolder(
        const FolderSlot& from, const FolderSlot& to, const QString& subject, int depth)
    {
        const Descriptor source = openFolderAt(from.folder, from.name);
        if (!source)
            return unopenedPath(subject, errno);
        const auto names = namesIn(*source, maxTreeEntries, subject);
        if (!names)
            return errorOf(names);
        if (::mkdirat(to.folder, to.name.constData(), 0777) != 0)
            return notCopied(subject, errno);
        const Descriptor target = openFolderAt(to.folder, to.name);
        if (!target)
            return notCopied(subject, errno);
        for (const QByteArray& name : *names) {
            // The target may lie within the source.
            if (name == m_staged.name)
                continue;
            if (auto copied = copy({*source, name}, {*target, name},
                    subject + u'/' + QFile::decodeName(name), depth + 1);
                !copied)
                return copied;
        }
        return {};
    }

    Result<> copyFile(const FolderSlot& from, const FolderSlot& to, const QString& subject,
        const struct stat& status)
    {
        const auto source = openFileAt(from.folder, from.name, subject);
        if (!source)
            return errorOf(source);
        // Some network file systems report no blocks at all.
        if (struct statvfs disk = {}; status.st_size > m_buffer.size()
            && ::fstatvfs(to.folder, &disk) == 0 && disk.f_blocks > 0
            && double(disk.f_bavail) * double(disk.f_frsize) < double(status.st_size))
            return notCopied(subject, ENOSPC);
        Descriptor target(::openat(to.folder, to.name.constData(),
            O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW | O_CLOEXEC,
            (status.st_mode & m_modeMask) | 0600));
        if (!target)
            return notCopied(subject, errno);
        if (auto poured = pour(**source, *target, status.st_size, subject); !poured)
            return poured;
        const std::array times{timespec{0, UTIME_OMIT}, timespec{status.st_mtime, 0}};
        ::futimens(*target, times.data());
        if (m_syncs && ::fsync(*target) != 0 && errno != EINVAL && errno != ENOTSUP)
            return notCopied(subject, errno);
        // A network file system may report a failed write only now.
        if (::close(target.release()) != 0)
            return notCopied(subject, errno);
        return {};
    }

    /// No more than `size`, so that a file which keeps growing cannot keep the copy going.
    Result<> pour(QFile& source, int target, qint64 size, const QString& subject)
    {
        for (qint64 left = size; left > 0;) {
            if (m_transfer.stop)
                return cancelledJob();
            const qint64 count
                = source.read(m_buffer.data(), std::min<qint64>(left, m_buffer.size()));
            if (count < 0)
                return unreadableSource(subject, source.errorString());
            if (count == 0)
                return failure(
                    WorkspaceFiles::tr("%1 changed while it was being copied.").arg(subject));
            for (qint64 done = 0; done < count;) {
                const ssize_t written
                    = ::write(target, m_buffer.constData() + done, size_t(count - done));
                if (written < 0 && errno != EINTR)
                    return notCopied(subject, errno);
                done += std::max<qint64>(written, 0);
            }
            left -= count;
            m_transfer.bytes += count;
        }
        return {};
    }

    FolderSlot m_staged;
    FileTransfer& m_transfer;
    mode_t m_modeMask;
    bool m_syncs = false;
    int m_entries = 0;
    QByteArray m_buffer{qsizetype{1} << 20, Qt::Uninitialized};
};

/// `sales (2).csv.gz` for sales.csv.gz.
QString numberedName(const QFileInfo& given, int number)
{
    QString name = given.fileName();
    return number == 1 ? name : name.insert(endOfStem(name, given.isDir()), u" (%1)"_s.arg(number));
}

/// The user's own links are followed, up to where the path enters a folder that code can write.
Result<Descriptor> openUsersFolder(const QString& path)
{
    if (const auto guarded = findGuard(path))
        return openWorkspaceFolder(guarded->root, guarded->path);
    Descriptor folder(
        ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder)
        return unopenedPath(path, errno);
    return folder;
}

} // namespace

Result<QString> copyIntoWorkspace(
    const QString& source, const QString& root, const QString& folder, FileTransfer& transfer)
{
    constexpr int maxCopiesOfOneName = 1000;
    const QFileInfo given(QDir::cleanPath(source));
    const QString real
        = findGuard(given.path()) ? given.absoluteFilePath() : given.canonicalFilePath();
    if (real.isEmpty())
        return unopenedPath(source, ENOENT);
    const auto from = openUsersFolder(QFileInfo(real).path());
    if (!from)
        return errorOf(from);
    const auto to = openWorkspaceFolder(root, folder);
    if (!to)
        return errorOf(to);
    StagedCopy copy(**to, transfer, 0777);
    if (const auto filled = copy.fill({**from, lastNameOf(real)}, source); !filled)
        return errorOf(filled);
    for (int number = 1;; ++number) {
        const QString name = numberedName(given, number);
        if (renameToFreeSlot(copy.staged(), {**to, QFile::encodeName(name)}))
            return folder.isEmpty() ? name : folder + u'/' + name;
        if (errno != EEXIST || number == maxCopiesOfOneName)
            return StagedCopy::notCopied(source, errno);
    }
}

Result<> copyOutOfWorkspace(const QString& root, const QString& path, const QString& target,
    FileTransfer& transfer, bool replaces)
{
    const auto from = openWorkspaceParent(root, path);
    if (!from)
        return errorOf(from);
    const auto to = openUsersFolder(QFileInfo(target).absolutePath());
    if (!to)
        return errorOf(to);
    const FolderSlot slot{**to, lastNameOf(target)};
    const auto earlier = slot.status();
    if (earlier && (!replaces || !S_ISREG(earlier->st_mode)))
        return badInput(WorkspaceFiles::tr("%1 exists already.").arg(target),
            WorkspaceFiles::tr("Choose another name."));
    // Nothing that code wrote leaves as a program, and a private file stays private.
    StagedCopy copy(**to, transfer, earlier ? earlier->st_mode & 0666 : 0666);
    if (earlier)
        copy.syncFiles();
    if (auto filled = copy.fill({**from, lastNameOf(path)}, path); !filled)
        return filled;
    const bool placed = earlier
        ? ::renameat(**to, copy.staged().name.constData(), **to, slot.name.constData()) == 0
        : renameToFreeSlot(copy.staged(), slot);
    if (!placed)
        return StagedCopy::notCopied(path, errno);
    return {};
}

} // namespace assay
