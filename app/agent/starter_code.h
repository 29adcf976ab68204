#pragma once

#include "agent/starters.h"

namespace assay {

/// The Python of a first step. For a large table it leaves the rows to DuckDB, and says which
/// figures come from a sample.
QString starterCode(const Table& table, const Starter& starter);

} // namespace assay
