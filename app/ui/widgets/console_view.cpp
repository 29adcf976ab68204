#include "ui/widgets/console_view.h"

#include "ui/widgets/button.h"
#include "ui/widgets/console_buffer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int collapsedConsoleRows = 14;
constexpr int expandedConsoleRows = 40;
constexpr int consoleRefreshMs = 30;
constexpr qsizetype charactersPerSlice = 60'000;
constexpr qsizetype costPerConsoleLine = 100;
constexpr QMargins consolePadding(12, 10, 4, 10);

Color consoleColor(ConsoleView::Tone tone)
{
    if (tone == ConsoleView::Tone::Error)
        return Color::Error;
    return tone == ConsoleView::Tone::Stderr ? Color::Warning : Color::Text;
}

/// Leaves the wheel to the transcript unless it has a scroll bar.
class ConsoleText : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
            event->ignore();
        else
            QPlainTextEdit::wheelEvent(event);
    }
};

int consoleRowHeight(const QFont& font)
{
    QTextLayout layout(u"x"_s, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLeadingIncluded(true);
    layout.endLayout();
    return qCeil(line.height());
}

} // namespace

ConsoleView::ConsoleView(QWidget* parent)
    : QWidget(parent)
    , m_buffer(std::make_unique<ConsoleBuffer>())
    , m_text(new ConsoleText(this))
    , m_toggle(new Button(tr("Show all"), Button::Role::Quiet, this))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    m_text->setAccessibleName(tr("Output"));
    m_text->setFont(theme::font(TextRole::Code));
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setAcceptDrops(false);
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->document()->setDocumentMargin(0);
    m_text->viewport()->setAutoFillBackground(false);
    m_text->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_text, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        QMenu* menu = m_text->createStandardContextMenu();
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(
            tr("Copy all output"), this, [this] { QGuiApplication::clipboard()->setText(text()); });
        menu->popup(m_text->mapToGlobal(position));
    });

    m_toggle->hide();
    connect(m_toggle, &Button::clicked, this, [this] { setExpanded(!m_expanded); });
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &ConsoleView::showMore);
}

ConsoleView::~ConsoleView() = default;

void ConsoleView::append(const QString& text, Tone tone)
{
    m_buffer->append(text, tone);
    if (m_refresh.isActive() && isVisible())
        return;
    m_refresh.start(isVisible() ? consoleRefreshMs : 0);
    updateGeometry();
}

void ConsoleView::clear()
{
    *m_buffer = {};
    restart();
}

QString ConsoleView::text() const
{
    return m_buffer->text();
}

void ConsoleView::setExpanded(bool expanded)
{
    if (expanded == m_expanded)
        return;
    m_expanded = expanded;
    m_toggle->setText(expanded ? tr("Show less") : tr("Show all"));
    restart();
    emit expandedChanged(expanded);
}

void ConsoleView::restart()
{
    m_text->clear();
    m_shownLines = 0;
    showMore();
}

/// Copies one slice of new lines into the document, redoing the last, which may have changed.
void ConsoleView::showMore()
{
    const auto& lines = m_buffer->lines();
    const auto count = qsizetype(lines.size());
    qsizetype next = qMax<qsizetype>(0, m_shownLines - 1);
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    if (!m_expanded && count > collapsedConsoleRows) {
        next = count - collapsedConsoleRows;
        cursor.select(QTextCursor::Document);
    } else {
        cursor.setPosition(cursor.block().position(), QTextCursor::KeepAnchor);
    }
    cursor.removeSelectedText();

    for (qsizetype spent = 0; next < count && spent < charactersPerSlice; ++next) {
        const ConsoleBuffer::Line& line = lines[size_t(next)];
        QTextCharFormat format;
        format.setForeground(theme::color(consoleColor(line.tone)));
        if (spent > 0)
            cursor.insertBlock();
        cursor.insertText(line.text, format);
        spent += line.text.size() + costPerConsoleLine;
    }
    cursor.endEditBlock();

    m_shownLines = next;
    if (next < count)
        m_refresh.start(1);
    place();
    updateGeometry();
}

/// Counts the wrapped rows from the end, and stops at `limit`.
int ConsoleView::rowsAt(int width, int limit) const
{
    const int room = qMax(20, width - consolePadding.left() - consolePadding.right());
    const auto& lines = m_buffer->lines();
    if (lines.size() >= size_t(limit))
        return limit;
    int rows = 0;
    for (auto line = lines.rbegin(); line != lines.rend() && rows < limit; ++line) {
        QTextLayout layout(line->text, m_text->font());
        layout.setTextOption(m_text->document()->defaultTextOption());
        layout.beginLayout();
        for (QTextLine row = layout.createLine(); row.isValid() && rows < limit;
            row = layout.createLine()) {
            row.setLineWidth(room);
            ++rows;
        }
        layout.endLayout();
    }
    return rows;
}

bool ConsoleView::overflowsAt(int width) const
{
    return rowsAt(width, collapsedConsoleRows + 1) > collapsedConsoleRows;
}

QSize ConsoleView::sizeHint() const
{
    return {theme::readingWidth,
        heightForWidth(testAttribute(Qt::WA_Resized) ? width() : theme::readingWidth)};
}

QSize ConsoleView::minimumSizeHint() const
{
    return {120, 0};
}

int ConsoleView::heightForWidth(int width) const
{
    const int rows = rowsAt(width, m_expanded ? expandedConsoleRows : collapsedConsoleRows);
    if (rows == 0)
        return 0;
    // QPlainTextEdit counts a row as visible only with a pixel to spare.
    return rows * consoleRowHeight(m_text->font()) + 2 + consolePadding.top()
        + consolePadding.bottom() + (overflowsAt(width) ? m_toggle->sizeHint().height() : 0);
}

void ConsoleView::place()
{
    const bool overflows = overflowsAt(width());
    const QSize toggle = m_toggle->sizeHint();
    QRect area = rect().marginsRemoved(consolePadding);
    if (overflows)
        area.setBottom(area.bottom() - toggle.height());
    m_text->setGeometry(area);
    m_toggle->setGeometry(
        {QPoint(theme::radiusS, height() - toggle.height() - theme::spaceXs), toggle});
    m_toggle->setVisible(overflows);

    const bool scrolls
        = m_expanded && rowsAt(width(), expandedConsoleRows + 1) > expandedConsoleRows;
    m_text->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    if (!m_expanded && overflows) {
        m_text->moveCursor(QTextCursor::End);
        m_text->ensureCursorVisible();
    } else if (!scrolls) {
        m_text->verticalScrollBar()->setValue(0);
    }
}

bool ConsoleView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    else if (event->type() == QEvent::Show)
        showMore();
    else if (event->type() == QEvent::PaletteChange && m_shownLines > 0)
        restart();
    return QWidget::event(event);
}

} // namespace assay
