#pragma once

#include "ui/theme/tokens.h"

class QPainter;
class QWidget;

namespace assay::theme {

/// A rounded rectangle inside `rect`, with a line of one pixel when `outline` is valid.
void paintRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
    const QColor& outline = {});

void paintFocusRing(
    QPainter& painter, const QRectF& rect, qreal radius, Color color = Color::Accent);

/// True when the widget has the focus and the keyboard, not a click, put it there.
bool hasKeyboardFocus(const QWidget& widget);

} // namespace assay::theme
