#pragma once

#include "report/export.h"

namespace assay {

/// In sentences: which of the user's data an export holds, also beyond what its pages show.
QStringList dataIncluded(const Document& document, ExportFormat format, bool withData);

} // namespace assay
