#pragma once

#include <QHeaderView>

namespace assay {

/// Shows each column's name, type, sparkline and place in the sort order.
class ColumnHeader : public QHeaderView {
    Q_OBJECT

public:
    /// What a section needs beside its title, for the sort arrow.
    static constexpr int arrowWidth = 18;

    explicit ColumnHeader(QWidget* parent);

    /// Marks the sections of selected columns; none when `last` is before `first`.
    void setMarked(int first, int last);
    /// The part of a section where a click sorts.
    QRect sortArea(int section) const;

signals:
    /// With `add`, Shift was held.
    void sortClicked(int section, bool add);
    void columnPressed(int section, bool add);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool isOnHandle(int x) const;
    /// Returns the width that it took.
    int paintSortMark(QPainter& painter, const QRect& line, int section) const;

    int m_firstMarked = 0;
    int m_lastMarked = -1;
    int m_hovered = -1;
    int m_dragged = -1; ///< The last section that a drag across the header selected.
};

} // namespace assay
