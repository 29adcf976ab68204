#pragma once

#include "core/markdown_parser.h"

#include <QFont>
#include <QHash>
#include <QRect>

#include <memory>
#include <optional>
#include <vector>

class QPainter;
class QTextLayout;

namespace assay {

/// The width that a table's column needs for its longest word, and for its longest cell.
struct ColumnNeed {
    int least = 0;
    int most = 0;

    bool operator==(const ColumnNeed&) const = default;
};

/// One block, laid out on demand. Points and positions are relative to the block.
class MarkdownItem {
public:
    MarkdownItem(MarkdownBlock block, bool leading);
    MarkdownItem(MarkdownItem&&) noexcept;
    MarkdownItem& operator=(MarkdownItem&&) noexcept;
    ~MarkdownItem();

    const MarkdownBlock& block() const { return m_block; }
    /// The cells, with a tab between them.
    QString text() const;
    int length() const { return m_length; }
    /// Roughly the time that laying it out takes, in characters.
    int cost() const;

    ColumnNeed measureCell(qsizetype column) const;
    void setColumns(const QList<ColumnNeed>& columns);

    std::optional<int> knownHeight(int width) const;
    int estimatedHeight(int width) const;
    /// Returns the height. The functions below it work on the width laid out last.
    int layOut(int width);
    /// Makes the next layOut() take the theme's colours again.
    void dropLayout();

    void paint(QPainter& painter, int selectionStart, int selectionEnd) const;
    int positionAt(const QPoint& point) const;
    MarkdownSpan spanAt(const QPoint& point) const;

private:
    QFont font() const;
    int gapAbove() const;
    int indent(int width) const;
    QList<int> columnWidths(int available) const;
    int layOutCell(const MarkdownText& cell, const QPoint& origin, int width);
    void paintSurface(QPainter& painter) const;
    size_t cellAt(const QPoint& point) const;

    MarkdownBlock m_block;
    bool m_leading;
    int m_length = 0;
    QList<ColumnNeed> m_columns;
    QHash<int, int> m_heights; ///< By width.
    std::vector<std::unique_ptr<QTextLayout>> m_layouts;
    QRect m_box;
    int m_width = -1;
};

} // namespace assay
