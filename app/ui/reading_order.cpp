#include "ui/reading_order.h"

#include <QLayout>
#include <QWidget>

namespace assay {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem* item = layout.itemAt(i);
        if (item->widget())
            widgets.append(item->widget());
        else if (item->layout())
            addLaidOut(*item->layout(), widgets);
    }
}

QWidgetList childrenAsRead(const QWidget& parent)
{
    QWidgetList laidOut;
    if (parent.layout())
        addLaidOut(*parent.layout(), laidOut);
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return laidOut.contains(child); });
    std::ranges::stable_sort(
        others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

} // namespace

QWidgetList tabStops(const QWidget& root)
{
    QWidgetList stops;
    for (QWidget* child : childrenAsRead(root)) {
        if (child->isWindow() || !child->isVisible() || !child->isEnabled())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops.append(child);
        stops += tabStops(*child);
    }
    return stops;
}

} // namespace assay
