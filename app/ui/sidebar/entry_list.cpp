#include "ui/sidebar/entry_list.h"

#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace assay {
namespace {

constexpr int entryPadding = 7;
constexpr int entryGap = 2;
constexpr int progressSpace = 7;

int lineHeight(TextRole role)
{
    return QFontMetrics(theme::font(role)).height() + 1;
}

int entryHeight(const Entry& entry)
{
    return entryGap + (2 * entryPadding) + lineHeight(TextRole::Body)
        + (entry.detail.isEmpty() ? 0 : lineHeight(TextRole::Caption))
        + (entry.progress ? progressSpace : 0);
}

/// Draws at the top of `room`, and takes that line from it.
void drawLine(QPainter& painter, QRect& room, const QString& text, TextRole role, Color color)
{
    painter.setFont(theme::font(role));
    painter.setPen(theme::color(color));
    painter.drawText(QRect(room.topLeft(), QSize(room.width(), lineHeight(role))),
        Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    room.setTop(room.top() + lineHeight(role));
}

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(EntryList& list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {1, entryHeight(m_list.entries().value(index.row()))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
        const QModelIndex& index) const override
    {
        const Entry entry = m_list.entries().value(index.row());
        const QRect box = option.rect.adjusted(0, 0, 0, -entryGap);
        if (entry.key == m_list.activeKey())
            theme::paintRounded(*painter, box, theme::radiusS, theme::color(Color::AccentTint));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            theme::paintRounded(*painter, box, theme::radiusS, theme::color(Color::Hover));
        if (index == m_list.currentIndex() && theme::hasKeyboardFocus(m_list))
            theme::paintFocusRing(*painter, box, theme::radiusS);

        QRect room = box.adjusted(theme::spaceS, entryPadding, -theme::spaceS, 0);
        if (entry.busy) {
            room.setRight(room.right() - theme::spaceM);
            theme::paintRounded(*painter, QRect(room.right() + 5, box.center().y() - 3, 7, 7), 3.5,
                theme::color(Color::Accent));
        }
        drawLine(*painter, room, entry.title, TextRole::Body, Color::Text);
        if (!entry.detail.isEmpty())
            drawLine(*painter, room, entry.detail, TextRole::Caption,
                entry.warns ? Color::Warning : Color::Muted);
        if (entry.progress) {
            QRectF bar(room.left(), room.top() + 4, room.width(), 3);
            theme::paintRounded(*painter, bar, 1.5, theme::color(Color::Line));
            bar.setWidth(bar.width() * *entry.progress);
            theme::paintRounded(*painter, bar, 1.5, theme::color(Color::Accent));
        }
    }

private:
    const EntryList& m_list;
};

} // namespace

EntryList::EntryList(const QString& accessibleName, QWidget* parent)
    : QListWidget(parent)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new EntryDelegate(*this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void EntryList::setEntries(const QList<Entry>& entries)
{
    m_entries = entries;
    while (count() > entries.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        if (row == count())
            addItem(QString());
        const QString text = (entries[row].title + u'\n' + entries[row].detail).trimmed();
        item(row)->setText(text);
        item(row)->setToolTip(plainToolTip(text));
    }
    scheduleDelayedItemsLayout();
    updateGeometry();
}

void EntryList::setActiveKey(const QVariant& key)
{
    m_activeKey = key;
    viewport()->update();
}

QSize EntryList::sizeHint() const
{
    int height = 0;
    for (const Entry& entry : m_entries)
        height += entryHeight(entry);
    return {200, height};
}

void EntryList::contextMenuEvent(QContextMenuEvent* event)
{
    const QModelIndex index
        = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (index.isValid())
        emit menuWanted(QVariant(m_entries[index.row()].key),
            viewport()->mapToGlobal(visualRect(index).center()));
}

void EntryList::keyPressEvent(QKeyEvent* event)
{
    const bool chooses = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        || event->key() == Qt::Key_Space;
    if (chooses && currentRow() >= 0)
        emit chosen(QVariant(m_entries[currentRow()].key));
    else
        QListWidget::keyPressEvent(event);
}

void EntryList::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    if (const QModelIndex index = indexAt(event->pos());
        index.isValid() && event->button() == Qt::LeftButton)
        emit chosen(QVariant(m_entries[index.row()].key));
}

} // namespace assay
