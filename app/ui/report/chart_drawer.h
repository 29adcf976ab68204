#pragma once

#include "report/export.h"

namespace assay {

/// A ChartDrawer.
ChartPicture drawChartOnWhite(const QJsonObject& description);

} // namespace assay
