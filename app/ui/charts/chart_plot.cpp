#include "ui/charts/chart_plot.h"

#include "ui/charts/chart_tip.h"
#include "ui/theme/painting.h"

#include <QPainter>
#include <qevent.h>

#include <algorithm>
#include <cmath>

namespace assay {
namespace {

constexpr double keyZoomFactor = 0.5;
constexpr double shortestDrag = 6;
constexpr qsizetype mostMarksDrawnLive = 1000;
/// Keeps the focus ring off the labels.
constexpr int plotInset = 4;

} // namespace

ChartPlot::ChartPlot(QWidget* parent)
    : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_settling.setSingleShot(true);
    m_settling.setInterval(80);
    connect(&m_settling, &QTimer::timeout, this, &ChartPlot::redraw);
}

void ChartPlot::setChart(const Chart& chart)
{
    setCurrent({});
    m_drag.reset();
    m_scene = ChartScene(chart);
    updateGeometry();
    redraw();
}

void ChartPlot::setDetail(const Chart& detail)
{
    setCurrent({});
    m_scene.setDetail(detail);
    redraw();
}

void ChartPlot::setTitles(const ChartTitles& titles)
{
    m_titles = titles;
    redraw();
}

void ChartPlot::setShown(int entry, bool shown)
{
    setCurrent({});
    m_scene.setShown(entry, shown);
    redraw();
}

ChartFrame ChartPlot::frame() const
{
    return {m_scene, m_titles, rect().adjusted(plotInset, plotInset, -plotInset, -plotInset)};
}

QSize ChartPlot::sizeHint() const
{
    return {theme::readingWidth, heightForWidth(theme::readingWidth)};
}

int ChartPlot::heightForWidth(int width) const
{
    return ChartFrame::fittingHeight(m_scene, width);
}

void ChartPlot::redraw()
{
    m_picture = {};
    update();
}

void ChartPlot::setCurrent(std::optional<ChartMark> mark)
{
    if (std::exchange(m_current, mark) == mark)
        return;
    // Setting it also tells a screen reader.
    setAccessibleDescription(mark ? ChartTip(m_scene, *mark).text() : QString());
    update();
}

void ChartPlot::zoomTo(const QRectF& range)
{
    setCurrent({});
    m_scene.zoomTo(range);
    redraw();
    emit zoomChanged();
}

void ChartPlot::resetZoom()
{
    if (m_scene.isZoomed())
        zoomTo(m_scene.whole());
}

void ChartPlot::zoomAround(QPointF fixed, double factor)
{
    const QRectF range = m_scene.range();
    zoomTo({fixed + ((range.topLeft() - fixed) * factor), range.size() * factor});
}

void ChartPlot::zoomBy(double factor)
{
    zoomAround(m_current ? m_scene.bounds(*m_current).center() : m_scene.range().center(), factor);
}

void ChartPlot::pan(QPointF pixels)
{
    const ChartFrame layout = frame();
    if (m_scene.isZoomed())
        zoomTo(m_scene.range().translated(layout.toData(pixels) - layout.toData({})));
}

QRectF ChartPlot::selection() const
{
    if (!m_drag || m_drag->pans)
        return {};
    const QRectF area = frame().area();
    QRectF chosen = QRectF(m_drag->start, m_drag->end).normalized();
    if (m_scene.isHorizontal())
        chosen = {area.left(), chosen.top(), area.width(), chosen.height()};
    else if (m_scene.chart().kind != ChartKind::Scatter)
        chosen = {chosen.left(), area.top(), chosen.width(), area.height()};
    chosen = chosen.intersected(area);
    return std::min(chosen.width(), chosen.height()) < shortestDrag ? QRectF() : chosen;
}

