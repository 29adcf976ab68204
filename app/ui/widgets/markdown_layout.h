#pragma once

#include "ui/widgets/markdown_item.h"

namespace assay {

/// Stacks the blocks of a text. Measuring spends an allowance, so no single call takes long;
/// blocks beyond it get an estimated height. Positions count characters of the plain text.
class MarkdownLayout {
public:
    /// Blocks that are as before keep their layout.
    void setBlocks(QList<MarkdownBlock> blocks);
    void dropLayouts();

    int height(int width);
    /// Whether the last height() held no estimate.
    bool isExact() const { return m_exact; }
    void renewAllowance() { m_spent = 0; }
    bool hasSpent() const { return m_spent > 0; }

    /// Returns whether a block that it had to lay out was not as high as estimated.
    bool paint(
        QPainter& painter, const QRect& area, int width, int selectionStart, int selectionEnd);
    int positionAt(const QPoint& point, int width);
    MarkdownSpan spanAt(const QPoint& point, int width);

    int length() const;
    /// With list markers, and an empty line between paragraphs.
    QString text(int start, int end) const;
    std::pair<int, int> wordAt(int position) const;
    QStringList links() const;

private:
    struct Hit {
        MarkdownItem* item = nullptr;
        QPoint point;
        int start = 0;
    };

    Hit hit(const QPoint& point, int width);
    void sizeColumns(size_t firstRow, size_t endRow);

    std::vector<MarkdownItem> m_items;
    int m_spent = 0;
    bool m_exact = true;
};

} // namespace assay
