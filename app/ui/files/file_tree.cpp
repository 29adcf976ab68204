#include "ui/files/file_tree.h"

#include "core/background.h"
#include "ui/files/file_items.h"
#include "ui/theme/painting.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

namespace assay {
namespace {

constexpr int filePollMs = 1000;
constexpr int slowListingMs = 2500;

class FileRowSize : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, option.fontMetrics.height() + 10};
    }
};

/// Draws at the start of `room` for AlignLeft, otherwise at its end, and returns the width used.
int drawRowText(QPainter& painter, const QRect& room, const QString& text, TextRole role,
    Color color, Qt::Alignment side)
{
    painter.setFont(theme::font(role));
    painter.setPen(theme::color(color));
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room.width());
    painter.drawText(room, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return painter.fontMetrics().horizontalAdvance(shown);
}

} // namespace

FileTree::FileTree(QWidget* parent)
    : QTreeWidget(parent)
{
    setObjectName("fileTree");
    setAccessibleName(tr("Files"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(theme::spaceL + 2);
    setItemDelegate(new FileRowSize(this));
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const bool persistent : {false, true}) {
        auto* top = new FileItem({persistent});
        addTopLevelItem(top);
        top->setExpanded(true);
    }
    setCurrentItem(topLevelItem(1));

    connect(this, &QTreeWidget::itemExpanded, this,
        [this](QTreeWidgetItem* item) { list(FileItem::from(item)->file().persistent); });
    // Queued, since rows may be on their way out.
    connect(
        this, &QTreeWidget::itemSelectionChanged, this, &FileTree::changed, Qt::QueuedConnection);
    connect(this, &QTreeWidget::currentItemChanged, this, &FileTree::changed, Qt::QueuedConnection);
    connect(&m_poll, &QTimer::timeout, this, &FileTree::poll);
}

void FileTree::setRoot(bool persistent, const QString& root, std::function<bool()> isThere)
{
    FileItem* top = itemAtPath(persistent, {});
    if (top->file().root != root) {
        m_sides.at(persistent) = {};
        if (currentFile().persistent == persistent)
            setCurrentItem(top);
        top->become({persistent, root});
    }
    m_sides.at(persistent).isThere = std::move(isThere);
    list(persistent);
}

void FileTree::setRemark(bool persistent, const QString& remark)
{
    topLevelItem(persistent)->setData(0, FileItem::remarkRole, remark);
}

void FileTree::refresh()
{
    list(false);
    list(true);
}

void FileTree::reveal(bool persistent, const QString& path)
{
    m_wanted = {persistent, path};
    list(persistent);
}

WorkspaceFile FileTree::currentFile() const
{
    return currentFileItem()->file();
}

QList<WorkspaceFile> FileTree::selectedFiles() const
{
    QList<WorkspaceFile> files;
    for (QTreeWidgetItem* item : selectedItems()) {
        const QTreeWidgetItem* above = item->parent();
        while (above && above->parent() && !above->isSelected())
            above = above->parent();
        if (above && !above->parent())
            files.append(FileItem::from(item)->file());
    }
    return files;
}

bool FileTree::isEmpty(bool persistent) const
{
    return !FileItem::from(topLevelItem(persistent)->child(0));
}

WorkspaceFile FileTree::aimAt(const QPoint& point)
{
    QTreeWidgetItem* item = viewport()->rect().contains(point) ? itemAt(point) : nullptr;
    if (!item)
        item = currentFileItem();
    if (const FileItem* row = FileItem::from(item); !row || !row->file().isFolder())
        item = item->parent();
    m_aim = indexFromItem(item);
    viewport()->update();
    return FileItem::from(item)->file();
}

void FileTree::stopAiming()
{
    m_aim = QModelIndex();
    viewport()->update();
}

void FileTree::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    m_poll.start(filePollMs);
    refresh();
}

