#include "ui/widgets/markdown_view.h"

#include "core/text.h"
#include "ui/theme/painting.h"
#include "ui/widgets/label.h"
#include "ui/widgets/markdown_layout.h"
#include "ui/widgets/popover.h"

#include <QAccessibleWidget>
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <qevent.h>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int markdownCoalesceMs = 40;
constexpr qsizetype markdownSliceLength = 12'000;
constexpr int linksInMenu = 12;

class AccessibleMarkdown : public QAccessibleWidget {
public:
    explicit AccessibleMarkdown(MarkdownView* view)
        : QAccessibleWidget(view, QAccessible::StaticText)
    {
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Description)
            return widget()->accessibleName();
        return kind == QAccessible::Name ? static_cast<MarkdownView*>(widget())->plainText()
                                         : QAccessibleWidget::text(kind);
    }

    static QAccessibleInterface* create(const QString&, QObject* object)
    {
        auto* view = qobject_cast<MarkdownView*>(object);
        return view ? new AccessibleMarkdown(view) : nullptr;
    }
};

QList<MarkdownBlock> parseWithMarks(const QString& markdown, const QList<MarkdownView::Mark>& marks)
{
    QList<TextSpan> spans;
    for (const MarkdownView::Mark& mark : marks)
        spans.append(mark.span);
    QList<MarkdownBlock> blocks = parseMarkdown(markdown, spans);
    if (marks.isEmpty())
        return blocks;
    for (MarkdownBlock& block : blocks) {
        for (MarkdownText& cell : block.cells) {
            for (MarkdownSpan& span : cell.spans)
                span.doubted = marks.value(span.mark).doubted;
        }
    }
    return blocks;
}

/// An address has no spaces to wrap at.
QString inShortLines(const QString& address)
{
    constexpr qsizetype lineLength = 46;
    QStringList lines;
    for (qsizetype start = 0; start < address.size(); start += lineLength)
        lines.append(address.mid(start, lineLength));
    return lines.join(u'\n');
}

} // namespace

MarkdownView::MarkdownView(QWidget* parent)
    : QWidget(parent)
    , m_layout(std::make_unique<MarkdownLayout>())
{
    QAccessible::installFactory(&AccessibleMarkdown::create);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::IBeamCursor);

    m_coalesce.setSingleShot(true);
    m_coalesce.setInterval(markdownCoalesceMs);
    connect(&m_coalesce, &QTimer::timeout, this, &MarkdownView::applyMarkdown);
    m_nextSlice.setSingleShot(true);
    m_nextSlice.setInterval(1);
    connect(&m_nextSlice, &QTimer::timeout, this, &MarkdownView::measureNextSlice);
}

MarkdownView::~MarkdownView() = default;

void MarkdownView::setMarkdown(const QString& text, bool finished)
{
    const bool continues = !m_markdown.isEmpty() && text.startsWith(m_markdown);
    m_markdown = text;
    if (!continues) {
        select(0, 0);
        m_marks.clear();
        m_appliedLength = 0;
    }
    if (finished || !continues)
        applyMarkdown();
    else if (!m_coalesce.isActive())
        m_coalesce.start();
}

void MarkdownView::setMarks(const QList<Mark>& marks)
{
    if (std::exchange(m_marks, marks) != marks)
        applyMarkdown();
}

void MarkdownView::applyMarkdown()
{
    m_coalesce.stop();
    // Much text at once is taken in slices that end with a line.
    const qsizetype sliceEnd = m_markdown.indexOf(u'\n', m_appliedLength + markdownSliceLength);
    m_appliedLength = sliceEnd < 0 ? m_markdown.size() : sliceEnd;
    if (m_appliedLength < m_markdown.size())
        m_coalesce.start();
    m_layout->setBlocks(parseWithMarks(m_markdown.left(m_appliedLength), m_marks));
    updateGeometry();
    update();
}

void MarkdownView::measureNextSlice()
{
    m_layout->renewAllowance();
    if (m_askedWidth == 0)
        return;
    const int width = std::exchange(m_askedWidth, 0);
    heightForWidth(isVisible() ? this->width() : width);
    if (m_layout->isExact()) {
        updateGeometry();
        update();
    }
}

void MarkdownView::setMuted(bool muted)
{
    m_muted = muted;
    update();
}

QString MarkdownView::plainText() const
{
    return m_layout->text(0, m_layout->length());
}

