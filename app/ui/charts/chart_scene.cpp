#include "ui/charts/chart_scene.h"

#include "ui/theme/tokens.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace assay {
namespace {

// Each pair stays apart under simulated protanopia, deuteranopia and tritanopia.
constexpr std::array<QRgb, Chart::mostSeries> seriesOnLight
    = {0x0b7268, 0xe69f00, 0x56b4e9, 0xb8430f, 0x332288, 0xcc79a7, 0xe3d43c, 0x0072d2};
constexpr std::array<QRgb, Chart::mostSeries> seriesOnDark
    = {0x4cc9b9, 0xe69f00, 0x5b8def, 0xd1551f, 0xc9c2ff, 0xb0568f, 0xf5ee8a, 0x7048d8};

constexpr double deepestZoom = 1e-6;

struct ChartSpan {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    /// Never empty.
    std::pair<double, double> padded(double share, double ifEmpty) const
    {
        if (low > high)
            return {0, 1};
        const double size = std::max(std::abs(low), std::abs(high));
        if (high - low <= std::max(size * 1e-13, 1e-290))
            return {low - ifEmpty, high + ifEmpty};
        return {low - ((high - low) * share), high + ((high - low) * share)};
    }
};

/// Moves and shrinks a span to lie within another.
std::pair<double, double> spanWithin(
    double start, double size, double low, double high, double least)
{
    const double resolvable = std::max(std::abs(low), std::abs(high)) * 1e-11;
    const double kept
        = std::min(std::max({size, least, resolvable, (high - low) * deepestZoom}), high - low);
    return {std::max(low, std::min(start + ((size - kept) / 2), high - kept)), kept};
}

} // namespace

ChartScene::ChartScene(Chart chart)
    : m_overview(std::move(chart))
    , m_chart(m_overview)
{
    update();
}

bool ChartScene::isHorizontal() const
{
    return m_chart.kind == ChartKind::Bar && !m_chart.ordered;
}

QList<ChartLabel> ChartScene::entries() const
{
    if (m_chart.kind == ChartKind::Pie)
        return m_chart.categories;
    QList<ChartLabel> names;
    for (const ChartSeries& series : m_chart.series)
        names.append(series.name);
    return names;
}

QColor ChartScene::color(int entry) const
{
    const bool dark = theme::isDark();
    const ChartLabel::Role role = m_chart.kind == ChartKind::Pie ? m_chart.categories[entry].role
                                                                 : m_chart.series[entry].name.role;
    if (role == ChartLabel::Role::Other)
        return dark ? 0x5c626b : 0xc9c9c4;
    if (role == ChartLabel::Role::Missing)
        return dark ? 0xf2f2ee : 0x33373d;
    return (dark ? seriesOnDark : seriesOnLight).at(size_t(entry));
}

int ChartScene::entryOf(ChartMark mark) const
{
    return m_chart.kind == ChartKind::Pie ? int(point(mark).x()) : mark.series;
}

void ChartScene::setShown(int entry, bool shown)
{
    if (shown)
        m_hidden.remove(entry);
    else
        m_hidden.insert(entry);
    update();
}

void ChartScene::zoomTo(const QRectF& range)
{
    double least = m_chart.axis == Chart::Axis::Category ? 1 : 0;
    if (m_chart.kind == ChartKind::Histogram)
        least = m_chart.edges[1] - m_chart.edges[0];
    else if (m_chart.hasTimeAxis())
        least = m_chart.axis == Chart::Axis::Date ? 2 * 86'400'000.0 : 10;
    const auto [left, width]
        = spanWithin(range.left(), range.width(), m_whole.left(), m_whole.right(), least);
    const auto [bottom, height]
        = spanWithin(range.top(), range.height(), m_whole.top(), m_whole.bottom(), 0);
    const bool closer = width < m_whole.width() * 0.999
        || (m_chart.kind == ChartKind::Scatter && height < m_whole.height() * 0.999);
    resetZoom();
    if (closer && m_chart.kind != ChartKind::Pie)
        m_zoom = QRectF(left, bottom, width, height);
    update();
}

void ChartScene::resetZoom()
{
    m_zoom.reset();
    m_chart = m_overview;
    update();
}

void ChartScene::setDetail(const Chart& detail)
{
    if (!m_zoom || detail.kind != m_chart.kind || detail.axis != m_chart.axis
        || detail.series.size() != m_chart.series.size() || m_chart.axis == Chart::Axis::Category
        || m_chart.kind == ChartKind::Histogram)
        return;
    m_chart = detail;
    update();
}

void ChartScene::update()
{
    m_shownSeries.clear();
    for (int series = 0; series < m_chart.series.size(); ++series) {
        if (isShown(series) || m_chart.kind == ChartKind::Pie)
            m_shownSeries.append(series);
    }
    if (!m_zoom) {
        const auto [left, right] = xExtent();
        const auto [bottom, top] = yExtent(left, right);
        m_whole = QRectF(QPointF(left, bottom), QPointF(right, top));
    }
    m_range = m_zoom.value_or(m_whole);
    if (m_zoom && m_chart.kind != ChartKind::Scatter) {
        const auto [bottom, top] = yExtent(m_range.left(), m_range.right());
        m_range = QRectF(QPointF(m_range.left(), bottom), QPointF(m_range.right(), top));
    }
}

