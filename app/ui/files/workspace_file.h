#pragma once

#include "store/workspace_files.h"

#include <QCoreApplication>

namespace assay {

/// A row of the Files tab: an entry of a workspace, or with an empty path the workspace itself.
struct WorkspaceFile {
    bool persistent = false;
    QString root; ///< Empty until there is a project.
    QString path;
    WorkspaceEntry entry{.kind = WorkspaceEntry::Kind::Folder};

    bool isFile() const { return entry.kind == WorkspaceEntry::Kind::File; }
    bool isFolder() const { return entry.kind == WorkspaceEntry::Kind::Folder; }
    bool isTrash() const { return persistent && isInDiskTrash(path) && !path.contains(u'/'); }
    bool goesToTrash() const { return persistent && !isInDiskTrash(path); }
    bool canBeCopied() const { return !path.isEmpty() && (isFile() || isFolder()); }
    /// Itself if it is a folder, otherwise the one that holds it.
    WorkspaceFile nearestFolder() const;
    WorkspaceFile parent() const;
    /// Its name, without the characters that could disguise it.
    QString title() const;

    bool operator==(const WorkspaceFile&) const = default;

    Q_DECLARE_TR_FUNCTIONS(WorkspaceFile)
};

/// "3 files, 12 kB".
QString describeTotals(const WorkspaceTotals& totals);

} // namespace assay
