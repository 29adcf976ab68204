#include "store/files.h"
#include "store/workspace_access.h"
#include "store/workspace_files.h"

#include <QRegularExpression>

#include <cerrno>
#include <fcntl.h>
#include <limits>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype everyName = std::numeric_limits<qsizetype>::max();

/// Each function returns an errno, or 0.
class TreeRemoval {
public:
    explicit TreeRemoval(const FolderSlot& top)
        : m_waiting{top.name}
        , m_top(top.folder)
    {
    }

    int run()
    {
        int cause = 0;
        while (cause == 0 && !m_waiting.isEmpty())
            cause = remove({m_top, m_waiting.takeLast()}, 0);
        return cause;
    }

private:
    int remove(const FolderSlot& slot, int depth)
    {
        const auto status = slot.status();
        if (!status)
            return errno == ENOENT ? 0 : errno;
        const char* const name = slot.name.constData();
        if (!S_ISDIR(status->st_mode))
            return ::unlinkat(slot.folder, name, 0) == 0 ? 0 : errno;
        // Another disk that is mounted within is no part of the workspace.
        if (const auto holder = FolderSlot{slot.folder, "."}.status();
            holder && holder->st_dev != status->st_dev)
            return EBUSY;
        if ((status->st_mode & 0700) != 0700)
            ::fchmodat(slot.folder, name, 0700, AT_SYMLINK_NOFOLLOW);
        if (depth == maxTreeDepth) {
            // Moved up, so that a tree of any depth needs few descriptors.
            m_waiting.append(scratchName());
            return renameToFreeSlot(slot, {m_top, m_waiting.last()}) ? 0 : errno;
        }
        if (const int cause = empty(slot, depth))
            return cause;
        return ::unlinkat(slot.folder, name, AT_REMOVEDIR) == 0 ? 0 : errno;
    }

    int empty(const FolderSlot& slot, int depth)
    {
        const Descriptor folder = openFolderAt(slot.folder, slot.name);
        if (!folder)
            return errno;
        for (const QByteArray& name : namesIn(*folder, everyName, {}).value_or(QByteArrayList())) {
            if (const int cause = remove({*folder, name}, depth + 1))
                return cause;
        }
        return 0;
    }

    QByteArrayList m_waiting;
    int m_top;
};

/// The trash takes a path, and code could swap any folder on it for a link. So where code can
/// write, the entry is first moved up to the root.
Result<> trashSlot(const QString& root, const QString& path, const FolderSlot& slot)
{
    const auto trash = [&](const QString& relative) {
        return moveFolderToTrash(root + u'/' + relative).map([](const QString&) {});
    };
    if (!path.contains(u'/') || !findGuard(root))
        return trash(path);
    const auto top = openWorkspaceFolder(root, {});
    if (!top)
        return errorOf(top);
    FolderSlot raised{**top, slot.name};
    if (raised.status())
        raised.name = scratchName().sliced(1, 14) + '-' + slot.name;
    if (!renameToFreeSlot(slot, raised))
        return failure(
            WorkspaceFiles::tr("%1 could not be deleted: %2.").arg(path, qt_error_string(errno)));
    return trash(QFile::decodeName(raised.name)).or_else([&](const Error&) {
        renameToFreeSlot(raised, slot);
    });
}

Result<> removeEntry(
    const QString& root, const QString& path, const FolderSlot& slot, Removal removal)
{
    const auto status = slot.status();
    const bool hasContent = status && (S_ISREG(status->st_mode) || S_ISDIR(status->st_mode));
    return removal == Removal::ToTrash && hasContent ? trashSlot(root, path, slot)
                                                     : removeSlot(slot, path);
}

Result<> emptyWorkspace(const QString& root, Removal removal)
{
    const auto folder = openWorkspaceFolder(root, {});
    const auto names = folder.and_then(
        [&](const Descriptor& opened) { return namesIn(*opened, everyName, root); });
    if (!names)
        return errorOf(names);
    bool hasBegun = false;
    for (const QByteArray& name : *names) {
        if (removal == Removal::ToTrash && isInDiskTrash(QFile::decodeName(name)))
            continue;
        const QString path = QFile::decodeName(name);
        auto removed = removeEntry(root, path, {**folder, name}, removal);
        if (!removed && hasBegun && removal == Removal::ToTrash) {
            removed.error().message = WorkspaceFiles::tr(
                "%1 could not be moved to the trash, so only part of the workspace was emptied.")
                                          .arg(path);
        }
        if (!removed)
            return removed;
        hasBegun = true;
    }
    return {};
}

} // namespace

bool isInDiskTrash(const QString& path)
{
    static const QRegularExpression trash(uR"(\A\.Trash(es|-\d+)?(/|\z))"_s);
    return path.contains(trash);
}

Result<> removeSlot(const FolderSlot& slot, const QString& subject)
{
    if (const int cause = TreeRemoval(slot).run())
        return failure(WorkspaceFiles::tr("%1 could not be deleted: %2.")
                .arg(subject, qt_error_string(cause)));
    return {};
}

Result<> removeFromWorkspace(const QString& root, const QString& path, Removal removal)
{
    if (path.isEmpty())
        return emptyWorkspace(root, removal);
    return describeWorkspaceEntry(root, path)
        .and_then([&](const WorkspaceEntry&) { return openWorkspaceParent(root, path); })
        .and_then([&](const Descriptor& folder) {
            return removeEntry(root, path, {*folder, lastNameOf(path)}, removal);
        });
}

} // namespace assay
