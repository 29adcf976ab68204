#pragma once

#include "ui/charts/chart_frame.h"

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace assay {

/// The part of a chart that holds its marks, and answers the pointer and the keyboard.
class ChartPlot : public QWidget {
    Q_OBJECT

public:
    explicit ChartPlot(QWidget* parent = nullptr);

    void setChart(const Chart& chart);
    void setDetail(const Chart& detail);
    void setTitles(const ChartTitles& titles);
    void setShown(int entry, bool shown);
    const ChartScene& scene() const { return m_scene; }
    ChartFrame frame() const;

    /// Below 1 goes closer, around the current mark or else the middle.
    void zoomBy(double factor);
    void resetZoom();

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void zoomChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QPointF end;
        bool pans = false;
    };

    void redraw();
    void setCurrent(std::optional<ChartMark> mark);
    void zoomTo(const QRectF& range);
    void zoomAround(QPointF fixed, double factor);
    void pan(QPointF pixels);
    QRectF selection() const;
    void moveAlong(int steps);
    void moveAcross(int step);
    bool handleArrow(const QKeyEvent& event);

    ChartScene m_scene;
    ChartTitles m_titles;
    QPixmap m_picture; ///< Drawn again only when the scene changes, not for a tip.
    QTimer m_settling; ///< Runs while the size keeps changing.
    std::optional<ChartMark> m_current;
    std::optional<Drag> m_drag;
};

} // namespace assay
