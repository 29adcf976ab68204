#pragma once

#include "execution/kernel.h"

namespace assay {

/// Equal for two runs of a step that a reader would call the same. Parallel sums and group order
/// vary between runs, so fractions count to nine digits, and lines and rows in any order.
QString fingerprintOf(const StepRequest& request, const StepResult& result);

} // namespace assay
