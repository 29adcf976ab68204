#pragma once

#include "reader/options.h"
#include "reader/sample.h"

#include <span>

namespace assay::reader {

/// Where the data may end, as places among the last rows.
struct Footer {
    std::size_t firstTotal = 0; ///< From here to `firstNote`, rows that may be totals.
    std::size_t firstNote = 0;
};

Footer findFooter(std::span<const SampleRow> rows, const Shape& shape, const Options& options);

/// Whether a row that ends the file without a line end stops in the middle of a value.
bool isCutOff(const SampleRow& row, const Shape& shape, char quote);

/// Whether a cell is just "Total", "Subtotal" or the like.
bool isTotalLabel(Text cell);

/// What a numeric column's rows add up to.
struct ColumnSum {
    double sum = 0;
    std::int64_t count = 0;
    Readings mark = 0; ///< 0 for a column that is not numeric.
};

/// Whether a row that may be a total is one. A company can be called Total, so sums decide.
bool isTotal(const SampleRow& row, const Shape& shape, const std::vector<ColumnSum>& sums);

} // namespace assay::reader
