#include "ui/charts/chart_tip.h"

#include "ui/theme/painting.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr double pointerReach = 24;

std::optional<ChartMark> sliceAt(const ChartScene& scene, const QRectF& area, QPointF pixel)
{
    const QPointF offset = pixel - area.center();
    const double distance = std::hypot(offset.x(), offset.y()) / area.width();
    const double turn = std::atan2(-offset.x(), offset.y()) / (2 * std::numbers::pi) + 0.5;
    for (const ChartMark mark : scene.marks()) {
        if (distance > 0.25 && distance < 0.55 && turn < scene.bounds(mark).right())
            return mark;
    }
    return std::nullopt;
}

} // namespace

ChartTip::ChartTip(const ChartScene& scene, ChartMark mark)
    : m_scene(scene)
    , m_mark(mark)
{
    const Chart& chart = scene.chart();
    const ChartSeries& series = chart.series[mark.series];
    const QPointF point = scene.point(mark);
    QStringList names{chart.isGrouped() ? ChartWords::label(series.name) : QString()};
    if (chart.axis == Chart::Axis::Number && chart.kind != ChartKind::Histogram)
        m_rows.append({ChartWords::line(chart.xColumn), ChartWords::place(chart, point.x())});
    else
        names.prepend((chart.period == Period::Week ? tr("Week of %1") : u"%1"_s)
                .arg(ChartWords::place(chart, point.x())));
    names.removeAll(QString());
    m_heading = names.join(u" · "_s);

    // Where each series is a column, the measure is of that one alone.
    Chart own = chart;
    if (chart.yColumns.size() > 1)
        own.yColumns = {series.name.text};
    if (chart.kind == ChartKind::Box)
        describeBox(series.boxes[mark.point]);
    else
        m_rows.append({ChartWords::measure(own), ChartWords::number(point.y())});
    if (chart.kind == ChartKind::Pie)
        m_rows.append({tr("Share"), ChartWords::share(scene.bounds(mark).width())});
}

void ChartTip::describeBox(const ChartBox& box)
{
    const std::array names = {tr("Lower whisker"), tr("First quartile"), tr("Median"),
        tr("Third quartile"), tr("Upper whisker")};
    for (size_t index = 0; index < names.size(); ++index)
        m_rows.prepend({names.at(index), ChartWords::number(box.five.at(index))});
    m_rows.append({tr("Rows"), QLocale().toString(box.count)});
    m_rows.append({tr("Outliers"), QLocale().toString(box.outlierCount)});
}

std::optional<ChartMark> ChartTip::markAt(
    const ChartScene& scene, const ChartFrame& frame, QPointF pixel)
{
    const ChartKind kind = scene.chart().kind;
    if (kind == ChartKind::Pie)
        return sliceAt(scene, frame.area(), pixel);
    const bool onLabel = scene.isHorizontal() && pixel.y() >= frame.area().top()
        && pixel.y() <= frame.area().bottom();
    if (!frame.area().contains(pixel) && !onLabel)
        return std::nullopt;

    // Except among scattered points, the place along x decides and the value only breaks ties.
    const double valueWeight = kind == ChartKind::Scatter ? 1
        : kind == ChartKind::Line                         ? 0.1
                                                          : 0.001;
    double nearest = kind == ChartKind::Scatter ? pointerReach : frame.area().width();
    std::optional<ChartMark> found;
    for (const ChartMark mark : scene.marks()) {
        const QRectF bounds = frame.toPixels(scene.bounds(mark));
        const double dx = std::max({bounds.left() - pixel.x(), pixel.x() - bounds.right(), 0.0});
        const double dy = std::max({bounds.top() - pixel.y(), pixel.y() - bounds.bottom(), 0.0});
        const double distance = scene.isHorizontal() ? dy : std::hypot(dx, dy * valueWeight);
        if (distance < nearest) {
            nearest = distance;
            found = mark;
        }
    }
    return found;
}

