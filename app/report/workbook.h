#pragma once

#include "report/export.h"

namespace assay {

/// An Excel workbook: a summary, a sheet for each table and chart, and the method.
void writeWorkbook(const ExportJob& job, Callback<> done);

} // namespace assay
