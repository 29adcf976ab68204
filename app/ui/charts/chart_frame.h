#pragma once

#include "data/chart_words.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/chart_ticks.h"

#include <QFontMetricsF>

class QPainter;

namespace assay {

/// Lays out and paints a scene with its axes. It draws all text itself, as QtCharts would take a
/// label for HTML.
class ChartFrame {
public:
    /// The scene must outlive the frame.
    ChartFrame(const ChartScene& scene, ChartTitles titles, const QRectF& room);

    /// The height that suits a scene at a width.
    static int fittingHeight(const ChartScene& scene, int width);

    /// Where the marks are; for a pie, the square around it.
    QRectF area() const { return m_area; }
    QPointF toPixels(QPointF data) const;
    QRectF toPixels(const QRectF& data) const;
    QPointF toData(QPointF pixel) const;
    /// The middle of a slice, or the end of a bar.
    QPointF anchor(ChartMark mark) const;

    void paint(QPainter& painter) const;

private:
    void arrangeBars(QRectF room);
    void arrangeColumns(QRectF room);
    void arrangeCategories(double width);
    QList<ChartTick> categoryTicks(double length, double pitch, double widest) const;
    QList<ChartTick> positionTicks(double length) const;
    QList<ChartTick> valueTicks(int most) const;
    double widestOf(const QList<ChartTick>& ticks) const;
    double widestValue(bool negative) const;

    void paintGrid(QPainter& painter) const;
    void paintTicks(QPainter& painter) const;
    void paintTitles(QPainter& painter) const;
    void paintValues(QPainter& painter) const;
    void paintShares(QPainter& painter) const;

    const ChartScene& m_scene;
    ChartTitles m_titles;
    QRectF m_room;
    QRectF m_area;
    QFontMetricsF m_metrics;
    double m_line;
    QList<ChartTick> m_leftTicks;
    QList<ChartTick> m_bottomTicks;
    double m_leftEdge = 0; ///< Where the left labels end.
    bool m_slanted = false;
    bool m_showsValues = false;
};

} // namespace assay
