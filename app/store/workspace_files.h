#pragma once

#include "core/result.h"
#include "data/source_guard.h"
#include "data/table.h"

#include <QFile>

#include <atomic>
#include <memory>

/// The app's only way to touch a workspace's content, which sandboxed code may change at any
/// moment. `root` is the workspace's folder and `path` is relative to it, or empty for the root.
/// No link is followed, and only regular files are read.
namespace assay {

class Project;
class TableLibrary;

inline constexpr int maxListedEntries = 5000;
/// For a copy or a count of a whole tree.
inline constexpr int maxTreeEntries = 100'000;
inline constexpr int maxTreeDepth = 64;

struct WorkspaceEntry {
    /// Other is a pipe, a socket, a device, or anything whose name is not UTF-8.
    enum class Kind { Folder, File, Link, Other };

    QString name;
    Kind kind = Kind::File;
    qint64 size = 0; ///< Of a file.
    QDateTime modified;

    bool operator==(const WorkspaceEntry&) const = default;
};

struct WorkspaceListing {
    QList<WorkspaceEntry> entries; ///< In the order of isListedBefore().
    bool truncated = false;
};

struct WorkspaceTotals {
    qint64 files = 0; ///< All that is not a folder.
    qint64 folders = 0;
    qint64 bytes = 0;
    bool truncated = false; ///< There is more.
};

/// Shared between a copy and the thread that watches it.
struct FileTransfer {
    std::atomic_bool stop = false;
    std::atomic<qint64> bytes = 0;
    std::atomic<qint64> entries = 0;
    std::atomic<qint64> skipped = 0; ///< Links, pipes and the like inside a folder.
};

enum class Removal { Permanent, ToTrash };

/// Refuses an absolute path, and one with a part that is empty, `.` or `..`.
Result<> checkWorkspacePath(const QString& path);
/// The top folder of a disk holds that disk's trash, and may be the persistent workspace.
bool isInDiskTrash(const QString& path);
/// Folders first, then by name.
bool isListedBefore(const WorkspaceEntry& one, const WorkspaceEntry& other);

// These wait for a disk that may be slow or hung, so call them off the UI thread.

Result<WorkspaceListing> listWorkspaceFolder(const QString& root, const QString& path = {});
Result<WorkspaceEntry> describeWorkspaceEntry(const QString& root, const QString& path);
Result<WorkspaceTotals> measureWorkspaceFolder(const QString& root, const QString& path = {});
Result<std::unique_ptr<QFile>> openWorkspaceFile(const QString& root, const QString& path);

/// Copies a file or a folder of the user's into `folder`, whole or not at all. Returns its path
/// there: a name that is taken gets a number.
Result<QString> copyIntoWorkspace(
    const QString& source, const QString& root, const QString& folder, FileTransfer& transfer);
/// Copies a file or a folder to the absolute path `target`, whole or not at all. Only with
/// `replaces` may that exist, and then only as a file.
Result<> copyOutOfWorkspace(const QString& root, const QString& path, const QString& target,
    FileTransfer& transfer, bool replaces = false);
/// With an empty path, removes all that the root holds. A link is removed, never its target.
Result<> removeFromWorkspace(
    const QString& root, const QString& path, Removal removal = Removal::Permanent);

// These are for the thread of the project, and return at once.

/// Starts an import, as TableLibrary::importSource() does. A file that code may have written, or
/// that is withheld, gives a snapshot, all of which is hidden if it may predate a hiding.
Result<qint64> addAsTable(const QString& root, const QString& path, TableLibrary& tables,
    const ImportOptions& options = {});

/// The root and path of a file that the user has picked from one of the project's temporary
/// workspaces.
std::optional<GuardedPath> findInTemporaryWorkspace(const QString& file, const Project& project);

/// Empties the persistent workspace, which the user must have confirmed. Use ToTrash for a folder
/// that they chose. Audited, and refused while a conversation is at work.
void resetPersistentWorkspace(
    TableLibrary& tables, Removal removal, QObject* context, const Callback<>& done);

} // namespace assay
