#pragma once

#include <QStringList>

namespace assay {

/// Files that Assay offers to open. What a file holds, not its suffix, decides how it is read.
struct FileType {
    QString title; ///< In the user's language.
    QStringList suffixes; ///< Lower case, without the dot.
};

QList<FileType> fileTypes();
bool hasDataSuffix(const QString& path);
/// Whether the name suggests sheets or tables to choose from.
bool hasWorkbookOrDatabaseSuffix(const QString& path);

} // namespace assay
