#include "ui/widgets/markdown_item.h"

#include "ui/theme/painting.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace assay {

namespace {

using ItemKind = MarkdownBlock::Kind;

constexpr int listIndent = 26;
constexpr int quoteIndent = 16;
constexpr int cellPaddingX = 12;
constexpr int cellPaddingY = 5;
constexpr int fencePaddingY = 10;
constexpr int costPerCell = 20;
constexpr int rememberedWidths = 6;

int markdownLineHeight(const QFont& font)
{
    return qRound(QFontInfo(font).pixelSize() * 1.54);
}

QList<QTextLayout::FormatRange> formatsOf(const MarkdownText& cell)
{
    QList<QTextLayout::FormatRange> ranges;
    for (const MarkdownSpan& span : cell.spans) {
        QTextCharFormat format;
        if (span.code) {
            const QFont code = theme::font(TextRole::Code);
            format.setFontFamilies(code.families());
            format.setFontPointSize(code.pointSizeF());
            format.setBackground(theme::color(Color::Hover));
        }
        if (span.bold)
            format.setFontWeight(QFont::DemiBold);
        if (span.italic)
            format.setFontItalic(true);
        if (!span.link.isEmpty()) {
            format.setForeground(theme::color(Color::Accent));
            format.setFontUnderline(true);
        }
        if (span.mark >= 0) {
            format.setUnderlineStyle(
                span.doubted ? QTextCharFormat::DotLine : QTextCharFormat::SingleUnderline);
            format.setUnderlineColor(theme::color(span.doubted ? Color::Warning : Color::Accent));
        }
        if (span.doubted)
            format.setBackground(theme::color(Color::WarningTint));
        ranges.append({span.start, span.length, format});
    }
    return ranges;
}

QTextLine lineNear(const QTextLayout& layout, qreal y)
{
    int index = 0;
    while (index + 1 < layout.lineCount() && y >= layout.lineAt(index + 1).y() - 2)
        ++index;
    return layout.lineAt(index);
}

} // namespace

MarkdownItem::MarkdownItem(MarkdownBlock block, bool leading)
    : m_block(std::move(block))
    , m_leading(leading)
{
    for (const MarkdownText& cell : std::as_const(m_block.cells))
        m_length += int(cell.text.size()) + 1;
    m_length = qMax(0, m_length - 1);
}

MarkdownItem::MarkdownItem(MarkdownItem&&) noexcept = default;
MarkdownItem& MarkdownItem::operator=(MarkdownItem&&) noexcept = default;
MarkdownItem::~MarkdownItem() = default;

QString MarkdownItem::text() const
{
    QStringList cells;
    for (const MarkdownText& cell : m_block.cells)
        cells.append(cell.text);
    return cells.join(u'\t').replace(QChar::LineSeparator, u'\n');
}

int MarkdownItem::cost() const
{
    qsizetype runs = m_block.cells.size();
    for (const MarkdownText& cell : m_block.cells)
        runs += cell.spans.size();
    return m_length + costPerCell * int(runs);
}

QFont MarkdownItem::font() const
{
    if (m_block.kind == ItemKind::Code)
        return theme::font(TextRole::Code);
    if (m_block.kind == ItemKind::TableRow)
        return theme::font(m_block.first ? TextRole::Strong : TextRole::Body);
    QFont result = theme::font(TextRole::Reading);
    if (m_block.kind == ItemKind::Heading) {
        result.setWeight(QFont::DemiBold);
        if (m_block.headingLevel <= 3 && result.pointSizeF() > 0)
            result.setPointSizeF(result.pointSizeF() * (21 - 2 * m_block.headingLevel) / 14);
    }
    return result;
}

int MarkdownItem::gapAbove() const
{
    if (m_leading || !m_block.first)
        return 0;
    if (m_block.tight)
        return theme::spaceXs;
    return m_block.kind == ItemKind::Heading ? 18 : 10;
}

int MarkdownItem::indent(int width) const
{
    return qMin(width / 2, m_block.listDepth * listIndent + m_block.quoteDepth * quoteIndent);
}

