#pragma once

#include "core/result.h"
#include "data/source_guard.h"

#include <QByteArrayList>
#include <QCoreApplication>

#include <sys/stat.h>

/// What the sources behind workspace_files.h share. Nothing else needs it.
namespace assay {

struct WorkspaceFiles {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceFiles)
};

/// An entry of an open folder, which need not exist.
struct FolderSlot {
    int folder = -1;
    QByteArray name;

    /// Of a link, the link's own. After a failure errno has the cause.
    std::optional<struct stat> status() const;
};

Result<Descriptor> openWorkspaceFolder(const QString& root, const QString& path);
/// Refuses the empty path.
Result<Descriptor> openWorkspaceParent(const QString& root, const QString& path);
QByteArray lastNameOf(const QString& path);

/// At most `limit` names, in no order. `subject` is for messages.
Result<QByteArrayList> namesIn(int folder, qsizetype limit, const QString& subject);
/// Where a number goes in a name that is taken: before `.csv.gz`, and at the end of a folder's.
qsizetype endOfStem(const QString& name, bool isFolder);
/// A hidden name that nothing else has.
QByteArray scratchName();
/// Fails with EEXIST when the new name is taken.
bool renameToFreeSlot(const FolderSlot& from, const FolderSlot& to);
Result<> removeSlot(const FolderSlot& slot, const QString& subject);

} // namespace assay
