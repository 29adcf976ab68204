#include "ui/charts/chart_frame.h"

#include "ui/theme/tokens.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace assay {
namespace {

constexpr double frameGap = theme::spaceS;

} // namespace

ChartFrame::ChartFrame(const ChartScene& scene, ChartTitles titles, const QRectF& room)
    : m_scene(scene)
    , m_titles(std::move(titles))
    , m_room(room)
    , m_metrics(theme::font(TextRole::Small))
    , m_line(std::ceil(m_metrics.height()))
{
    if (scene.chart().kind == ChartKind::Pie) {
        const double side = std::min(room.height() - (3 * m_line), room.width() - (6 * m_line));
        m_area.setSize(QSizeF(side, side).expandedTo({20, 20}));
        m_area.moveCenter(room.center());
        return;
    }
    const bool horizontal = scene.isHorizontal();
    const double left = (horizontal ? m_titles.x : m_titles.y).isEmpty() ? 0 : m_line + frameGap;
    const double bottom = (horizontal ? m_titles.y : m_titles.x).isEmpty() ? 0 : m_line + 4;
    if (horizontal)
        arrangeBars(room.adjusted(left, 0, 0, -bottom));
    else
        arrangeColumns(room.adjusted(left, frameGap, -2, -bottom));
    m_area = QRectF(m_area.toRect());
    m_area.setSize(m_area.size().expandedTo({20, 20}));
}

int ChartFrame::fittingHeight(const ChartScene& scene, int width)
{
    const int line = QFontMetrics(theme::font(TextRole::Small)).height();
    const Chart& chart = scene.chart();
    if (!scene.isHorizontal())
        return std::clamp(width * 9 / 10, 14 * line, 20 * line);
    const auto count = int(chart.categories.size());
    const int single = count > 12 ? line + 5 : 2 * line;
    const int pitch = std::max(single, int(chart.series.size()) * (line + 4));
    return std::min((count * pitch) + line + theme::spaceL, 70 * line);
}

double ChartFrame::widestOf(const QList<ChartTick>& ticks) const
{
    double widest = 0;
    for (const ChartTick& tick : ticks)
        widest = std::max(widest, m_metrics.horizontalAdvance(tick.text));
    return std::ceil(widest);
}

double ChartFrame::widestValue(bool negative) const
{
    QList<ChartTick> labels;
    for (const ChartMark mark : m_scene.marks()) {
        if (const double value = m_scene.point(mark).y(); (value < 0) == negative)
            labels.append({value, ChartWords::shortNumber(value)});
    }
    return labels.isEmpty() ? 0 : widestOf(labels) + frameGap;
}

QList<ChartTick> ChartFrame::categoryTicks(double length, double pitch, double widest) const
{
    const QRectF range = m_scene.range();
    const QList<ChartLabel>& categories = m_scene.chart().categories;
    const int stride = std::max(1, int(std::ceil(pitch * range.width() / std::max(1.0, length))));
    QList<ChartTick> ticks;
    for (int place = 0; place < categories.size(); place += stride) {
        if (place >= range.left() && place <= range.right())
            ticks.append({double(place),
                m_metrics.elidedText(
                    ChartWords::label(categories[place]), Qt::ElideMiddle, widest)});
    }
    return ticks;
}

QList<ChartTick> ChartFrame::valueTicks(int most) const
{
    const Aggregate aggregate = m_scene.chart().aggregate;
    const bool counts = aggregate == Aggregate::Count || aggregate == Aggregate::Distinct;
    return numberTicks(m_scene.range().top(), m_scene.range().bottom(), most,
        counts ? TickNumbers::Counts : TickNumbers::Any);
}

QList<ChartTick> ChartFrame::positionTicks(double length) const
{
    const Chart& chart = m_scene.chart();
    const QRectF range = m_scene.range();
    // A bin of one integer is named under its middle.
    const bool unitBins
        = chart.kind == ChartKind::Histogram && chart.whole && chart.edges[1] - chart.edges[0] == 1;
    const double shift = unitBins ? 0.5 : 0;
    QList<ChartTick> ticks;
    for (int most = std::min(24, int(length / (2.5 * m_line))); most >= 1; --most) {
        ticks = chart.hasTimeAxis() ? timeTicks(range.left(), range.right(), most, chart.axis)
                                    : numberTicks(range.left() - shift, range.right() - shift, most,
                                          chart.whole ? TickNumbers::Integers : TickNumbers::Any);
        const double apart = ticks.size() < 2 ? range.width() : ticks[1].value - ticks[0].value;
        if (apart / range.width() * length >= widestOf(ticks) + m_line)
            break;
    }
    for (ChartTick& tick : ticks)
        tick.value += shift;
    return ticks;
}