QString MarkdownView::selectedText() const
{
    return m_anchor == m_cursor
        ? QString()
        : m_layout->text(qMin(m_anchor, m_cursor), qMax(m_anchor, m_cursor));
}

void MarkdownView::selectAll()
{
    select(0, m_layout->length());
}

void MarkdownView::select(int anchor, int cursor)
{
    m_anchor = anchor;
    m_cursor = cursor;
    update();
}

QSize MarkdownView::sizeHint() const
{
    // Layouts ask for this beside heightForWidth(); it must not use up the allowance.
    return {theme::readingWidth,
        testAttribute(Qt::WA_Resized) ? heightForWidth(width()) : fontMetrics().height()};
}

QSize MarkdownView::minimumSizeHint() const
{
    return {0, 0};
}

int MarkdownView::heightForWidth(int width) const
{
    const int height = m_layout->height(width);
    if (!m_layout->isExact())
        m_askedWidth = width;
    if (m_layout->hasSpent() && !m_nextSlice.isActive())
        m_nextSlice.start();
    return height;
}

bool MarkdownView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_layout->dropLayouts();
    } else if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            select(0, 0);
    } else if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void MarkdownView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setPen(theme::color(m_muted ? Color::Muted : Color::Text));
    if (m_layout->paint(
            painter, event->rect(), width(), qMin(m_anchor, m_cursor), qMax(m_anchor, m_cursor))) {
        m_askedWidth = width();
        m_nextSlice.start();
    }
    if (theme::hasKeyboardFocus(*this) && m_anchor == m_cursor)
        theme::paintRounded(painter, rect(), theme::spaceXs, {}, theme::color(Color::Selection));
}

void MarkdownView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const int position = m_layout->positionAt(event->pos(), width());
    select(event->modifiers() & Qt::ShiftModifier ? m_anchor : position, position);
}

void MarkdownView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        return select(m_anchor, m_layout->positionAt(event->pos(), width()));
    const MarkdownSpan span = m_layout->spanAt(event->pos(), width());
    setCursor(span.link.isEmpty() && span.mark < 0 ? Qt::IBeamCursor : Qt::PointingHandCursor);
    setToolTip(plainToolTip(span.mark < 0 ? span.link : m_marks.value(span.mark).toolTip));
}

void MarkdownView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (m_anchor != m_cursor) {
        if (QGuiApplication::clipboard()->supportsSelection())
            QGuiApplication::clipboard()->setText(selectedText(), QClipboard::Selection);
    } else if (const MarkdownSpan span = m_layout->spanAt(event->pos(), width()); span.mark >= 0) {
        emit markClicked(span.mark, event->globalPosition().toPoint());
    } else if (!span.link.isEmpty()) {
        confirmLink(span.link, event->globalPosition().toPoint());
    }
}

void MarkdownView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto [start, end] = m_layout->wordAt(m_layout->positionAt(event->pos(), width()));
    select(start, end);
}

void MarkdownView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy) && m_anchor != m_cursor)
        QGuiApplication::clipboard()->setText(selectedText());
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else
        QWidget::keyPressEvent(event);
}

void MarkdownView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(
            tr("Copy"), this, [this] { QGuiApplication::clipboard()->setText(selectedText()); })
        ->setEnabled(m_anchor != m_cursor);
    menu->addAction(tr("Copy as Markdown"), this,
        [this] { QGuiApplication::clipboard()->setText(m_markdown); });
    menu->addAction(tr("Select all"), this, &MarkdownView::selectAll);
    menu->addSeparator();
    for (const QString& link : m_layout->links().mid(0, linksInMenu)) {
        menu->addAction(tr("Open %1").arg(shortened(link, 60).replace(u'&', "&&"_L1)), this,
            [this, link, position = event->globalPos()] { confirmLink(link, position); });
    }
    menu->popup(event->globalPos());
}

void MarkdownView::confirmLink(const QString& address, const QPoint& globalPosition)
{
    const QUrl url(address);
    auto* popover = new Popover(tr("Open this address in your browser?"), tr("Open"), this);
    popover->addWidget(
        new Label(inShortLines(url.host(QUrl::FullyEncoded)), TextRole::SmallStrong));
    popover->addWidget(
        new Label(inShortLines(shortened(address, 600)), TextRole::Code, Color::Muted));
    connect(popover, &Popover::accepted, this, [url] { QDesktopServices::openUrl(url); });
    popover->showAt(globalPosition + QPoint(0, theme::spaceM));
}

} // namespace assay