ColumnNeed MarkdownItem::measureCell(qsizetype column) const
{
    const MarkdownText& cell = m_block.cells[column];
    QTextLayout layout(cell.text.left(200), font());
    layout.setFormats(formatsOf(cell));
    layout.beginLayout();
    layout.createLine().setLineWidth(100'000);
    layout.endLayout();
    // The longest cell by letters is not always the widest, hence some room to spare.
    const int most = qCeil(layout.lineAt(0).naturalTextWidth() * 1.1) + 2 * cellPaddingX + 4;
    constexpr int unbroken = 130;
    return {qMin(most, unbroken), most};
}

void MarkdownItem::setColumns(const QList<ColumnNeed>& columns)
{
    if (columns == m_columns)
        return;
    m_columns = columns;
    m_heights.clear();
    m_width = -1;
}

/// Long columns give way first, so that numbers stay on one line.
QList<int> MarkdownItem::columnWidths(int available) const
{
    if (m_block.kind != ItemKind::TableRow)
        return {available};
    qint64 least = 0;
    qint64 most = 0;
    for (const ColumnNeed& column : m_columns) {
        least += column.least;
        most += column.most;
    }
    QList<int> widths;
    for (const ColumnNeed& column : m_columns) {
        if (most <= available)
            widths.append(
                column.most + int(qMin<qint64>(32, (available - most) / m_columns.size())));
        else if (least <= available)
            widths.append(column.least
                + int((available - least) * (column.most - column.least) / (most - least)));
        else
            widths.append(int(qint64(available) * column.least / least));
    }
    return widths;
}

std::optional<int> MarkdownItem::knownHeight(int width) const
{
    const auto found = m_heights.constFind(width);
    return found == m_heights.cend() ? std::nullopt : std::optional(*found);
}

int MarkdownItem::estimatedHeight(int width) const
{
    if (m_box.isValid())
        return m_box.bottom() + 1;
    constexpr int typicalLetter = 7;
    constexpr int typicalLine = 22;
    const int padding = m_block.kind == ItemKind::TableRow ? 2 * cellPaddingY : 0;
    return gapAbove() + padding + typicalLine * (1 + m_length * typicalLetter / qMax(1, width));
}

int MarkdownItem::layOutCell(const MarkdownText& cell, const QPoint& origin, int width)
{
    const QFont cellFont = font();
    QTextLayout& layout
        = *m_layouts.emplace_back(std::make_unique<QTextLayout>(cell.text, cellFont));
    QTextOption option(cell.alignment ? cell.alignment : Qt::AlignLeft);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(formatsOf(cell));
    layout.setCacheEnabled(true);
    layout.setPosition(origin);

    const int step = markdownLineHeight(cellFont);
    const QFontMetricsF metrics(cellFont);
    const int baseline = qRound((step - metrics.height()) / 2 + metrics.ascent());
    int y = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(qMax(1, width));
        line.setPosition({0, y + baseline - line.ascent()});
        y += step;
    }
    layout.endLayout();
    return y;
}

int MarkdownItem::layOut(int width)
{
    if (width == m_width)
        return m_box.bottom() + 1;

    const int left = indent(width);
    const QList<int> widths = columnWidths(width - left);
    QMargins padding;
    if (m_block.kind == ItemKind::TableRow) {
        const int side = width < 60 * widths.size() ? 3 : cellPaddingX;
        padding = {side, cellPaddingY, side, cellPaddingY};
    } else if (m_block.kind == ItemKind::Code) {
        padding = {cellPaddingX, m_block.first ? fencePaddingY : 0, cellPaddingX,
            m_block.last ? fencePaddingY : 0};
    }

    m_layouts.clear();
    int x = left;
    int textHeight = 0;
    for (qsizetype i = 0; i < widths.size(); ++i) {
        const QPoint origin(x + padding.left(), gapAbove() + padding.top());
        textHeight = qMax(textHeight,
            layOutCell(m_block.cells[i], origin, widths[i] - padding.left() - padding.right()));
        x += widths[i];
    }
    m_box = {left, gapAbove(), x - left, padding.top() + textHeight + padding.bottom()};
    m_width = width;
    if (m_heights.size() >= rememberedWidths)
        m_heights.clear();
    return m_heights[width] = m_box.bottom() + 1;
}