void ChartFrame::arrangeBars(QRectF room)
{
    const auto barsAcross = m_scene.range().width() * double(m_scene.shownSeries().size());
    m_showsValues = room.height() * ChartScene::barShare >= barsAcross * m_metrics.ascent();
    if (!m_showsValues)
        room.setBottom(room.bottom() - m_line - 4);
    m_leftTicks = categoryTicks(room.height(), m_line, room.width() * 0.36);
    m_leftEdge = room.left() + widestOf(m_leftTicks);
    room.setLeft(m_leftEdge + frameGap);
    if (m_showsValues) {
        m_area = room.adjusted(widestValue(true), 0, -widestValue(false), 0);
        return;
    }
    m_area = room.adjusted(0, 0, -m_line, 0);
    m_bottomTicks = valueTicks(int(m_area.width() / (4 * m_line)));
}

void ChartFrame::arrangeCategories(double width)
{
    const double pitch = width / m_scene.range().width();
    const double widest = widestOf(categoryTicks(width, 0, width));
    const double readable = 5 * m_line;
    if (widest + frameGap <= pitch || pitch >= readable) {
        m_bottomTicks = categoryTicks(width, 0, pitch - frameGap + 1);
    } else if (m_scene.chart().ordered && widest <= width / 3) {
        // The reader can tell what lies between two months.
        m_bottomTicks = categoryTicks(width, widest + m_line, width);
    } else {
        m_slanted = true;
        m_bottomTicks = categoryTicks(width, m_line * 1.2, readable);
    }
}

void ChartFrame::arrangeColumns(QRectF room)
{
    m_leftTicks = valueTicks(int(room.height() / (2.6 * m_line)));
    m_leftEdge = room.left() + widestOf(m_leftTicks);
    room.setLeft(m_leftEdge + frameGap);
    if (m_scene.chart().axis == Chart::Axis::Category)
        arrangeCategories(room.width());
    else
        m_bottomTicks = positionTicks(room.width());
    const double slope = m_slanted ? widestOf(m_bottomTicks) / std::numbers::sqrt2 : 0;
    m_area = room.adjusted(0, 0, 0, -(m_line + 6 + slope));

    const auto bars = m_scene.range().width() * double(m_scene.shownSeries().size());
    m_showsValues = m_scene.chart().kind == ChartKind::Bar && bars <= 40
        && std::max(widestValue(false), widestValue(true)) * bars <= m_area.width() * 0.9;
}

QPointF ChartFrame::toPixels(QPointF data) const
{
    const QRectF range = m_scene.range();
    const double along = (data.x() - range.left()) / range.width();
    const double up = (data.y() - range.top()) / range.height();
    if (m_scene.isHorizontal())
        return {m_area.left() + (up * m_area.width()), m_area.top() + (along * m_area.height())};
    return {m_area.left() + (along * m_area.width()), m_area.bottom() - (up * m_area.height())};
}

QRectF ChartFrame::toPixels(const QRectF& data) const
{
    return QRectF(toPixels(data.topLeft()), toPixels(data.bottomRight())).normalized();
}

QPointF ChartFrame::toData(QPointF pixel) const
{
    const QRectF range = m_scene.range();
    const double across = (pixel.x() - m_area.left()) / m_area.width();
    const double down = (pixel.y() - m_area.top()) / m_area.height();
    const QPointF share
        = m_scene.isHorizontal() ? QPointF(down, across) : QPointF(across, 1 - down);
    return {range.left() + (share.x() * range.width()), range.top() + (share.y() * range.height())};
}

QPointF ChartFrame::anchor(ChartMark mark) const
{
    const QRectF bounds = m_scene.bounds(mark);
    const ChartKind kind = m_scene.chart().kind;
    if (kind != ChartKind::Pie) {
        const double y = kind == ChartKind::Histogram ? bounds.bottom() : m_scene.point(mark).y();
        return toPixels(QPointF(bounds.center().x(), y));
    }
    const double angle = 2 * std::numbers::pi * bounds.center().x();
    return m_area.center() + (QPointF(std::sin(angle), -std::cos(angle)) * m_area.width() * 0.39);
}

} // namespace assay
