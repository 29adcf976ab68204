#pragma once

#include "reader/markers.h"
#include "reader/refusal.h"
#include "reader/value.h"

namespace assay::reader {

/// All that decides a column's type. Cells may be added, and parts merged, in any order and any
/// number of times with the same result, which is why threads and chunk sizes change nothing.
struct Evidence {
    Readings readings = reading::any;
    Traits traits = 0;
    MarkerSet markers = 0;
    int wholeDigits = 0;
    std::array<int, 2> scales{}; ///< The most decimal places, by point and by comma.
    std::string unit;

    bool has(Traits wanted) const { return (traits & wanted) != 0; }
    bool isEmpty() const { return !has(trait::value) && markers == 0; }
    bool isPercent() const { return isListed(unit, "% ‰"); }
    /// A currency may be left out of some cells, but 5% beside 0.05 is another scale.
    bool hasMixedUnits() const
    {
        return has(trait::mixedUnits) || (isPercent() && has(trait::withoutUnit));
    }

    /// For every cell that is neither empty nor a marker.
    void addText(Text text);
    /// For those cells too, while any reading is left.
    void add(const Value& value);
    void merge(const Evidence& other);

private:
    void addUnit(Text seen);
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, readings, traits, markers, wholeDigits, scales, unit)

} // namespace assay::reader
