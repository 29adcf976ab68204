#include "ui/data/profile_bars.h"

#include "ui/theme/painting.h"
#include "ui/widgets/label.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int histogramHeight = 64;

} // namespace

ProfileBars::ProfileBars(Shape shape, QWidget* parent)
    : QWidget(parent)
    , m_shape(shape)
{
    setFont(theme::font(TextRole::Small));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

void ProfileBars::setBars(const QList<Bar>& bars)
{
    m_bars = bars;
    setCurrent(-1);
    setFixedHeight(m_shape == Shape::Histogram ? histogramHeight
                                               : int(bars.size()) * (fontMetrics().height() + 4));
    setVisible(!bars.isEmpty());
}

void ProfileBars::setActiveFilters(const QList<RowFilter>& filters)
{
    m_active = filters;
    update();
}

QRect ProfileBars::barArea(int index) const
{
    const int count = int(m_bars.size());
    if (m_shape == Shape::List)
        return {0, index * height() / count, width(), height() / count};
    const int left = index * width() / count;
    return {left, 0, (index + 1) * width() / count - left, height()};
}

int ProfileBars::barAt(const QPoint& position) const
{
    for (int index = 0; index < m_bars.size(); ++index) {
        if (barArea(index).contains(position))
            return index;
    }
    return -1;
}

QString ProfileBars::describe(int index) const
{
    return index < 0 ? QString() : tr("%1: %2").arg(m_bars[index].label, m_bars[index].amount);
}

void ProfileBars::setCurrent(int index)
{
    m_current = index;
    setAccessibleDescription(index < 0
            ? tr("Choose a bar with the arrow keys, and press Enter to show its rows.")
            : describe(index));
    update();
}

void ProfileBars::paintListed(QPainter& painter, int index, double share, bool dimmed) const
{
    const Bar& bar = m_bars[index];
    const QRect area = barArea(index).adjusted(0, 1, 0, -1);
    theme::paintRounded(painter,
        QRect(area.topLeft(), QSize(qMax(2, int(area.width() * share)), area.height())), 3,
        theme::color(dimmed ? Color::Hover : Color::AccentTint));
    QRect text = area.adjusted(6, 0, -6, 0);
    painter.setPen(theme::color(Color::Muted));
    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, bar.amount);
    text.setWidth(text.width() - fontMetrics().horizontalAdvance(bar.amount) - theme::spaceS);
    painter.setPen(theme::color(Color::Text));
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(bar.label, Qt::ElideRight, text.width()));
}

void ProfileBars::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    qint64 tallest = 1;
    bool anyActive = false;
    for (const Bar& bar : std::as_const(m_bars)) {
        tallest = qMax(tallest, bar.count);
        anyActive |= m_active.contains(bar.filter);
    }
    for (int index = 0; index < m_bars.size(); ++index) {
        const QRect area = barArea(index);
        const double share = double(m_bars[index].count) / double(tallest);
        const bool dimmed = anyActive && !m_active.contains(m_bars[index].filter);
        if (index == m_current)
            theme::paintRounded(painter, area, 3, theme::color(Color::Hover));
        if (m_shape == Shape::List) {
            paintListed(painter, index, share, dimmed);
        } else if (share > 0) {
            QColor color = theme::color(Color::Accent);
            color.setAlpha(dimmed ? 70 : 210);
            const int gap = qMin(area.height() - 2, int(area.height() * (1 - share)));
            theme::paintRounded(painter, area.adjusted(1, gap, -1, 0), 1.5, color);
        }
        if (index == m_current && theme::hasKeyboardFocus(*this))
            theme::paintFocusRing(painter, area, 3, Color::Text);
    }
    if (m_shape == Shape::Histogram)
        painter.fillRect(0, height() - 1, width(), 1, theme::color(Color::Line));
}

bool ProfileBars::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const int index = barAt(help->pos()); index >= 0)
            QToolTip::showText(
                help->globalPos(), plainToolTip(describe(index)), this, barArea(index));
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        setCurrent(-1);
    else if (event->type() == QEvent::FocusIn && !m_bars.isEmpty())
        setCurrent(qMax(0, m_current));
    return QWidget::event(event);
}

void ProfileBars::mouseMoveEvent(QMouseEvent* event)
{
    setCurrent(barAt(event->position().toPoint()));
}

void ProfileBars::mousePressEvent(QMouseEvent* event)
{
    const int index = barAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && index >= 0)
        emit chosen(RowFilter(m_bars[index].filter));
}

void ProfileBars::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool back = key == Qt::Key_Left || key == Qt::Key_Up;
    if (m_bars.isEmpty())
        return QWidget::keyPressEvent(event);
    if (back || key == Qt::Key_Right || key == Qt::Key_Down) {
        setCurrent(qBound(0, m_current + (back ? -1 : 1), int(m_bars.size()) - 1));
        QToolTip::showText(
            mapToGlobal(barArea(m_current).bottomLeft()), plainToolTip(describe(m_current)), this);
    } else if (m_current >= 0
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit chosen(RowFilter(m_bars[m_current].filter));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace assay
