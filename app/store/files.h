#pragma once

#include "core/result.h"

namespace assay {

/// Makes a file's content, or the creation and renaming of a folder's files, survive a power cut.
void syncPath(const QString& path);

/// Renames a file over any that has the new name.
Result<> replaceFile(const QString& from, const QString& to);

/// Makes `to` a hard link to `from`, or a copy on a file system without links.
/// Replaces another file of that name all at once.
Result<> linkOrCopy(const QString& from, const QString& to);

/// Freeing a large file's blocks takes long, so that part is left to another thread. It waits for
/// the next turn of the event loop, by when the caller has removed the file's other links.
void removeWithoutWaiting(const QString& path);

/// Removes a file or a whole folder, following no link.
void removeTree(const QString& path);

/// Returns its path in the system's trash. On failure the folder is still in place.
Result<QString> moveFolderToTrash(const QString& path);

} // namespace assay
