#pragma once

#include "data/chart.h"

#include <QColor>
#include <QRectF>
#include <QSet>

#include <optional>

namespace assay {

/// A bar, a point, a box or a slice.
struct ChartMark {
    int series = 0;
    int point = 0;

    bool operator==(const ChartMark&) const = default;
};

/// A chart as it is being viewed: what the legend hides, and how far it is zoomed.
/// Its rectangles are in the data's units, with x along the categories however they are drawn.
class ChartScene {
public:
    /// The share of a category's room that its bars or boxes take.
    static constexpr double barShare = 0.74;
    static constexpr double boxShare = 0.6;

    explicit ChartScene(Chart chart = {});

    const Chart& chart() const { return m_chart; }
    bool isHorizontal() const;

    /// The legend's entries: the slices of a pie, and otherwise the series.
    QList<ChartLabel> entries() const;
    QColor color(int entry) const;
    int entryOf(ChartMark mark) const;
    bool isShown(int entry) const { return !m_hidden.contains(entry); }
    void setShown(int entry, bool shown);
    const QList<int>& shownSeries() const { return m_shownSeries; }

    /// All that is shown, with room around it.
    QRectF whole() const { return m_whole; }
    QRectF range() const { return m_range; }
    bool isZoomed() const { return m_zoom.has_value(); }
    /// Kept within the whole. Only a scatter chart takes the y range; the others fit theirs.
    void zoomTo(const QRectF& range);
    void resetZoom();
    /// Stands in for the chart's thinned points until the zoom changes.
    void setDetail(const Chart& detail);

    /// Those in view, by series and then along x.
    QList<ChartMark> marks() const;
    QPointF point(ChartMark mark) const;
    /// For a slice, x runs from 0 to 1 around the pie.
    QRectF bounds(ChartMark mark) const;

private:
    void update();
    std::pair<double, double> xExtent() const;
    std::pair<double, double> yExtent(double left, double right) const;
    QRectF slice(int point) const;
    QRectF stackedBar(ChartMark mark) const;

    Chart m_overview;
    Chart m_chart;
    QSet<int> m_hidden;
    QList<int> m_shownSeries;
    std::optional<QRectF> m_zoom;
    QRectF m_whole;
    QRectF m_range;
};

} // namespace assay
