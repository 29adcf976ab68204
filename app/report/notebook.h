#pragma once

#include "report/export.h"

namespace assay {

/// The archive of tables and helper code that is written beside a notebook or a script.
QString dataArchivePath(const QString& path);

/// A Jupyter notebook with its outputs. The document must hold its code.
void writeNotebook(const ExportJob& job, Callback<> done);
/// The same steps as a Python script.
void writeScript(const ExportJob& job, Callback<> done);

} // namespace assay
