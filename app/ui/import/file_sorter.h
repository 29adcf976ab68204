#pragma once

#include "data/source.h"

namespace assay {

/// Files that may well be one table.
struct FileGroup {
    Source asOne;
    QStringList files;
    bool alike = true; ///< False for a folder whose files have different columns.
};

struct SortedFiles {
    QList<Source> settled; ///< Each is a table.
    QList<FileGroup> open; ///< The user has to say.
};

/// Works out which of some dropped files and folders belong together, from the columns that their
/// starts show. `done` is called for each folder and each kind of file, at once when there is
/// nothing to compare.
void sortFiles(DataService& service, const QStringList& paths, QObject* context,
    const std::function<void(const SortedFiles&)>& done);

} // namespace assay
