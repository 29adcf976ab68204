#pragma once

#include "reader/column_facts.h"
#include "reader/scheme.h"

namespace assay::reader {

/// Whether the values converted so far are those that all the evidence calls for.
bool holdsSoFar(const Scheme& scheme, const std::vector<ColumnFacts>& facts);

/// Refuses where a type that the user chose cannot hold a cell.
Json makeReport(const Scheme& scheme, const std::vector<ColumnFacts>& facts,
    const Findings& findings, std::int64_t rowCount, bool isPartial);

} // namespace assay::reader
