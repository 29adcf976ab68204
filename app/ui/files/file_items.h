#pragma once

#include "ui/files/workspace_file.h"
#include "ui/theme/icons.h"

#include <QTreeWidgetItem>

namespace assay {

/// A file's row in the tree. Any other row is a note, the last in its folder.
class FileItem : public QTreeWidgetItem {
    Q_DECLARE_TR_FUNCTIONS(FileItem)

public:
    /// The text at the right end of a row.
    static constexpr int remarkRole = Qt::AccessibleDescriptionRole;

    explicit FileItem(const WorkspaceFile& file);
    /// Null for a note.
    static FileItem* from(QTreeWidgetItem* item);

    const WorkspaceFile& file() const { return m_file; }
    /// Forgets what a folder held.
    void become(const WorkspaceFile& file);
    /// Keeps the rows that are still there, and so their selection and their open folders.
    void fill(const Result<WorkspaceListing>& listing);
    FileItem* childNamed(const QString& name) const;
    /// Its own path, then those of the folders that are open beneath it.
    QStringList openFolders() const;
    Icon glyph() const;

private:
    void update(const WorkspaceEntry& entry);
    void merge(const QList<WorkspaceEntry>& entries);
    void setNote(const QString& text);

    WorkspaceFile m_file;
};

} // namespace assay
