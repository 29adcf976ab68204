#include "ui/files/file_items.h"

#include "core/text.h"
#include "data/file_types.h"
#include "ui/files/file_content.h"
#include "ui/widgets/label.h"

#include <QLocale>

namespace assay {

FileItem::FileItem(const WorkspaceFile& file)
    : QTreeWidgetItem(UserType)
{
    become(file);
}

FileItem* FileItem::from(QTreeWidgetItem* item)
{
    return item && item->type() == UserType ? static_cast<FileItem*>(item) : nullptr;
}

void FileItem::become(const WorkspaceFile& file)
{
    m_file = file;
    qDeleteAll(takeChildren());
    setText(0, file.title());
    setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable
        | (file.canBeCopied() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags));
    if (file.isFolder())
        setNote(tr("Reading…"));
    update(file.entry);
}

void FileItem::update(const WorkspaceEntry& entry)
{
    m_file.entry = entry;
    if (m_file.isFile())
        setData(0, remarkRole, formatBytes(entry.size));
    else if (entry.kind == WorkspaceEntry::Kind::Link)
        setData(0, remarkRole, tr("Link"));
    else if (m_file.isTrash())
        setData(0, remarkRole, tr("Trash, which code can read"));
}

void FileItem::fill(const Result<WorkspaceListing>& listing)
{
    merge(listing ? listing->entries : QList<WorkspaceEntry>());
    if (!listing)
        setNote(listing.error().message);
    else if (listing->truncated)
        setNote(tr("Only %1 entries are listed.").arg(QLocale().toString(maxListedEntries)));
    else
        setNote(listing->entries.isEmpty() ? tr("No files") : QString());
}

void FileItem::merge(const QList<WorkspaceEntry>& entries)
{
    int row = 0;
    QList<QTreeWidgetItem*> arrivals;
    const auto insertArrivals = [&] {
        insertChildren(row, arrivals);
        row += int(std::exchange(arrivals, {}).size());
    };
    for (const WorkspaceEntry& entry : entries) {
        const auto isGone = [&](const WorkspaceEntry& old) {
            return isListedBefore(old, entry) || (old.name == entry.name && old.kind != entry.kind);
        };
        FileItem* old = from(child(row));
        for (; old && isGone(old->m_file.entry); old = from(child(row)))
            delete takeChild(row);
        if (!old || old->m_file.entry.name != entry.name) {
            const QString path
                = m_file.path.isEmpty() ? entry.name : m_file.path + u'/' + entry.name;
            arrivals.append(new FileItem({m_file.persistent, m_file.root, path, entry}));
            continue;
        }
        insertArrivals();
        if (old->m_file.entry != entry)
            old->update(entry);
        ++row;
    }
    insertArrivals();
    while (from(child(row)))
        delete takeChild(row);
}

void FileItem::setNote(const QString& text)
{
    QTreeWidgetItem* note = child(childCount() - 1);
    if (from(note))
        note = nullptr;
    if (text.isEmpty()) {
        delete note;
        return;
    }
    if (!note) {
        note = new QTreeWidgetItem(this);
        note->setFlags(Qt::NoItemFlags);
    }
    note->setText(0, text);
    note->setToolTip(0, plainToolTip(text));
}

FileItem* FileItem::childNamed(const QString& name) const
{
    for (int row = 0; row < childCount(); ++row) {
        if (FileItem* each = from(child(row)); each && each->m_file.entry.name == name)
            return each;
    }
    return nullptr;
}

QStringList FileItem::openFolders() const
{
    QStringList paths{m_file.path};
    for (int row = 0; row < childCount(); ++row) {
        if (const FileItem* each = from(child(row));
            each && each->m_file.isFolder() && each->isExpanded())
            paths += each->openFolders();
    }
    return paths;
}

Icon FileItem::glyph() const
{
    switch (m_file.entry.kind) {
    case WorkspaceEntry::Kind::Folder:
        return Icon::Folder;
    case WorkspaceEntry::Kind::Link:
        return Icon::Link;
    case WorkspaceEntry::Kind::Other:
        return Icon::Warning;
    case WorkspaceEntry::Kind::File:
        break;
    }
    if (isPreviewedAsTable(m_file.path))
        return Icon::Table;
    return hasPictureSuffix(m_file.path) ? Icon::Image : Icon::File;
}

} // namespace assay
