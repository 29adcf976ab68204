#include "ui/charts/chart_frame.h"
#include "ui/charts/chart_series.h"
#include "ui/theme/tokens.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

/// Puts the side or the middle of the text that `alignment` names at the point.
void drawAligned(QPainter& painter, QPointF at, Qt::Alignment alignment, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(text);
    double x = at.x() - (width / 2);
    if (alignment & (Qt::AlignLeft | Qt::AlignRight))
        x = alignment & Qt::AlignLeft ? at.x() : at.x() - width;
    double baseline = at.y() + (metrics.capHeight() / 2);
    if (alignment & (Qt::AlignTop | Qt::AlignBottom))
        baseline
            = alignment & Qt::AlignTop ? at.y() + metrics.ascent() : at.y() - metrics.descent();
    painter.drawText(QPointF(std::round(x), std::round(baseline)), text);
}

void drawTurned(
    QPainter& painter, QPointF at, double degrees, Qt::Alignment alignment, const QString& text)
{
    painter.save();
    painter.translate(at);
    painter.rotate(degrees);
    drawAligned(painter, {}, alignment, text);
    painter.restore();
}

} // namespace

void ChartFrame::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(TextRole::Small));
    if (m_scene.chart().kind == ChartKind::Pie) {
        paintSeries(painter, m_scene, m_area);
        paintShares(painter);
    } else {
        paintGrid(painter);
        paintSeries(painter, m_scene, m_area);
        paintTicks(painter);
        paintTitles(painter);
        if (m_showsValues)
            paintValues(painter);
    }
    painter.restore();
}

void ChartFrame::paintGrid(QPainter& painter) const
{
    const QColor line = theme::color(Color::Line);
    const auto across = [&](double y, const QColor& color) {
        painter.fillRect(QRectF(m_area.left(), std::round(y), m_area.width(), 1), color);
    };
    const auto down = [&](double x, double from, double to) {
        painter.fillRect(QRectF(std::round(x), from, 1, to - from), line);
    };
    if (m_scene.isHorizontal()) {
        for (const ChartTick& tick : m_bottomTicks)
            down(toPixels(QPointF(0, tick.value)).x(), m_area.top(), m_area.bottom());
        if (m_scene.range().top() < 0)
            down(toPixels(QPointF()).x(), m_area.top(), m_area.bottom());
        return;
    }
    for (const ChartTick& tick : m_leftTicks)
        across(toPixels(QPointF(0, tick.value)).y(), line);
    across(m_area.bottom(), line);
    // QtCharts spaces boxes evenly, which would hide where one category ends.
    if (m_scene.chart().kind == ChartKind::Box && m_scene.shownSeries().size() > 1) {
        for (int place = int(std::floor(m_scene.range().left() + 1.5));
            place - 0.5 < m_scene.range().right(); ++place)
            down(toPixels(QPointF(place - 0.5, 0)).x(), m_area.top(), m_area.bottom());
    }
    const double top = m_scene.chart().kind == ChartKind::Scatter ? m_area.top() : m_area.bottom();
    for (const ChartTick& tick : m_bottomTicks)
        down(toPixels(QPointF(tick.value, 0)).x(), top, m_area.bottom() + 4);
}

void ChartFrame::paintTicks(QPainter& painter) const
{
    const bool horizontal = m_scene.isHorizontal();
    painter.setPen(theme::color(horizontal ? Color::Text : Color::Muted));
    for (const ChartTick& tick : m_leftTicks) {
        const QPointF at = toPixels(horizontal ? QPointF(tick.value, 0) : QPointF(0, tick.value));
        drawAligned(painter, {m_leftEdge, at.y()}, Qt::AlignRight, tick.text);
    }
    painter.setPen(theme::color(Color::Muted));
    for (const ChartTick& tick : m_bottomTicks) {
        const double x = toPixels(horizontal ? QPointF(0, tick.value) : QPointF(tick.value, 0)).x();
        const double half = m_metrics.horizontalAdvance(tick.text) / 2;
        if (m_slanted)
            drawTurned(painter, {x, m_area.bottom() + 10}, -45, Qt::AlignRight, tick.text);
        else
            drawAligned(painter, {std::min(x, m_room.right() - half), m_area.bottom() + 6},
                Qt::AlignTop, tick.text);
    }
}

void ChartFrame::paintTitles(QPainter& painter) const
{
    const bool horizontal = m_scene.isHorizontal();
    const auto fitted = [this](const QString& text, double length) {
        return m_metrics.elidedText(text, Qt::ElideRight, length);
    };
    painter.setPen(theme::color(Color::Muted));
    drawTurned(painter, {m_room.left(), std::round(m_area.center().y())}, -90, Qt::AlignTop,
        fitted(horizontal ? m_titles.x : m_titles.y, m_area.height()));
    drawAligned(painter, {m_area.center().x(), m_room.bottom()}, Qt::AlignBottom,
        fitted(horizontal ? m_titles.y : m_titles.x, m_area.width()));
}

void ChartFrame::paintValues(QPainter& painter) const
{
    painter.setPen(theme::color(Color::Text));
    if (m_scene.chart().isGrouped() || !m_scene.isHorizontal())
        painter.setFont(theme::font(TextRole::Caption));
    for (const ChartMark mark : m_scene.marks()) {
        const double value = m_scene.point(mark).y();
        const double outward = value < 0 ? -1 : 1;
        const QString text = ChartWords::shortNumber(value);
        if (m_scene.isHorizontal())
            drawAligned(painter, anchor(mark) + QPointF(6 * outward, 0),
                value < 0 ? Qt::AlignRight : Qt::AlignLeft, text);
        else
            drawAligned(painter, anchor(mark) - QPointF(0, 2 * outward),
                value < 0 ? Qt::AlignTop : Qt::AlignBottom, text);
    }
}

void ChartFrame::paintShares(QPainter& painter) const
{
    double total = 0;
    QRectF previous;
    painter.setPen(theme::color(Color::Text));
    for (const ChartMark mark : m_scene.marks()) {
        total += m_scene.point(mark).y();
        const double share = m_scene.bounds(mark).width();
        const QString text = ChartWords::share(share);
        const QPointF outward = (anchor(mark) - m_area.center()) / (m_area.width() * 0.39);
        QRectF label(0, 0, m_metrics.horizontalAdvance(text), m_line);
        const double radius = (m_area.width() / 2) + 4;
        label.moveCenter(m_area.center()
            + QPointF(outward.x() * (radius + (label.width() * 0.6)),
                outward.y() * (radius + (m_line * 0.6))));
        if (share < 0.01 || label.intersects(previous))
            continue;
        drawAligned(painter, label.center(), Qt::AlignCenter, text);
        previous = label;
    }
    painter.setFont(theme::font(TextRole::Title));
    drawAligned(painter, m_area.center(), Qt::AlignCenter, ChartWords::shortNumber(total));
}

} // namespace assay
