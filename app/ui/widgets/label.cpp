#include "ui/widgets/label.h"

#include "core/text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace assay {

Label::Label(const QString& text, TextRole role, Color color, QWidget* parent)
    : QLabel(parent)
    , m_color(color)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFont(theme::font(role));
    setText(text);
    recolor();
}

void Label::setColor(Color color)
{
    m_color = color;
    recolor();
}

void Label::setOverflow(Overflow overflow)
{
    m_overflow = overflow;
    setWordWrap(overflow == Overflow::Wrap);
    updateGeometry();
}

void Label::setSelectable(bool selectable)
{
    setTextInteractionFlags(selectable ? Qt::TextSelectableByMouse : Qt::NoTextInteraction);
}

QSize Label::minimumSizeHint() const
{
    const QSize size = QLabel::minimumSizeHint();
    // One long word must not widen the window.
    return m_overflow == Overflow::Grow ? size : QSize(qMin(size.width(), 24), size.height());
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        recolor();
    if (event->type() == QEvent::ToolTip && m_overflow == Overflow::Elide && toolTip().isEmpty()
        && sizeHint().width() > width()) {
        QToolTip::showText(
            static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    if (m_overflow != Overflow::Elide || sizeHint().width() <= width())
        return QLabel::paintEvent(event);
    QPainter painter(this);
    const QRect area = contentsRect();
    painter.drawText(area, int(alignment()) | Qt::TextSingleLine,
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, area.width()));
}

void Label::recolor()
{
    const QColor wanted = theme::color(m_color);
    QPalette colors = palette();
    if (testAttribute(Qt::WA_SetPalette)
        && colors.color(QPalette::Active, QPalette::WindowText) == wanted)
        return;
    colors.setColor(QPalette::WindowText, wanted);
    colors.setColor(QPalette::Text, wanted);
    setPalette(colors);
}

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    const auto space = text.size() < 60 ? "pre"_L1 : "pre-wrap"_L1;
    return u"<p style=\"white-space:%1\">%2</p>"_s.arg(
        space, shortened(text, 1000).toHtmlEscaped());
}

Label* smallParagraph(const QString& text, Color color)
{
    auto* label = new Label(text, TextRole::Small, color);
    label->setOverflow(Label::Overflow::Wrap);
    return label;
}

} // namespace assay
