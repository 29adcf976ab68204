#pragma once

#include "reader/options.h"
#include "reader/value.h"

namespace assay::reader {

/// What a column's name and the user's choices say of it, before any cell is seen.
struct ColumnRules {
    std::string name; ///< Unique, whatever the case.
    bool isNamed = false;
    bool isRenamed = false;
    std::optional<Type> forced;
    Leeway leeway;
    int identifierDigits = 0; ///< From this many digits, its name makes a number an identifier.
    bool namesDottedCode = false; ///< A version or a network address.
    bool namesPlace = false;
};

/// Columns past the end of `names` have none.
std::vector<ColumnRules> makeRules(
    const std::vector<std::string>& names, std::size_t count, const Options& options);

} // namespace assay::reader