std::pair<double, double> ChartScene::xExtent() const
{
    if (m_chart.kind == ChartKind::Pie || m_chart.series.isEmpty())
        return {0, 1};
    if (m_chart.axis == Chart::Axis::Category) {
        // A lone column or box should not fill the chart.
        const bool lone = m_chart.categories.size() * m_chart.series.size() == 1 && !isHorizontal();
        const double margin = lone ? 1.5 : 0.5;
        return {-margin, double(m_chart.categories.size()) - 1 + margin};
    }
    if (m_chart.kind == ChartKind::Histogram)
        return {m_chart.edges.first(), m_chart.edges.last()};
    ChartSpan span;
    for (const ChartSeries& series : m_chart.series) {
        for (const QPointF point : series.points)
            span.include(point.x());
    }
    const double day = m_chart.axis == Chart::Axis::Time ? 3'600'000 : 86'400'000;
    return span.padded(m_chart.kind == ChartKind::Scatter ? 0.04 : 0.02,
        m_chart.hasTimeAxis() ? day : std::max(1.0, std::abs(span.high) * 1e-3));
}

std::pair<double, double> ChartScene::yExtent(double left, double right) const
{
    ChartSpan span;
    for (const int index : m_shownSeries) {
        const ChartSeries& series = m_chart.series[index];
        const int last = int(series.points.size()) - 1;
        // A line enters the view from its neighbours outside.
        const int reach = m_chart.kind == ChartKind::Line ? 1 : 0;
        for (int point = 0; point <= last; ++point) {
            if (bounds({index, std::min(point + reach, last)}).right() < left
                || bounds({index, std::max(point - reach, 0)}).left() > right)
                continue;
            const QRectF mark = bounds({index, point});
            span.include(mark.top());
            span.include(mark.bottom());
            for (const double outlier : series.boxes.value(point).outliers)
                span.include(outlier);
        }
    }
    const bool bars = m_chart.kind == ChartKind::Bar || m_chart.kind == ChartKind::Histogram;
    if (!bars)
        return span.padded(0.06, std::max(1.0, std::abs(span.high) * 0.1));
    // Bars stand on zero, and leave room for their labels.
    const auto [bottom, top] = span.padded(isHorizontal() ? 0 : 0.08, 1);
    return {span.low >= 0 ? 0 : bottom, span.high <= 0 && span.low < 0 ? 0 : top};
}

QList<ChartMark> ChartScene::marks() const
{
    QList<ChartMark> found;
    for (const int series : m_shownSeries) {
        for (int index = 0; index < m_chart.series[series].points.size(); ++index) {
            const QPointF middle = bounds({series, index}).center();
            const bool inView = middle.x() >= m_range.left() && middle.x() <= m_range.right()
                && (m_chart.kind != ChartKind::Scatter
                    || (middle.y() >= m_range.top() && middle.y() <= m_range.bottom()));
            if (inView && isShown(entryOf({series, index})))
                found.append({series, index});
        }
    }
    return found;
}

QPointF ChartScene::point(ChartMark mark) const
{
    return m_chart.series[mark.series].points[mark.point];
}

QRectF ChartScene::slice(int point) const
{
    const QList<QPointF>& slices = m_chart.series[0].points;
    double before = 0;
    double total = 0;
    for (int index = 0; index < slices.size(); ++index) {
        const double size = isShown(int(slices[index].x())) ? slices[index].y() : 0;
        before += index < point ? size : 0;
        total += size;
    }
    return total > 0 ? QRectF(before / total, 0, slices[point].y() / total, 1) : QRectF();
}

QRectF ChartScene::stackedBar(ChartMark mark) const
{
    const QPointF own = point(mark);
    double below = 0;
    for (const int series : m_shownSeries) {
        if (series < mark.series)
            below += m_chart.series[series].points.value(mark.point).y();
    }
    const auto bin = qsizetype(own.x());
    return {QPointF(m_chart.edges[bin], below), QPointF(m_chart.edges[bin + 1], below + own.y())};
}

QRectF ChartScene::bounds(ChartMark mark) const
{
    const QPointF at = point(mark);
    if (m_chart.kind == ChartKind::Line || m_chart.kind == ChartKind::Scatter)
        return {at, at};
    if (m_chart.kind == ChartKind::Pie)
        return slice(mark.point);
    if (m_chart.kind == ChartKind::Histogram)
        return stackedBar(mark);
    const auto column = double(m_shownSeries.indexOf(mark.series));
    const double room = 1.0 / double(std::max<qsizetype>(1, m_shownSeries.size()));
    if (m_chart.kind == ChartKind::Bar)
        return {at.x() + (barShare * ((column * room) - 0.5)), std::min(0.0, at.y()),
            barShare * room, std::abs(at.y())};
    const std::array<double, 5>& five = m_chart.series[mark.series].boxes[mark.point].five;
    return {at.x() - 0.5 + (room * (column + ((1 - boxShare) / 2))), five[0], boxShare * room,
        five[4] - five[0]};
}

} // namespace assay
