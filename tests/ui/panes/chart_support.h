#pragma once

#include "ui/charts/chart_plot.h"

#include <QApplication>
#include <QImage>
#include <QMouseEvent>

namespace assay::test {

/// Moves the pointer there, and returns what the tip then says.
inline QString hoverOver(ChartPlot& plot, QPointF at)
{
    QMouseEvent move(QEvent::MouseMove, at, plot.mapToGlobal(at), Qt::NoButton, {}, {});
    QApplication::sendEvent(&plot, &move);
    return plot.accessibleDescription();
}

/// Without a tip.
inline QImage pictureOf(ChartPlot& plot)
{
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(&plot, &leave);
    return plot.grab().toImage().scaled(plot.size());
}

} // namespace assay::test
