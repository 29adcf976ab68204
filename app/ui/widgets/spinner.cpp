#include "ui/widgets/spinner.h"

#include "ui/theme/tokens.h"

#include <QPainter>

namespace assay {

Spinner::Spinner(QWidget* parent)
    : QWidget(parent)
{
    setFixedSize(14, 14);
    setAccessibleName(tr("Working"));
}

void Spinner::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(QPen(theme::color(Color::Line), 1.8));
    painter.drawEllipse(ring);
    painter.setPen(QPen(theme::color(Color::Accent), 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(ring, -m_degrees * 16, 110 * 16);
}

void Spinner::showEvent(QShowEvent*)
{
    m_timer.start(33, this);
}

void Spinner::hideEvent(QHideEvent*)
{
    m_timer.stop();
}

void Spinner::timerEvent(QTimerEvent*)
{
    m_degrees = (m_degrees + 12) % 360;
    update();
}

} // namespace assay
