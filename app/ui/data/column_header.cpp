#include "ui/data/column_header.h"

#include "ui/data/paged_table_model.h"
#include "ui/theme/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace assay {

namespace {

constexpr int headerPadding = 10;
constexpr int headerTop = 4;
constexpr int sparklineHeight = 16;
constexpr int widestSparkBar = 7;
constexpr int markSize = 12;

int lineHeight(TextRole role)
{
    return QFontMetrics(theme::font(role)).height();
}

void paintHeaderLine(
    QPainter& painter, const QRect& line, const QString& text, TextRole role, Color color)
{
    painter.setFont(theme::font(role));
    painter.setPen(theme::color(color));
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text.left(200), Qt::ElideRight, line.width()));
}

void paintSparkline(QPainter& painter, const QRect& area, const QList<qint64>& bars)
{
    if (bars.isEmpty())
        return;
    const double tallest = double(qMax<qint64>(1, *std::ranges::max_element(bars)));
    const int step = qBound(1, area.width() / int(bars.size()), widestSparkBar);
    QColor color = theme::color(Color::Accent);
    color.setAlpha(190);
    for (int x = area.x(); const qint64 bar : bars) {
        const int height = bar == 0 ? 0 : qMax(1, qRound(area.height() * double(bar) / tallest));
        painter.fillRect(x, area.bottom() + 1 - height, qMax(1, step - 1), height, color);
        x += step;
    }
}

} // namespace

ColumnHeader::ColumnHeader(QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    setFixedHeight(headerTop + lineHeight(TextRole::SmallStrong) + lineHeight(TextRole::Caption)
        + sparklineHeight + 7);
    setMinimumSectionSize(40);
    setMaximumSectionSize(2000);
    setContextMenuPolicy(Qt::CustomContextMenu);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ColumnHeader::setMarked(int first, int last)
{
    m_firstMarked = first;
    m_lastMarked = last;
    viewport()->update();
}

QRect ColumnHeader::sortArea(int section) const
{
    const int width = arrowWidth + headerPadding;
    return {sectionViewportPosition(section) + sectionSize(section) - width, 0, width,
        2 * headerTop + lineHeight(TextRole::SmallStrong)};
}

int ColumnHeader::paintSortMark(QPainter& painter, const QRect& line, int section) const
{
    const int rank = model()->headerData(section, Qt::Horizontal, SortRole).toInt();
    if (rank == 0 && section != m_hovered)
        return 0;
    const QRect mark(line.right() - markSize + 3, line.center().y() - 5, markSize, markSize);
    const Icon arrow = rank < 0 ? Icon::ArrowDown : Icon::ArrowUp;
    (rank == 0 ? theme::icon(Icon::Sort) : theme::icon(arrow, Color::Accent)).paint(&painter, mark);
    if (qAbs(rank) < 2)
        return markSize;
    const QString number = locale().toString(qAbs(rank));
    const int width = QFontMetrics(theme::font(TextRole::Caption)).horizontalAdvance(number) + 1;
    paintHeaderLine(painter, {mark.x() - width, line.y(), width, line.height()}, number,
        TextRole::Caption, Color::Accent);
    return markSize + width;
}

void ColumnHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const auto value = [&](int role) { return model()->headerData(section, Qt::Horizontal, role); };
    const bool marked = section >= m_firstMarked && section <= m_lastMarked;
    painter->setClipRect(rect);
    painter->fillRect(rect, theme::color(marked ? Color::AccentTint : Color::Panel));
    painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, theme::color(Color::Line));
    if (m_hovered >= 0)
        painter->fillRect(rect.right(), rect.y(), 1, rect.height(), theme::color(Color::Line));

    QRect line(rect.x() + headerPadding, rect.y() + headerTop, rect.width() - 2 * headerPadding,
        lineHeight(TextRole::SmallStrong));
    const int taken = paintSortMark(*painter, line, section);
    paintHeaderLine(*painter, line.adjusted(0, 0, -taken, 0), value(Qt::DisplayRole).toString(),
        TextRole::SmallStrong, Color::Text);

    line = {line.x(), line.bottom() + 1, line.width(), lineHeight(TextRole::Caption)};
    paintHeaderLine(*painter, line.adjusted(0, 0, headerPadding - 2, 0),
        value(SubtitleRole).toString(), TextRole::Caption, Color::Muted);

    line = {line.x(), line.bottom() + 3, line.width(), sparklineHeight};
    if (value(PrivateRole).toBool()) {
        theme::icon(Icon::Shield, Color::Accent)
            .paint(painter, {line.x() - 1, line.y() + 2, markSize, markSize});
        return paintHeaderLine(*painter, line.adjusted(markSize + 2, 0, headerPadding - 2, 0),
            tr("Hidden from Claude"), TextRole::Caption, Color::Accent);
    }
    if (value(TroubleRole).toBool()) {
        theme::icon(Icon::Warning, Color::Warning)
            .paint(painter, {line.right() - markSize + 3, line.y() + 4, markSize, markSize});
        line.setRight(line.right() - markSize);
    }
    paintSparkline(*painter, line, value(SparklineRole).value<QList<qint64>>());
}

bool ColumnHeader::viewportEvent(QEvent* event)
{
    const bool left = event->type() == QEvent::HoverLeave;
    if (left || event->type() == QEvent::HoverMove) {
        const int hovered
            = left ? -1 : logicalIndexAt(static_cast<QHoverEvent*>(event)->position().toPoint());
        if (std::exchange(m_hovered, hovered) != hovered)
            viewport()->update();
    }
    return QHeaderView::viewportEvent(event);
}

bool ColumnHeader::isOnHandle(int x) const
{
    const int grip = style()->pixelMetric(QStyle::PM_HeaderGripMargin, nullptr, this);
    return x >= grip && logicalIndexAt(x - grip) != logicalIndexAt(x + grip);
}

void ColumnHeader::mousePressEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    const int section = logicalIndexAt(position);
    const bool add = event->modifiers().testFlag(Qt::ShiftModifier);
    m_dragged = -1;
    if (event->button() != Qt::LeftButton || section < 0 || isOnHandle(position.x())) {
        QHeaderView::mousePressEvent(event);
    } else if (sortArea(section).contains(position)) {
        emit sortClicked(section, add);
    } else {
        m_dragged = section;
        emit columnPressed(section, add);
    }
}

void ColumnHeader::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    const int section = logicalIndexAt(position);
    if (section >= 0 && !isOnHandle(position.x()) && sortArea(section).contains(position))
        mousePressEvent(event);
    else
        QHeaderView::mouseDoubleClickEvent(event);
}

void ColumnHeader::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged < 0 || !event->buttons().testFlag(Qt::LeftButton))
        return QHeaderView::mouseMoveEvent(event);
    const int section = logicalIndexAt(event->position().toPoint());
    if (section >= 0 && std::exchange(m_dragged, section) != section)
        emit columnPressed(section, true);
}

} // namespace assay
