#pragma once

#include "agent/tracing/figure.h"
#include "ui/widgets/popover.h"

namespace assay {

/// Where a figure came from. Accepting it asks for its step or, without one, to compute it.
Popover* makeReceiptPopover(const Figure& figure, QWidget* parent);

} // namespace assay