void MarkdownItem::dropLayout()
{
    m_width = -1;
}

void MarkdownItem::paintSurface(QPainter& painter) const
{
    const QColor line = theme::color(Color::Line);
    const int barTop = m_block.tight ? 0 : m_box.top();
    for (int depth = 0; depth < m_block.quoteDepth && depth * quoteIndent < m_box.left(); ++depth)
        painter.fillRect(depth * quoteIndent, barTop, 3, m_box.bottom() + 1 - barTop, line);
    if (m_block.kind == ItemKind::Rule)
        painter.fillRect(m_box.left(), m_box.center().y(), m_box.width(), 1, line);
    if (m_block.kind != ItemKind::Code && m_block.kind != ItemKind::TableRow)
        return;

    // This block's slice of one rounded shape around the whole fence or table.
    const bool table = m_block.kind == ItemKind::TableRow;
    const int beyond = 2 * theme::radiusM;
    painter.save();
    painter.setClipRect(m_box, Qt::IntersectClip);
    theme::paintRounded(painter,
        m_box.adjusted(0, m_block.first ? 0 : -beyond, 0, m_block.last ? 0 : beyond),
        theme::radiusM, !table || m_block.first ? theme::color(Color::Panel) : QColor(),
        table ? line : QColor());
    painter.restore();
    if (table && !m_block.last)
        painter.fillRect(m_box.left(), m_box.bottom(), m_box.width(), 1, line);
}

void MarkdownItem::paint(QPainter& painter, int selectionStart, int selectionEnd) const
{
    paintSurface(painter);
    painter.save();
    if (m_block.quoteDepth > 0)
        painter.setPen(theme::color(Color::Muted));
    int offset = 0;
    for (const auto& layout : m_layouts) {
        const int size = int(layout->text().size());
        QTextLayout::FormatRange selection{qMax(0, selectionStart - offset), 0, {}};
        selection.length = qMin(size, selectionEnd - offset) - selection.start;
        selection.format.setBackground(theme::color(Color::Selection));
        layout->draw(&painter, {},
            selection.length > 0 ? QList{selection} : QList<QTextLayout::FormatRange>());
        offset += size + 1;
    }
    if (!m_block.marker.isEmpty() && !m_layouts.empty()) {
        const QTextLine line = m_layouts.front()->lineAt(0);
        painter.setFont(theme::font(TextRole::Reading));
        painter.setPen(theme::color(Color::Muted));
        const int x = m_box.left() - 7 - painter.fontMetrics().horizontalAdvance(m_block.marker);
        painter.drawText(
            QPointF(qMax(0, x), m_layouts.front()->position().y() + line.y() + line.ascent()),
            m_block.marker);
    }
    painter.restore();
}

size_t MarkdownItem::cellAt(const QPoint& point) const
{
    size_t index = 0;
    while (index + 1 < m_layouts.size()
        && point.x() >= m_layouts[index + 1]->position().x() - cellPaddingX)
        ++index;
    return index;
}

int MarkdownItem::positionAt(const QPoint& point) const
{
    if (m_layouts.empty())
        return 0;
    const size_t index = cellAt(point);
    int offset = 0;
    for (size_t before = 0; before < index; ++before)
        offset += int(m_layouts[before]->text().size()) + 1;
    const QPointF inside = point - m_layouts[index]->position();
    return offset + lineNear(*m_layouts[index], inside.y()).xToCursor(inside.x());
}

MarkdownSpan MarkdownItem::spanAt(const QPoint& point) const
{
    if (m_layouts.empty())
        return {};
    const size_t index = cellAt(point);
    const QPointF inside = point - m_layouts[index]->position();
    const QTextLine line = lineNear(*m_layouts[index], inside.y());
    if (!line.naturalTextRect().contains(inside))
        return {};
    const int position = line.xToCursor(inside.x(), QTextLine::CursorOnCharacter);
    for (const MarkdownSpan& span : m_block.cells[qsizetype(index)].spans) {
        if (position >= span.start && position < span.start + span.length)
            return span;
    }
    return {};
}

} // namespace assay