QString ChartTip::text() const
{
    QStringList lines;
    if (!m_heading.isEmpty())
        lines.append(m_heading);
    for (const auto& [name, value] : m_rows)
        lines.append(u"%1: %2"_s.arg(name, value));
    return lines.join(u'\n');
}

void ChartTip::highlight(QPainter& painter, const ChartFrame& frame) const
{
    const ChartKind kind = m_scene.chart().kind;
    const QRectF area = frame.area();
    const QRectF data = m_scene.bounds(m_mark);
    const QPointF at = frame.anchor(m_mark);
    const QColor color = m_scene.color(m_scene.entryOf(m_mark));
    if (kind == ChartKind::Pie) {
        constexpr double fullTurn = 360 * 16;
        painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(area.adjusted(-1, -1, 1, 1), qRound((0.25 - data.left()) * fullTurn),
            qRound(-data.width() * fullTurn));
    } else if (kind == ChartKind::Line || kind == ChartKind::Scatter) {
        if (kind == ChartKind::Line)
            painter.fillRect(QRectF(std::round(at.x()), area.top(), 1, area.height()),
                theme::color(Color::Line));
        painter.setPen(QPen(theme::color(Color::Background), 2));
        painter.setBrush(color);
        painter.drawEllipse(at, 5.5, 5.5);
    } else {
        const QRectF range = m_scene.range();
        const QRectF band(data.left(), range.top(), data.width(), range.height());
        painter.fillRect(frame.toPixels(band).intersected(area), theme::color(Color::Hover));
    }
}

void ChartTip::paint(QPainter& painter, const ChartFrame& frame, const QRectF& room) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    highlight(painter, frame);

    const QFontMetricsF plain(theme::font(TextRole::Small));
    const QFontMetricsF strong(theme::font(TextRole::SmallStrong));
    const double line = std::ceil(plain.height()) + 2;
    const double pad = theme::spaceS;
    double width = strong.horizontalAdvance(m_heading);
    for (const auto& [name, value] : m_rows)
        width = std::max(
            width, plain.horizontalAdvance(name) + theme::spaceM + strong.horizontalAdvance(value));
    width = std::min(std::ceil(width) + 1, room.width() - (2 * pad));
    const double lines = double(m_rows.size()) + (m_heading.isEmpty() ? 0 : 1);
    QRectF box(0, 0, width + (2 * pad), (lines * line) + pad + 2);

    // Beside the mark and above the axis, so that it covers neither.
    const QPointF at = frame.anchor(m_mark);
    const bool upright = !m_scene.isHorizontal() && m_scene.chart().kind != ChartKind::Pie;
    const double gap = 12 + (upright ? frame.toPixels(m_scene.bounds(m_mark)).width() / 2 : 0);
    const double left
        = at.x() + gap + box.width() <= room.right() ? at.x() + gap : at.x() - gap - box.width();
    const double top = std::min(at.y() - (box.height() / 2), frame.area().bottom() - box.height());
    box.moveTo(std::round(std::max(room.left(), left)), std::round(std::max(room.top(), top)));
    theme::paintRounded(
        painter, box, theme::radiusS, theme::color(Color::Panel), theme::color(Color::Line));

    QRectF row(box.left() + pad, box.top() + 5, width, line);
    const auto write = [&](const QString& text, bool bold, Qt::Alignment side, double space) {
        painter.setFont(theme::font(bold ? TextRole::SmallStrong : TextRole::Small));
        painter.setPen(theme::color(bold ? Color::Text : Color::Muted));
        painter.drawText(row, int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
            (bold ? strong : plain).elidedText(text, Qt::ElideRight, space));
    };
    if (!m_heading.isEmpty()) {
        write(m_heading, true, Qt::AlignLeft, width);
        row.translate(0, line);
    }
    for (const auto& [name, value] : m_rows) {
        write(name, false, Qt::AlignLeft, width - strong.horizontalAdvance(value) - pad);
        write(value, true, Qt::AlignRight, width);
        row.translate(0, line);
    }
    painter.restore();
}

} // namespace assay
