#include "ui/theme/flat_style.h"

#include "ui/theme/icons.h"
#include "ui/theme/painting.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>
#include <qdrawutil.h>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

using theme::color;
using theme::paintRounded;

constexpr int controlHeight = 30;
constexpr int shortestThumb = 32;

bool hasState(const QStyleOption& option, QStyle::State flags)
{
    return (option.state & flags) == flags;
}

bool isHovered(const QStyleOption& option)
{
    return hasState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

QRect centredSquare(const QRect& rect, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
}

void paintChevron(QPainter& painter, const QRect& rect, int side, bool up = false)
{
    painter.save();
    painter.translate(QRectF(centredSquare(rect, side)).center());
    painter.scale(1, up ? -1 : 1);
    theme::icon(Icon::ChevronDown).paint(&painter, QRect(-side / 2, -side / 2, side, side));
    painter.restore();
}

void paintField(QPainter& painter, const QStyleOption& option)
{
    const bool enabled = hasState(option, QStyle::State_Enabled);
    paintRounded(painter, option.rect, theme::radiusM,
        color(enabled ? Color::Background : Color::Panel),
        color(hasState(option, QStyle::State_HasFocus) ? Color::Accent : Color::Line));
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool outlined)
{
    if (outlined)
        paintRounded(
            painter, option.rect, theme::radiusM, color(Color::Background), color(Color::Line));
    if (option.state & (QStyle::State_Sunken | QStyle::State_On))
        paintRounded(painter, option.rect, theme::radiusM, color(Color::Line));
    else if (isHovered(option))
        paintRounded(painter, option.rect, theme::radiusM, color(Color::Hover));
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool round)
{
    const QRect box = centredSquare(option.rect, 16);
    const int radius = round ? 8 : 4;
    painter.save();
    painter.setOpacity(hasState(option, QStyle::State_Enabled) ? 1 : 0.5);
    if (!hasState(option, QStyle::State_On)) {
        paintRounded(painter, box, radius, color(Color::Background), color(Color::Muted));
    } else {
        paintRounded(painter, box, radius, color(Color::Accent));
        if (round)
            paintRounded(painter, centredSquare(box, 6), 3, color(Color::OnAccent));
        else
            theme::icon(Icon::Check, Color::OnAccent).paint(&painter, centredSquare(box, 14));
    }
    painter.restore();
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(
            item.rect.x(), item.rect.center().y(), item.rect.width(), 1, color(Color::Line));
        return;
    }
    if (hasState(item, QStyle::State_Selected | QStyle::State_Enabled))
        paintRounded(painter, item.rect, theme::radiusS, color(Color::AccentTint));

    QRect area = item.rect.adjusted(10, 0, -10, 0);
    const QRect mark = centredSquare({area.x(), area.y(), 16, area.height()}, 16);
    if (item.checked)
        theme::icon(Icon::Check, Color::Accent).paint(&painter, mark);
    else
        item.icon.paint(&painter, mark);
    if (item.menuHasCheckableItems || item.maxIconWidth > 0)
        area.setLeft(area.left() + 24);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        theme::icon(Icon::ChevronRight).paint(&painter, mark.translated(item.rect.width() - 32, 0));

    const int flags = Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextHideMnemonic;
    painter.save();
    painter.setFont(item.font);
    painter.setOpacity(hasState(item, QStyle::State_Enabled) ? 1 : 0.5);
    painter.setPen(color(Color::Text));
    painter.drawText(area, flags, item.text.section(u'\t', 0, 0));
    painter.setPen(color(Color::Muted));
    painter.drawText(area, flags | Qt::AlignRight, item.text.section(u'\t', 1));
    painter.restore();
}

void paintMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& item)
{
    painter.fillRect(item.rect, color(Color::Background));
    painter.fillRect(item.rect.x(), item.rect.bottom(), item.rect.width(), 1, color(Color::Line));
    if (hasState(item, QStyle::State_Selected))
        paintRounded(painter, item.rect.adjusted(0, 1, 0, -2), theme::radiusS, color(Color::Hover));
    painter.setPen(color(Color::Text));
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextHideMnemonic, item.text);
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab)
{
    const bool selected = hasState(tab, QStyle::State_Selected);
    const QRect area = tab.rect.adjusted(theme::spaceS, 0, -theme::spaceS, 0);
    painter.save();
    painter.setFont(theme::font(selected ? TextRole::Strong : TextRole::Body));
    painter.setPen(color(selected || isHovered(tab) ? Color::Text : Color::Muted));
    painter.drawText(tab.rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
    painter.restore();
    if (selected)
        painter.fillRect(area.x(), area.bottom() - 1, area.width(), 2, color(Color::Accent));
    if (hasState(tab, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        theme::paintFocusRing(painter, tab.rect.adjusted(0, 6, 0, -6), theme::radiusS);
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF track(bar.rect.x(), bar.rect.y() + (bar.rect.height() - 3) / 2.0, bar.rect.width(), 3);
    const qreal span = qreal(bar.maximum) - bar.minimum;
    paintRounded(painter, track, 1.5, color(span > 0 ? Color::Line : Color::Selection));
    if (span > 0 && bar.progress > bar.minimum) {
        track.setWidth(track.width() * (qreal(bar.progress) - bar.minimum) / span);
        paintRounded(painter, track, 1.5, color(Color::Accent));
    }
}

/// A scroll bar without arrows: the groove is all of it.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 total = qMax<qint64>(1, qint64(bar.maximum) - bar.minimum + bar.pageStep);
    const int thumb = qMin(length, qMax(shortestThumb, int(qint64(length) * bar.pageStep / total)));
    const int start = QStyle::sliderPositionFromValue(
        bar.minimum, bar.maximum, bar.sliderPosition, length - thumb, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return QStyle::visualRect(bar.direction, bar.rect,
            horizontal ? QRect(from, 0, size, bar.rect.height())
                       : QRect(0, from, bar.rect.width(), size));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, thumb);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

void paintScrollBar(QPainter& painter, const QStyleOptionSlider& bar)
{
    if (bar.maximum <= bar.minimum)
        return;
    QColor thumb = color(Color::Muted);
    thumb.setAlpha(isHovered(bar) || hasState(bar, QStyle::State_Sunken) ? 170 : 85);
    paintRounded(
        painter, scrollBarPart(bar, QStyle::SC_ScrollBarSlider).adjusted(2, 2, -2, -2), 3, thumb);
}

bool isInsideField(const QWidget* widget)
{
    const QWidget* parent = widget ? widget->parentWidget() : nullptr;
    return qobject_cast<const QComboBox*>(parent) || qobject_cast<const QAbstractSpinBox*>(parent);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle(u"Fusion"_s)
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
    QPainter* painter, const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return paintButtonPanel(*painter, *option, element == PE_PanelButtonCommand);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        else if (!isInsideField(widget))
            painter->fillRect(option->rect, option->palette.base());
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        if (hasState(*option, State_KeyboardFocusChange))
            paintRounded(*painter, option->rect, 4, {}, color(Color::Accent));
        return;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(
            option->rect, color(element == PE_PanelMenu ? Color::Background : Color::Panel));
        [[fallthrough]];
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameTabWidget:
        return qDrawPlainRect(painter, option->rect, color(Color::Line));
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
    const QWidget* widget) const
{
    const QRect rect = option->rect;
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_MenuItem && item) {
        paintMenuItem(*painter, *item);
    } else if (element == CE_MenuBarItem && item) {
        paintMenuBarItem(*painter, *item);
    } else if (element == CE_TabBarTab && tab) {
        paintTab(*painter, *tab);
    } else if (element == CE_ProgressBar && bar) {
        paintProgress(*painter, *bar);
    } else if (element == CE_Splitter) {
        painter->fillRect(rect, color(Color::Line));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea
        || element == CE_MenuBarEmptyArea) {
        painter->fillRect(
            rect, color(element == CE_MenuBarEmptyArea ? Color::Background : Color::Panel));
        painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, color(Color::Line));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
    QPainter* painter, const QWidget* widget) const
{
    const auto part
        = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && slider) {
        paintScrollBar(*painter, *slider);
    } else if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_ComboBoxArrow).translated(-3, 0), 14);
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_SpinBoxUp).translated(-3, 2), 12, true);
        paintChevron(*painter, part(SC_SpinBoxDown).translated(-3, -2), 12);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
    SubControl part, const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && slider)
        return scrollBarPart(*slider, part);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField)
        || (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return visualRect(option->direction, option->rect, option->rect.adjusted(8, 2, -24, -2));
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect FlatStyle::subElementRect(
    SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return rect.adjusted(7, 0, -7, 0);
    if (element == SE_ItemViewItemText && widget && widget->window()->windowType() == Qt::Popup)
        return rect.adjusted(6, 0, 0, 0);
    return rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
    const QSize& contents, const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 14, qMax(controlHeight, size.height())};
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (item && item->menuItemType == QStyleOptionMenuItem::Separator)
            return {size.width(), 9};
        return {size.width() + 12, qMax(28, size.height())};
    }
    case CT_ItemViewItem:
        return {size.width(), qMax(24, size.height())};
    case CT_TabBarTab:
        return {option->fontMetrics.horizontalAdvance(u'x') / 2 + contents.width(),
            theme::headerHeight - 1};
    case CT_ProgressBar:
        return {size.width(), 3};
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(
    PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ScrollBarSliderMin:
        return shortestThumb;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return theme::spaceXs;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_TabBarTabHSpace:
        return 16;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return theme::spaceS;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(
    StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Table_GridLineColor:
        return int(color(Color::Line).rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace assay
