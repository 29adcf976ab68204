#include "ui/chat/transcript_view.h"

#include "agent/conversation.h"
#include "ui/chat/row_factory.h"
#include "ui/chat/step_row.h"
#include "ui/widgets/button.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int endPadding = theme::spaceL;
/// Rows this far outside the viewport are made ahead, so that scrolling meets true heights.
constexpr int overscan = 600;
constexpr int overscanBudgetMs = 3;
constexpr int visibleBudgetMs = 8;
/// Rows that took this long to make are painted in a frame of their own.
constexpr int slowFrameMs = 14;
constexpr int frameMs = 16;
/// A row that the user opens reports its new height a moment later.
constexpr int reshapeMs = 300;

} // namespace

TranscriptView::TranscriptView(QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_toEnd(new Button(tr("Latest"), Button::Role::Outlined, this))
{
    setObjectName("transcript");
    setAccessibleName(tr("Conversation"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setAccessibleName(tr("Position in the conversation"));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TranscriptView::onScrolled);
    connect(
        qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { reveal(now); });

    m_toEnd->setObjectName("scrollToEnd");
    m_toEnd->setGlyph(Icon::ArrowDown);
    m_toEnd->hide();
    connect(m_toEnd, &Button::clicked, this, &TranscriptView::scrollToEnd);
    m_arrangeTimer.setSingleShot(true);
    connect(&m_arrangeTimer, &QTimer::timeout, this, [this] {
        m_frameSpentMs = std::exchange(m_rowsAwaitPaint, false) ? visibleBudgetMs : 0;
        arrange();
    });
}

TranscriptView::~TranscriptView()
{
    // Deleting the rows moves the focus.
    disconnect(qApp, nullptr, this, nullptr);
}

void TranscriptView::setConversation(Conversation* conversation)
{
    if (m_conversation) {
        m_conversation->disconnect(this);
        m_conversation->transcript().disconnect(this);
        m_conversation->kernel().disconnect(this);
    }
    m_conversation = conversation;
    m_following = true;
    reset();
    if (!conversation)
        return;
    const Transcript* transcript = &conversation->transcript();
    connect(transcript, &Transcript::reset, this, &TranscriptView::reset);
    connect(transcript, &Transcript::inserted, this, &TranscriptView::insertRow);
    connect(transcript, &Transcript::removed, this, &TranscriptView::removeRow);
    connect(transcript, &Transcript::changed, this, [this](int row) {
        m_slots[row].outdated = true;
        arrangeSoon();
    });
    connect(&conversation->kernel(), &KernelSession::protectionChanged, this,
        &TranscriptView::outdateAll);
    connect(conversation, &Conversation::activityChanged, this, [this] {
        if (std::exchange(m_wasBusy, m_conversation->isBusy()) != m_conversation->isBusy())
            outdateAll();
    });
    m_wasBusy = conversation->isBusy();
}

void TranscriptView::scrollToEnd()
{
    m_following = true;
    arrange();
}

void TranscriptView::scrollToEvent(qint64 eventId)
{
    const auto step = std::ranges::find_if(items(), [&](const Item& item) {
        return item.step.id == eventId || item.step.revisionId == eventId;
    });
    const auto found = step != items().end()
        ? step
        : std::ranges::find_if(items(), [&](const Item& item) { return item.eventId >= eventId; });
    if (found == items().end())
        return scrollToEnd();
    const int row = static_cast<int>(found - items().begin());
    if (step != items().end())
        m_slots[row].expanded = true;
    scrollToRow(row);
}

void TranscriptView::scrollToRow(int row)
{
    if (row < 0)
        return;
    m_anchorRow = row;
    m_anchorOffset = 0;
    m_following = false;
    m_slots[m_anchorRow].outdated = true;
    arrange();
}

bool TranscriptView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QAbstractScrollArea::viewportEvent(event);
}

void TranscriptView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->setValue(0);
    else if (event->key() == Qt::Key_End)
        scrollToEnd();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

const QList<Item>& TranscriptView::items() const
{
    static const QList<Item> none;
    return m_conversation ? m_conversation->transcript().items() : none;
}

int TranscriptView::rowOf(const Row* widget) const
{
    const auto found = std::ranges::find(m_slots, widget, &Slot::widget);
    return found == m_slots.end() ? -1 : static_cast<int>(found - m_slots.begin());
}

int TranscriptView::topOf(int row) const
{
    int top = 0;
    for (int above = 0; above < row; ++above)
        top += m_slots[above].height;
    return top;
}

RowPlace TranscriptView::placeOf(int row) const
{
    const auto next = std::find_if(items().begin() + row + 1, items().end(), [](const Item& item) {
        return item.kind == Item::Kind::Step || item.kind == Item::Kind::TurnEnd
            || item.kind == Item::Kind::Question;
    });
    const bool superseded = !items()[row].step.callId.isEmpty() && next != items().end()
        && next->kind == Item::Kind::Step;
    return {
        row + 1 == rowCount(), m_conversation->isBusy(), superseded, m_slots[row].expanded, row};
}

void TranscriptView::reset()
{
    const QScopedValueRollback guard(m_arranging, true);
    for (Slot& slot : m_slots) {
        if (const QString edit = slot.widget ? slot.widget->unsentEdit() : QString();
            !edit.isEmpty())
            m_unsentEdits.insert(slot.key, edit);
        discard(slot);
    }
    m_slots.clear();
    for (const Item& item : items())
        m_slots.append(Slot{estimatedHeight(item)});
    m_arrangeTimer.start(0);
}

void TranscriptView::insertRow(int row)
{
    m_slots.insert(row, Slot{estimatedHeight(items()[row])});
    if (row <= m_anchorRow)
        ++m_anchorRow;
    // A step that the user has scrolled up to read must not fold when the next one arrives.
    for (int other = 0; other < row && !m_following; ++other) {
        Slot& slot = m_slots[other];
        if (const auto* step = qobject_cast<const StepRow*>(slot.widget))
            slot.expanded = step->isExpanded();
    }
    if (items()[row].kind == Item::Kind::Question)
        m_following = true;
    outdateAll();
}

void TranscriptView::removeRow(int row)
{
    Slot slot = m_slots.takeAt(row);
    const QScopedValueRollback guard(m_arranging, true);
    discard(slot);
    outdateAll();
}

void TranscriptView::outdateAll()
{
    for (Slot& slot : m_slots)
        slot.outdated = true;
    arrangeSoon();
}

void TranscriptView::discard(Slot& slot)
{
    Row* widget = std::exchange(slot.widget, nullptr);
    if (!widget)
        return;
    if (widget->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    // One of its own buttons may have led here.
    widget->disconnect(this);
    widget->hide();
    widget->deleteLater();
}

void TranscriptView::adopt(int row)
{
    Row* widget = makeRow(*m_conversation, items()[row]);
    widget->setParent(viewport());
    m_slots[row].widget = widget;
    m_slots[row].outdated = true;
    const Item& item = items()[row];
    const QString key = u"%1 %2 %3"_s.arg(int(item.kind))
                            .arg(item.step.id == 0 ? item.eventId : item.step.id)
                            .arg(m_conversation->project().dir());
    m_slots[row].key = key;
    if (m_unsentEdits.contains(key)) {
        // Not amid the layout that makes the row.
        QTimer::singleShot(0, widget, [this, widget, key] {
            if (rowOf(widget) >= 0 && m_unsentEdits.contains(key))
                widget->resumeEditing(m_unsentEdits.take(key));
        });
    }
    connect(widget, &Row::problem, this, &TranscriptView::problem);
    connect(widget, &Row::settingsWanted, this, &TranscriptView::settingsWanted);
    connect(widget, &Row::fileWanted, this, &TranscriptView::fileWanted);
    connect(widget, &Row::stepWanted, this, &TranscriptView::scrollToEvent);
    const auto holdStill = [this] {
        m_following = false;
        m_reshaping.setRemainingTime(reshapeMs);
    };
    connect(widget, &Row::reshaped, this, holdStill);
    connect(widget, &Row::expandedChanged, this, [this, widget, holdStill](bool expanded) {
        Slot& slot = m_slots[rowOf(widget)];
        slot.expanded = expanded;
        slot.outdated = true;
        holdStill();
        arrange();
    });
}

int TranscriptView::realise(int row)
{
    if (!m_slots[row].widget)
        adopt(row);
    Slot& slot = m_slots[row];
    if (std::exchange(slot.outdated, false))
        slot.widget->present(items()[row], placeOf(row));
    // The same with and without the scroll bar, which would otherwise come and go in a loop.
    const int column = std::clamp(width() - (2 * theme::spaceXl), 200, theme::readingWidth);
    const int height = slot.widget->hasHeightForWidth() ? slot.widget->heightForWidth(column)
                                                        : slot.widget->sizeHint().height();
    slot.widget->resize(column, height);
    return slot.height = gapAbove(items()[row]) + height;
}

void TranscriptView::arrangeSoon()
{
    if (!m_arrangeTimer.isActive())
        m_arrangeTimer.start(frameMs);
}

void TranscriptView::arrange()
{
    if (m_arranging || rowCount() != items().size())
        return;
    const QScopedValueRollback guard(m_arranging, true);
    const auto [first, last] = realiseAroundAnchor();

    QScrollBar* bar = verticalScrollBar();
    bar->setPageStep(viewport()->height());
    bar->setRange(0, std::max(0, topOf(rowCount()) + endPadding - viewport()->height()));
    bar->setValue(m_following ? bar->maximum() : topOf(m_anchorRow) + m_anchorOffset);
    placeWidgets(first, last);

    const bool atEnd = bar->value() == bar->maximum();
    m_following = m_following || (atEnd && m_reshaping.hasExpired());
    m_toEnd->setVisible(!atEnd);
    m_toEnd->resize(m_toEnd->sizeHint());
    m_toEnd->move((width() - m_toEnd->width()) / 2, height() - m_toEnd->height() - theme::spaceS);
}

std::pair<int, int> TranscriptView::realiseAroundAnchor()
{
    QElapsedTimer clock;
    clock.start();
    const auto spentMs = [&] { return m_frameSpentMs + clock.elapsed(); };
    const int view = viewport()->height();
    if (m_following || m_anchorRow >= rowCount()) {
        m_anchorRow = rowCount();
        m_anchorOffset = endPadding - view;
    }
    // Rows from `first` up to `last` are realised, and span from `top` to `bottom` in the viewport.
    int first = m_anchorRow;
    int last = m_anchorRow;
    int top = -m_anchorOffset;
    int bottom = top;
    // After a jump, a screenful of new rows is too much for one frame.
    const auto heightOf = [&](int row) {
        if (m_slots[row].widget || spentMs() < visibleBudgetMs)
            return realise(row);
        arrangeSoon();
        return m_slots[row].height;
    };
    while (bottom < view && last < rowCount())
        bottom += heightOf(last++);
    if (const int spare = view - endPadding - bottom; spare > 0) {
        top += spare;
        bottom += spare;
    }
    while (top > 0 && first > 0)
        top -= heightOf(--first);
    m_anchorRow = first;
    m_anchorOffset = std::max(0, -top);

    const auto mayRealise = [&](int row) {
        const bool affordable = m_slots[row].widget || spentMs() < overscanBudgetMs;
        if (!affordable)
            arrangeSoon();
        return affordable;
    };
    while (top > -overscan && first > 0 && mayRealise(first - 1))
        top -= realise(--first);
    while (bottom < view + overscan && last < rowCount() && mayRealise(last))
        bottom += realise(last++);
    // New rows ask for further passes before they are painted, and those share this budget.
    m_frameSpentMs = spentMs();
    return {first, last};
}

void TranscriptView::placeWidgets(int first, int last)
{
    int top = -verticalScrollBar()->value();
    for (int row = 0; row < rowCount(); top += m_slots[row++].height) {
        Row* widget = m_slots[row].widget;
        if (!widget)
            continue;
        const bool far = top > viewport()->height() + (2 * overscan)
            || top + m_slots[row].height < -2 * overscan;
        if (far && (row < first || row >= last) && !widget->isEditing()) {
            discard(m_slots[row]);
            continue;
        }
        widget->move((width() - widget->width()) / 2, top + gapAbove(items()[row]));
        if (widget->isHidden() && m_frameSpentMs > slowFrameMs) {
            m_rowsAwaitPaint = true;
            arrangeSoon();
        } else {
            widget->show();
        }
    }
}

void TranscriptView::onScrolled(int value)
{
    if (m_arranging)
        return;
    if (!m_arrangeTimer.isActive())
        m_frameSpentMs = 0;
    m_following = value == verticalScrollBar()->maximum();
    m_anchorOffset = value;
    for (m_anchorRow = 0;
        m_anchorRow + 1 < rowCount() && m_anchorOffset >= m_slots[m_anchorRow].height;)
        m_anchorOffset -= m_slots[m_anchorRow++].height;
    arrange();
}

void TranscriptView::reveal(QWidget* focused)
{
    if (m_arranging || !focused || !viewport()->isAncestorOf(focused)
        || !focused->visibleRegion().isEmpty())
        return;
    const int top = focused->mapTo(viewport(), QPoint()).y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + top - (viewport()->height() / 3));
}

} // namespace assay
