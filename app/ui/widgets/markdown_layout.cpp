#include "ui/widgets/markdown_layout.h"

#include <QPainter>
#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int layoutAllowance = 9'000;

int presentHeight(const MarkdownItem& item, int width)
{
    const std::optional<int> known = item.knownHeight(width);
    return known ? *known : item.estimatedHeight(width);
}

} // namespace

void MarkdownLayout::setBlocks(QList<MarkdownBlock> blocks)
{
    const auto count = size_t(blocks.size());
    if (m_items.size() > count)
        m_items.erase(m_items.begin() + blocks.size(), m_items.end());

    size_t groupStart = 0;
    bool groupChanged = false;
    for (size_t i = 0; i < count; ++i) {
        MarkdownBlock& block = blocks[qsizetype(i)];
        if (block.first) {
            groupStart = i;
            groupChanged = false;
        }
        const bool endsTable = block.last && block.kind == MarkdownBlock::Kind::TableRow;
        if (i == m_items.size()) {
            m_items.emplace_back(std::move(block), i == 0);
            groupChanged = true;
        } else if (m_items[i].block() != block) {
            m_items[i] = MarkdownItem(std::move(block), i == 0);
            groupChanged = true;
        }
        if (endsTable && groupChanged)
            sizeColumns(groupStart, i + 1);
    }
}

/// Measures only the heading and the longest cell of each column.
void MarkdownLayout::sizeColumns(size_t firstRow, size_t endRow)
{
    QList<ColumnNeed> columns;
    for (qsizetype column = 0; column < m_items[firstRow].block().cells.size(); ++column) {
        const auto weight = [column](const MarkdownItem& row) {
            const MarkdownText& cell = row.block().cells[column];
            return cell.text.size() * (cell.spans.isEmpty() ? 8 : 9);
        };
        size_t longest = endRow - 1;
        for (size_t row = firstRow + 1; row < endRow; ++row) {
            if (weight(m_items[row]) > weight(m_items[longest])
                || (row < longest && weight(m_items[row]) == weight(m_items[longest])))
                longest = row;
        }
        const ColumnNeed heading = m_items[firstRow].measureCell(column);
        const ColumnNeed body = m_items[longest].measureCell(column);
        columns.append({qMax(heading.least, body.least), qMax(heading.most, body.most)});
    }
    for (size_t row = firstRow; row < endRow; ++row)
        m_items[row].setColumns(columns);
}

void MarkdownLayout::dropLayouts()
{
    for (MarkdownItem& item : m_items)
        item.dropLayout();
}

int MarkdownLayout::height(int width)
{
    m_exact = true;
    int total = 0;
    for (MarkdownItem& item : m_items) {
        if (const std::optional<int> known = item.knownHeight(width)) {
            total += *known;
        } else if (m_spent < layoutAllowance) {
            m_spent += item.cost();
            total += item.layOut(width);
        } else {
            m_exact = false;
            total += item.estimatedHeight(width);
        }
    }
    return total;
}

bool MarkdownLayout::paint(
    QPainter& painter, const QRect& area, int width, int selectionStart, int selectionEnd)
{
    bool moved = false;
    int top = 0;
    int start = 0;
    for (MarkdownItem& item : m_items) {
        if (top > area.bottom())
            break;
        int height = presentHeight(item, width);
        if (top + height > area.top()) {
            const int expected = std::exchange(height, item.layOut(width));
            moved |= expected != height;
            painter.translate(0, top);
            item.paint(painter, selectionStart - start, selectionEnd - start);
            painter.translate(0, -top);
        }
        top += height;
        start += item.length() + 1;
    }
    return moved;
}

MarkdownLayout::Hit MarkdownLayout::hit(const QPoint& point, int width)
{
    Hit result{nullptr, point, 0};
    for (MarkdownItem& item : m_items) {
        const int height = presentHeight(item, width);
        if (result.point.y() < height) {
            item.layOut(width);
            result.item = &item;
            break;
        }
        result.point.ry() -= height;
        result.start += item.length() + 1;
    }
    return result;
}

int MarkdownLayout::positionAt(const QPoint& point, int width)
{
    if (point.y() < 0)
        return 0;
    const Hit found = hit(point, width);
    return found.item ? found.start + found.item->positionAt(found.point) : length();
}

MarkdownSpan MarkdownLayout::spanAt(const QPoint& point, int width)
{
    const Hit found = hit(point, width);
    return found.item ? found.item->spanAt(found.point) : MarkdownSpan();
}

int MarkdownLayout::length() const
{
    int total = 0;
    for (const MarkdownItem& item : m_items)
        total += item.length() + 1;
    return qMax(0, total - 1);
}

QString MarkdownLayout::text(int start, int end) const
{
    QString result;
    int offset = 0;
    for (const MarkdownItem& item : m_items) {
        const MarkdownBlock& block = item.block();
        if (offset >= end)
            break;
        if (offset > start)
            result += block.first && !block.tight ? "\n\n"_L1 : "\n"_L1;
        if (offset >= start && !block.marker.isEmpty())
            result += QString(2 * qsizetype(block.listDepth - 1), u' ') + block.marker + u' ';
        if (offset + item.length() > start) {
            const int from = qMax(0, start - offset);
            result += item.text().mid(from, end - offset - from);
        }
        offset += item.length() + 1;
    }
    return result;
}

std::pair<int, int> MarkdownLayout::wordAt(int position) const
{
    int offset = 0;
    for (const MarkdownItem& item : m_items) {
        if (position <= offset + item.length()) {
            QTextBoundaryFinder words(QTextBoundaryFinder::Word, item.text());
            words.setPosition(qMin(position - offset, item.length() - 1));
            const int end = qMax(0, int(words.toNextBoundary()));
            return {offset + qMax(0, int(words.toPreviousBoundary())), offset + end};
        }
        offset += item.length() + 1;
    }
    return {position, position};
}

QStringList MarkdownLayout::links() const
{
    QStringList result;
    for (const MarkdownItem& item : m_items) {
        for (const MarkdownText& cell : item.block().cells) {
            for (const MarkdownSpan& span : cell.spans) {
                if (!span.link.isEmpty())
                    result.append(span.link);
            }
        }
    }
    result.removeDuplicates();
    return result;
}

} // namespace assay
