#pragma once

#include "execution/step_result.h"

namespace assay {

/// All that schema-only mode tells of a step. Every word comes from a list in this file; the only
/// thing taken from the sandbox is a line number, and only if `code` has such a line.
QString statusOnlyReport(const StepResult& result, const QString& code);

} // namespace assay