bool ChartPlot::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        redraw();
        break;
    case QEvent::Resize:
        // Thousands of marks are too slow to draw at each step of a drag, so the picture stretches.
        if (!m_picture.isNull() && m_scene.marks().size() > mostMarksDrawnLive)
            m_settling.start();
        else
            redraw();
        break;
    case QEvent::Leave:
    case QEvent::FocusOut:
        setCurrent({});
        break;
    case QEvent::MouseButtonDblClick:
        resetZoom();
        return true;
    case QEvent::ShortcutOverride:
        // Esc stops a turn elsewhere in the window.
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && m_scene.isZoomed())
            event->accept();
        break;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAround(frame().toData(gesture->position()), std::exp(-gesture->value()));
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ChartPlot::paintEvent(QPaintEvent*)
{
    if (m_scene.chart().series.isEmpty())
        return;
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(theme::color(Color::Background));
        QPainter painter(&m_picture);
        frame().paint(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(rect(), m_picture);
    if (const QRectF chosen = selection(); !chosen.isNull()) {
        QColor tint = theme::color(Color::Accent);
        tint.setAlphaF(0.12F);
        theme::paintRounded(painter, chosen.toRect(), 1, tint, theme::color(Color::Accent));
    } else if (m_current) {
        ChartTip(m_scene, *m_current).paint(painter, frame(), rect());
    }
    if (theme::hasKeyboardFocus(*this))
        theme::paintFocusRing(painter, rect(), theme::radiusS);
}

void ChartPlot::mousePressEvent(QMouseEvent* event)
{
    const bool pans
        = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->button() != Qt::RightButton && m_scene.chart().kind != ChartKind::Pie)
        m_drag = Drag{event->position(), event->position(), pans};
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return setCurrent(ChartTip::markAt(m_scene, frame(), event->position()));
    if (m_drag->pans)
        pan(m_drag->end - event->position());
    m_drag->end = event->position();
    update();
}

void ChartPlot::mouseReleaseEvent(QMouseEvent*)
{
    const QRectF chosen = selection();
    m_drag.reset();
    if (chosen.isNull())
        return update();
    const ChartFrame layout = frame();
    zoomTo(
        QRectF(layout.toData(chosen.topLeft()), layout.toData(chosen.bottomRight())).normalized());
}

void ChartPlot::wheelEvent(QWheelEvent* event)
{
    // The wheel alone scrolls the page that the chart is on.
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    zoomAround(frame().toData(event->position()), std::pow(0.8, event->angleDelta().y() / 120.0));
}

void ChartPlot::moveAlong(int steps)
{
    QList<ChartMark> marks = m_scene.marks();
    if (marks.isEmpty())
        return;
    const int series = m_current.value_or(marks.first()).series;
    marks.removeIf([series](ChartMark mark) { return mark.series != series; });
    const qsizetype from = m_current ? marks.indexOf(*m_current) : -1;
    setCurrent(marks[std::clamp<qsizetype>(from + steps, 0, marks.size() - 1)]);
}

void ChartPlot::moveAcross(int step)
{
    const QList<int>& shown = m_scene.shownSeries();
    if (!m_current || shown.size() < 2)
        return moveAlong(step);
    const qsizetype from = shown.indexOf(m_current->series);
    const double x = m_scene.point(*m_current).x();
    // The nearest mark of the next series that has one in view.
    const auto remoteness = [&](ChartMark mark) {
        const qsizetype ahead = (shown.indexOf(mark.series) - from) * step;
        return std::pair(
            (ahead + shown.size() - 1) % shown.size(), std::abs(m_scene.point(mark).x() - x));
    };
    const QList<ChartMark> marks = m_scene.marks();
    setCurrent(*std::min_element(marks.begin(), marks.end(),
        [&](ChartMark left, ChartMark right) { return remoteness(left) < remoteness(right); }));
}

bool ChartPlot::handleArrow(const QKeyEvent& event)
{
    const int key = event.key();
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!sideways && key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1 : -1;
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        pan((sideways ? QPointF(width(), 0) : QPointF(0, height())) * (step / 5.0));
    else if (sideways != m_scene.isHorizontal())
        moveAlong(step);
    else
        moveAcross(step);
    return true;
}

void ChartPlot::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        zoomBy(keyZoomFactor);
    else if (key == Qt::Key_Minus)
        zoomBy(1 / keyZoomFactor);
    else if (key == Qt::Key_0 || (key == Qt::Key_Escape && m_scene.isZoomed()))
        resetZoom();
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        moveAlong(key == Qt::Key_End ? Chart::mostPoints : -Chart::mostPoints);
    else if (!handleArrow(*event))
        QWidget::keyPressEvent(event);
}

} // namespace assay
