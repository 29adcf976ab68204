#include "ui/charts/chart_series.h"

#include "ui/charts/chart_scene.h"
#include "ui/theme/tokens.h"

#include <QBarSeries>
#include <QBarSet>
#include <QBoxPlotSeries>
#include <QBoxSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalBarSeries>
#include <QLineSeries>
#include <QMap>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPieSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

constexpr qsizetype mostDottedPoints = 40;

QColor translucent(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

/// Fills a QChart that has no margins, no legend and no visible axes.
/// Values go in as shares of the range: QtCharts takes a tiny range for an empty one.
class SeriesBuilder {
public:
    SeriesBuilder(const ChartScene& scene, QChart& target)
        : m_scene(scene)
        , m_chart(scene.chart())
        , m_range(scene.range())
        , m_target(target)
    {
    }

    void build()
    {
        switch (m_chart.kind) {
        case ChartKind::Pie:
            return addPie();
        case ChartKind::Bar:
            addBars();
            break;
        case ChartKind::Histogram:
            addBins();
            break;
        case ChartKind::Box:
            addBoxes();
            break;
        case ChartKind::Line:
            for (const int series : m_scene.shownSeries())
                addLine(series);
            break;
        case ChartKind::Scatter:
            addScatter();
            break;
        }
        addAxes();
    }

private:
    double value(double y) const { return y / m_range.height(); }

    /// Categories and bins keep their indexes, by which QtCharts places bars and boxes.
    double position(double x) const
    {
        if (m_chart.axis == Chart::Axis::Category)
            return m_scene.isHorizontal() ? double(m_chart.categories.size()) - 1 - x : x;
        if (m_chart.kind != ChartKind::Histogram)
            return (x - m_range.left()) / m_range.width();
        const QList<double>& edges = m_chart.edges;
        return ((x - edges.first()) / (edges.last() - edges.first()) * double(edges.size() - 1))
            - 0.5;
    }

    QPointF placed(QPointF point) const { return {position(point.x()), value(point.y())}; }

    void addAxes()
    {
        auto* along = new QValueAxis;
        auto* values = new QValueAxis;
        m_target.addAxis(along, m_scene.isHorizontal() ? Qt::AlignLeft : Qt::AlignBottom);
        m_target.addAxis(values, m_scene.isHorizontal() ? Qt::AlignBottom : Qt::AlignLeft);
        const double start = position(m_range.left());
        const double end = position(m_range.right());
        for (QValueAxis* axis : {along, values}) {
            axis->hide();
            for (QAbstractSeries* series : m_target.series())
                series->attachAxis(axis);
        }
        along->setRange(std::min(start, end), std::max(start, end));
        values->setRange(value(m_range.top()), value(m_range.bottom()));
    }

    QBarSet* barSet(int series, qsizetype places) const
    {
        QList<qreal> values(places, 0);
        for (const QPointF point : m_chart.series[series].points) {
            const double place = m_scene.isHorizontal() ? position(point.x()) : point.x();
            values[qsizetype(place)] = value(point.y());
        }
        auto* set = new QBarSet({});
        set->append(values);
        set->setBrush(m_scene.color(series));
        set->setPen(QPen(Qt::transparent, 0));
        return set;
    }

    /// "Other" and "missing" are not values of the column, and should not look like them.
    void greySpecialBars(QBarSet& set) const
    {
        set.setSelectedColor(translucent(theme::color(Color::Muted), 0.45F));
        for (int place = 0; place < m_chart.categories.size(); ++place) {
            if (m_chart.categories[place].role != ChartLabel::Role::Value)
                set.selectBar(int(position(place)));
        }
    }

    void addBars()
    {
        QList<QBarSet*> sets;
        for (const int series : m_scene.shownSeries())
            sets.append(barSet(series, m_chart.categories.size()));
        if (sets.size() == 1 && !m_chart.isGrouped())
            greySpecialBars(*sets.first());
        QAbstractBarSeries* bars = nullptr;
        if (m_scene.isHorizontal()) {
            // QtCharts counts from the bottom.
            std::reverse(sets.begin(), sets.end());
            bars = new QHorizontalBarSeries;
        } else {
            bars = new QBarSeries;
        }
        bars->setBarWidth(ChartScene::barShare);
        bars->append(sets);
        m_target.addSeries(bars);
    }

    void addBins()
    {
        auto* bins = new QStackedBarSeries;
        for (const int series : m_scene.shownSeries())
            bins->append(barSet(series, m_chart.edges.size() - 1));
        bins->setBarWidth(m_chart.edges.size() > 100 ? 1 : 0.9);
        m_target.addSeries(bins);
    }

    void addBoxes()
    {
        for (const int index : m_scene.shownSeries()) {
            const ChartSeries& series = m_chart.series[index];
            auto* boxes = new QBoxPlotSeries;
            QList<QPointF> outliers;
            for (int point = 0; point < series.points.size(); ++point) {
                // A category without rows keeps its place with a box out of sight.
                const double away = value(m_range.top()) - 1;
                while (boxes->count() < series.points[point].x())
                    boxes->append(new QBoxSet(away, away, away, away, away));
                const auto& [low, first, median, third, high] = series.boxes[point].five;
                boxes->append(new QBoxSet(
                    value(low), value(first), value(median), value(third), value(high)));
                for (const double outlier : series.boxes[point].outliers)
                    outliers.append(placed({m_scene.bounds({index, point}).center().x(), outlier}));
            }
            boxes->setBoxWidth(ChartScene::boxShare);
            m_target.addSeries(boxes);
            boxes->setPen(QPen(m_scene.color(index), 1.5));
            boxes->setBrush(translucent(m_scene.color(index), 0.3F));
            addDots(outliers, translucent(m_scene.color(index), 0.7F), 5);
        }
    }

    /// A line without its stroke: three times as fast as QScatterSeries, with its item per point.
    void addDots(const QList<QPointF>& points, const QColor& color, double size)
    {
        auto* dots = new QLineSeries;
        dots->setPen(QPen(color, 1, Qt::NoPen));
        dots->setMarkerSize(size / 2);
        dots->setPointsVisible();
        dots->replace(points);
        m_target.addSeries(dots);
    }

    void addLine(int series)
    {
        const QList<QPointF>& all = m_chart.series[series].points;
        QList<QPointF> points;
        for (qsizetype index = 0; index < all.size(); ++index) {
            if (all[std::min(index + 1, all.size() - 1)].x() >= m_range.left()
                && all[std::max<qsizetype>(index - 1, 0)].x() <= m_range.right())
                points.append(placed(all[index]));
        }
        auto* line = new QLineSeries;
        // Qt strokes a hairline many times faster, and a dense line reads better thin.
        const double width = points.size() > 400 ? 1 : 2;
        line->setPen(
            QPen(m_scene.color(series), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        line->replace(points);
        m_target.addSeries(line);
        if (points.size() <= mostDottedPoints)
            addDots(points, m_scene.color(series), 6);
    }

    void addScatter()
    {
        const QList<ChartMark> marks = m_scene.marks();
        const bool crowded = marks.size() > 500;
        // The series take turns, or the last would bury the others.
        const int layers = crowded && m_scene.shownSeries().size() > 1 ? 4 : 1;
        QMap<std::pair<int, int>, QList<QPointF>> points;
        for (const ChartMark mark : marks)
            points[{mark.point % layers, mark.series}].append(placed(m_scene.point(mark)));
        for (const auto& [key, dots] : points.asKeyValueRange())
            addDots(dots, translucent(m_scene.color(key.second), crowded ? 0.55F : 0.8F),
                crowded ? 4 : 7);
    }

    void addPie()
    {
        auto* pie = new QPieSeries;
        pie->setPieSize(0.99);
        pie->setHoleSize(0.57);
        for (const ChartMark mark : m_scene.marks()) {
            auto* slice = new QPieSlice({}, m_scene.bounds(mark).width());
            slice->setBrush(m_scene.color(m_scene.entryOf(mark)));
            slice->setPen(QPen(theme::color(Color::Background), 2));
            pie->append(slice);
        }
        m_target.addSeries(pie);
    }

    const ChartScene& m_scene;
    const Chart& m_chart;
    QRectF m_range;
    QChart& m_target;
};

/// Qt's SVG writer knows no clipping before 6.7, so what lies outside is painted over.
void coverAround(QPainter& painter, const QRectF& area)
{
    const QRectF page = painter.transform().inverted().mapRect(QRectF(painter.viewport()));
    QPainterPath around;
    around.addRect(page);
    around.addRect(area.adjusted(0, 0, 0, 1));
    painter.fillPath(around, theme::color(Color::Background));
}

} // namespace

void paintSeries(QPainter& painter, const ChartScene& scene, const QRectF& area)
{
    const QRectF inside(QPointF(), area.size());
    QGraphicsScene graphics(inside);
    graphics.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    graphics.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    // Until it has a size, QtCharts lays nothing out, however often the series change.
    SeriesBuilder(scene, *chart).build();
    chart->setGeometry(inside);
    chart->setPlotArea(inside);
    graphics.render(&painter, area, inside, Qt::IgnoreAspectRatio);
    if (painter.paintEngine()->type() == QPaintEngine::SVG)
        coverAround(painter, area);
}

} // namespace assay
