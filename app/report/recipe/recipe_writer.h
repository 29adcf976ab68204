#pragma once

#include "report/export.h"

namespace assay {

/// The document must hold its code.
void writeRecipe(const ExportJob& job, Callback<> done);

} // namespace assay
