#pragma once

#include "reader/column_rules.h"
#include "reader/evidence.h"

namespace assay::reader {

/// How one column's cells become values.
struct ColumnPlan {
    Type type = Type::String;
    Readings reading = 0;
    int scale = 0;
    bool isZoned = false;
    bool hasNanoseconds = false;
    bool creditIsNegative = false;
    MarkerSet missing = 0;

    bool isNumeric() const { return (reading & reading::number) != 0; }
    /// Whether both give the same values for a column with these markers in it.
    bool agreesWith(ColumnPlan other, MarkerSet seen) const;
    bool operator==(const ColumnPlan&) const = default;
};

struct Plan {
    std::vector<ColumnPlan> columns;
    Json notices = Json::array();
    /// What settled the doubtful cells, or would have.
    Readings decimalMark = reading::point;
    std::optional<DateOrder> dateOrder;
    MarkerSet missingSeen = 0;
};

struct PlanContext {
    const Markers& markers;
    char separator;
    bool isSheet;
};

Plan makePlan(const std::vector<ColumnRules>& rules, const std::vector<Evidence>& evidence,
    const PlanContext& context);

} // namespace assay::reader
