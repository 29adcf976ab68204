#include "ui/widgets/button.h"

#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScreen>

namespace assay {

namespace {

constexpr int glyphSpace = 20;
constexpr int chevronSpace = 15;

QFont buttonFont(Button::Role role)
{
    if (role == Button::Role::Primary)
        return theme::font(TextRole::Strong);
    QFont font = theme::font(role == Button::Role::Outlined ? TextRole::Body : TextRole::Small);
    font.setUnderline(role == Button::Role::Link);
    return font;
}

Color buttonColor(Button::Role role)
{
    switch (role) {
    case Button::Role::Primary:
        return Color::OnAccent;
    case Button::Role::Outlined:
        return Color::Text;
    case Button::Role::Quiet:
        return Color::Muted;
    case Button::Role::Link:
        break;
    }
    return Color::Accent;
}

} // namespace

Button::Button(const QString& text, Role role, QWidget* parent)
    : QPushButton(text, parent)
    , m_role(role)
    , m_color(buttonColor(role))
{
    setShortcut({});
    setFont(buttonFont(role));
    setAttribute(Qt::WA_Hover);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &Button::openMenu);
}

Button::Button(Icon icon, const QString& name, QWidget* parent)
    : Button(QString(), Role::Quiet, parent)
{
    m_glyph = icon;
    setAccessibleName(name);
    setToolTip(plainToolTip(name));
}

void Button::setGlyph(std::optional<Icon> icon)
{
    m_glyph = icon;
    updateGeometry();
    update();
}

void Button::setText(const QString& text)
{
    QPushButton::setText(text);
    setShortcut({});
}

void Button::setColor(Color color)
{
    m_color = color;
    update();
}

void Button::setLeftAligned(bool leftAligned)
{
    m_leftAligned = leftAligned;
    setSizePolicy(leftAligned ? QSizePolicy::Preferred : QSizePolicy::Maximum, QSizePolicy::Fixed);
    update();
}

void Button::setMenu(QMenu* menu)
{
    m_menu = menu;
    updateGeometry();
    update();
}

int Button::padding() const
{
    switch (m_role) {
    case Role::Primary:
        return 14;
    case Role::Outlined:
        return 10;
    case Role::Quiet:
        return 6;
    case Role::Link:
        break;
    }
    return 3;
}

int Button::decorationWidth() const
{
    return (m_glyph ? glyphSpace : 0) + (m_menu ? chevronSpace : 0);
}

QSize Button::sizeHint() const
{
    if (text().isEmpty())
        return {28, 28};
    const int line = fontMetrics().height();
    const bool boxed = m_role == Role::Primary || m_role == Role::Outlined;
    const int height = boxed ? qMax(30, line + 12) : line + (m_role == Role::Link ? 4 : 10);
    return {
        fontMetrics().horizontalAdvance(text()) + 1 + decorationWidth() + 2 * padding(), height};
}

QSize Button::minimumSizeHint() const
{
    const QSize size = sizeHint();
    return {qMin(size.width(), 80), size.height()};
}

void Button::paintSurface(QPainter& painter) const
{
    const int radius
        = m_role == Role::Primary || m_role == Role::Outlined ? theme::radiusM : theme::radiusS;
    if (m_role == Role::Primary)
        theme::paintRounded(painter, rect(), radius, theme::color(Color::Accent));
    else if (m_role == Role::Outlined)
        theme::paintRounded(
            painter, rect(), radius, theme::color(Color::Background), theme::color(Color::Line));

    const int emphasis = int(isEnabled() && underMouse()) + int(isDown() || isChecked());
    for (int layer = 0; layer < emphasis; ++layer)
        theme::paintRounded(painter, rect(), radius, theme::color(Color::Hover));

    if (!theme::hasKeyboardFocus(*this))
        return;
    if (m_role == Role::Primary)
        theme::paintFocusRing(painter, rect().adjusted(2, 2, -2, -2), radius - 2, Color::OnAccent);
    else
        theme::paintFocusRing(painter, rect(), radius);
}

void Button::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    paintSurface(painter);

    const auto paintIcon = [&](Icon shape, int x, int side) {
        theme::icon(shape, m_color).paint(&painter, {x, (height() - side) / 2, side, side});
    };
    if (text().isEmpty()) {
        if (m_glyph)
            paintIcon(*m_glyph, (width() - theme::iconSize) / 2, theme::iconSize);
        return;
    }

    const QString shown = fontMetrics().elidedText(
        text(), Qt::ElideRight, width() - 2 * padding() - decorationWidth());
    const int textWidth = fontMetrics().horizontalAdvance(shown);
    int x = m_leftAligned ? padding() : (width() - textWidth - decorationWidth()) / 2;
    if (m_glyph) {
        paintIcon(*m_glyph, x, 14);
        x += glyphSpace;
    }
    painter.setPen(theme::color(m_color));
    painter.drawText(
        QRect(x, 0, textWidth + 1, height()), Qt::AlignVCenter | Qt::TextSingleLine, shown);
    if (m_menu)
        paintIcon(Icon::ChevronDown, x + textWidth + 3, 12);
}

void Button::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter || (m_menu && event->key() == Qt::Key_Down))
        click();
    else
        QPushButton::keyPressEvent(event);
}

void Button::openMenu()
{
    if (!m_menu)
        return;
    QPoint position = mapToGlobal(QPoint(0, height() + 2));
    const int menuHeight = m_menu->sizeHint().height();
    if (position.y() + menuHeight > screen()->availableGeometry().bottom())
        position.ry() -= menuHeight + height() + 4;
    m_menu->popup(position);
}

} // namespace assay
