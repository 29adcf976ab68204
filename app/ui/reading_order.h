#pragma once

#include <QWidgetList>

namespace assay {

/// The controls in `root` that Tab should stop at, in the order of its layouts. Qt's own order is
/// that of creation, which rows and cards that come and go would scramble.
QWidgetList tabStops(const QWidget& root);

} // namespace assay
