#pragma once

#include "data/view.h"

#include <QWidget>

namespace assay {

/// A histogram, or a list of common values. Each bar stands for a filter.
class ProfileBars : public QWidget {
    Q_OBJECT

public:
    enum class Shape { Histogram, List };
    struct Bar {
        QString label;
        QString amount; ///< The count as it is shown.
        qint64 count = 0;
        RowFilter filter;
    };

    explicit ProfileBars(Shape shape, QWidget* parent = nullptr);

    /// Hidden without any.
    void setBars(const QList<Bar>& bars);
    const QList<Bar>& bars() const { return m_bars; }
    /// The bars that one of these filters came from stand out.
    void setActiveFilters(const QList<RowFilter>& filters);
    /// All that a click may hit.
    QRect barArea(int index) const;

signals:
    void chosen(const assay::RowFilter& filter);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int barAt(const QPoint& position) const;
    QString describe(int index) const;
    void setCurrent(int index);
    void paintListed(QPainter& painter, int index, double share, bool dimmed) const;

    Shape m_shape;
    QList<Bar> m_bars;
    QList<RowFilter> m_active;
    int m_current = -1;
};

} // namespace assay
