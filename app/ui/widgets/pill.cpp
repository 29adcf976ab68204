#include "ui/widgets/pill.h"

#include "ui/theme/icons.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace assay {

Pill::Pill(const QString& text, Tone tone, QWidget* parent)
    : QAbstractButton(parent)
    , m_tone(tone)
{
    setText(text);
    setFont(theme::font(TextRole::Small));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setClickable(false);
}

void Pill::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Pill::setDot(bool dot)
{
    m_dot = dot;
    updateGeometry();
    update();
}

void Pill::setClickable(bool clickable)
{
    m_clickable = clickable;
    setFocusPolicy(clickable ? Qt::TabFocus : Qt::NoFocus);
    setAttribute(Qt::WA_Hover, clickable);
    if (clickable)
        setCursor(Qt::PointingHandCursor);
    else
        unsetCursor();
    updateGeometry();
    update();
}

QMargins Pill::textMargins() const
{
    return {m_dot ? 24 : 10, 0, m_clickable ? 23 : 10, 0};
}

QSize Pill::sizeHint() const
{
    const QFontMetrics metrics = fontMetrics();
    return QSize(metrics.horizontalAdvance(text()) + 1, metrics.height() + 7)
        .grownBy(textMargins());
}

QSize Pill::minimumSizeHint() const
{
    const QSize size = sizeHint();
    return {qMin(size.width(), 100), size.height()};
}

bool Pill::hitButton(const QPoint& position) const
{
    return m_clickable && QAbstractButton::hitButton(position);
}

void Pill::paintEvent(QPaintEvent*)
{
    Color ink = Color::Muted;
    Color tint = Color::Hover;
    if (m_tone != Tone::Muted) {
        ink = m_tone == Tone::Accent ? Color::Accent : Color::Warning;
        tint = m_tone == Tone::Accent ? Color::AccentTint : Color::WarningTint;
    }

    QPainter painter(this);
    const qreal middle = height() / 2.0;
    theme::paintRounded(painter, rect(), middle, theme::color(tint));
    if (m_clickable && underMouse())
        theme::paintRounded(painter, rect(), middle, theme::color(Color::Hover));
    if (theme::hasKeyboardFocus(*this))
        theme::paintFocusRing(painter, rect(), middle, ink);
    if (m_dot)
        theme::paintRounded(painter, QRectF(11, middle - 4, 8, 8), 4, theme::color(ink));
    if (m_clickable)
        theme::icon(Icon::ChevronDown, ink)
            .paint(&painter, {width() - 20, (height() - 11) / 2, 12, 12});

    const QRect area = rect().marginsRemoved(textMargins());
    painter.setPen(theme::color(ink));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

} // namespace assay
