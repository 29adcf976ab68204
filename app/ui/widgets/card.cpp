#include "ui/widgets/card.h"

#include "ui/theme/painting.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

namespace assay {

/// Lies over the children and paints the corners out. A mask would leave jagged edges.
class Card::Rim : public QWidget {
public:
    using QWidget::QWidget;

    Color outline = Color::Line;
    Color backdrop = Color::Background;
    int radius = theme::radiusM;

    /// Keeps to the edge, so that content inside repaints and scrolls without it.
    void cover(const QRect& area)
    {
        setGeometry(area);
        setMask(QRegion(area) - area.adjusted(radius, 2, -radius, -2)
            - area.adjusted(2, radius, -2, -radius));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainterPath corners;
        corners.addRect(rect());
        corners.addRoundedRect(rect(), radius, radius);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(corners, theme::color(backdrop));
        theme::paintRounded(painter, rect(), radius, {}, theme::color(outline));
    }
};

Card::Card(QWidget* parent)
    : QWidget(parent)
{
    m_rim = new Rim(this);
    m_rim->setAttribute(Qt::WA_TransparentForMouseEvents);
    setContentsMargins(1, 1, 1, 1);
}

void Card::setFill(Color fill)
{
    m_fill = fill;
    update();
}

void Card::setOutline(Color outline)
{
    m_rim->outline = outline;
    update();
}

void Card::setBackdrop(Color backdrop)
{
    m_rim->backdrop = backdrop;
    update();
}

void Card::setRadius(int radius)
{
    m_rim->radius = radius;
    m_rim->cover(rect());
    update();
}

bool Card::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_rim
        && (type == QEvent::Resize || type == QEvent::ChildPolished
            || type == QEvent::LayoutRequest)) {
        m_rim->cover(rect());
        m_rim->raise();
    }
    return QWidget::event(event);
}

void Card::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), theme::color(m_fill));
}

} // namespace assay