void FileTree::drawRow(
    QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeWidgetItem* item = itemFromIndex(index);
    const QRect box(0, option.rect.top(), viewport()->width(), option.rect.height() - 1);
    if (item->isSelected())
        theme::paintRounded(*painter, box, theme::radiusS, theme::color(Color::AccentTint));
    if (index == m_aim || (index == currentIndex() && theme::hasKeyboardFocus(*this)))
        theme::paintFocusRing(*painter, box, theme::radiusS);

    QRect room(
        QPoint(visualRect(index).left(), box.top()), box.bottomRight() - QPoint(theme::spaceS, 0));
    const FileItem* row = FileItem::from(item);
    if (!row) {
        drawRowText(*painter, room, item->text(0), TextRole::Small, Color::Muted, Qt::AlignLeft);
        return;
    }
    const QRect slot(room.left(), room.top(), theme::iconSize, room.height());
    const int inset = (slot.height() - slot.width()) / 2;
    const QRect square(slot.topLeft() + QPoint(0, inset), QSize(slot.width(), slot.width()));
    if (row->file().isFolder()) {
        theme::icon(item->isExpanded() ? Icon::ChevronDown : Icon::ChevronRight)
            .paint(painter, square.translated(-theme::iconSize, 0).adjusted(1, 1, -1, -1));
    }
    const bool isTop = !item->parent();
    if (!isTop)
        theme::icon(row->glyph()).paint(painter, square);
    room.setLeft(isTop ? room.left() + 2 : square.right() + theme::spaceS);
    const QString remark = item->data(0, FileItem::remarkRole).toString();
    const TextRole role = isTop ? TextRole::Strong : TextRole::Body;
    const int needed = QFontMetrics(theme::font(role)).horizontalAdvance(item->text(0))
        + theme::spaceS + QFontMetrics(theme::font(TextRole::Small)).horizontalAdvance(remark);
    // In a narrow pane a size stays, and a folder's longer remark gives way to its name.
    if (!row->file().isFolder() || needed < room.width()) {
        room.setRight(room.right() - theme::spaceS
            - drawRowText(*painter, room, remark, TextRole::Small, Color::Muted, Qt::AlignRight));
    }
    drawRowText(*painter, room, item->text(0), role, Color::Text, Qt::AlignLeft);
}

void FileTree::poll()
{
    if (!isVisible())
        return m_poll.stop();
    for (const bool persistent : {false, true}) {
        Side& side = m_sides.at(persistent);
        const qint64 elapsed = side.clock.isValid() ? side.clock.elapsed() : 0;
        if (!side.job && elapsed >= side.restMs)
            list(persistent);
        else if (side.job && elapsed > slowListingMs
            && std::exchange(side.reach, Reach::Slow) != Reach::Slow)
            emit changed();
    }
}

void FileTree::list(bool persistent)
{
    Side& side = m_sides.at(persistent);
    side.again = side.job != nullptr;
    if (side.again || !isVisible())
        return;
    const FileItem* top = itemAtPath(persistent, {});
    QStringList folders = top->openFolders();
    const auto wanted = m_wanted && m_wanted->first == persistent ? m_wanted : std::nullopt;
    for (int depth = 0; wanted && depth < wanted->second.count(u'/'); ++depth)
        folders.append(wanted->second.section(u'/', 0, depth));
    folders.removeDuplicates();
    side.job = std::make_unique<QObject>();
    side.clock.start();
    inDetachedThread(
        side.job.get(),
        [root = top->file().root, folders, isThere = side.isThere] {
            if (isThere && !isThere())
                return Listings{{{}, failure(tr("The folder is not available."))}};
            if (!isThere && !QFileInfo::exists(root))
                return Listings{{{}, WorkspaceListing()}};
            Listings listings;
            for (const QString& path : folders)
                listings.append({path, listWorkspaceFolder(root, path)});
            return listings;
        },
        [this, persistent, wanted](const Listings& listings) {
            take(persistent, listings);
            if (wanted && wanted == m_wanted)
                finishReveal(persistent, wanted->second);
            emit changed();
        });
}

void FileTree::take(bool persistent, const Listings& listings)
{
    // A large or slow folder is listed less often, so that looking takes a tenth of the time.
    constexpr qint64 longestRestMs = 15'000;
    Side& side = m_sides.at(persistent);
    side.job.release()->deleteLater();
    side.restMs = std::min(10 * side.clock.elapsed(), longestRestMs);
    side.reach = listings.first().second ? Reach::Fine : Reach::Missing;
    const WorkspaceFile current = currentFile();
    for (const auto& [path, listing] : listings) {
        if (FileItem* folder = itemAtPath(persistent, path); folder && folder->file().isFolder())
            folder->fill(listing);
    }
    // Never a neighbour, which a key meant for the file that went would then hit.
    if (!itemAtPath(current.persistent, current.path)) {
        FileItem* above = itemAtPath(current.persistent, current.parent().path);
        setCurrentItem(above ? above : topLevelItem(current.persistent));
    }
    if (side.again)
        list(persistent);
}

void FileTree::finishReveal(bool persistent, const QString& path)
{
    m_wanted.reset();
    FileItem* item = itemAtPath(persistent, path);
    if (!item)
        return emit notFound(path);
    for (QTreeWidgetItem* above = item->parent(); above; above = above->parent())
        above->setExpanded(true);
    setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect);
    scrollToItem(item);
}

FileItem* FileTree::itemAtPath(bool persistent, const QString& path) const
{
    FileItem* item = FileItem::from(topLevelItem(persistent));
    for (const QString& name : path.split(u'/', Qt::SkipEmptyParts))
        item = item ? item->childNamed(name) : nullptr;
    return item;
}

FileItem* FileTree::currentFileItem() const
{
    FileItem* item = FileItem::from(currentItem());
    return item ? item : itemAtPath(true, {});
}

} // namespace assay
