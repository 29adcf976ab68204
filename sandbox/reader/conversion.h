#pragma once

#include "reader/plan.h"

namespace assay::reader {

/// The stored form of a value for any plan but text and Type::Decimal. Empty where the plan has no
/// exact form for it.
std::optional<Int128> storedWhole(const Value& value, const ColumnPlan& plan);

/// The same for Type::Decimal.
std::optional<double> storedReal(const Value& value, const ColumnPlan& plan);

} // namespace assay::reader
