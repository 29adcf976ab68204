#pragma once

#include "report/recipe/comparison.h"

namespace assay {

/// The recipe as it was saved, to be read before it is run.
Document documentOf(const Recipe& recipe);

/// A finished rerun: its figures and tables before and after, and the old prose marked as such.
Document documentOf(
    const Recipe& recipe, const RerunResults& results, const Comparison& comparison, bool withCode);

} // namespace assay
