#pragma once

#include "reader/layout.h"
#include "reader/plan.h"

#include <atomic>

namespace assay::reader {

/// How a pass is run. Only `isSheet` and `limitBytes` change its result.
struct Settings {
    bool isSheet = false; ///< The text was written from a spreadsheet's typed cells.
    std::int64_t limitBytes = 0; ///< If not 0, stop after about this much.
    std::size_t threads = 0; ///< 0 for one per core.
    std::size_t chunkBytes = 0; ///< 0 to suit the table's width.
    std::string instructionSet; ///< Empty for the fastest. "scalar" takes no short cuts at all.
};

/// What earlier passes learnt, over this file or others like it.
struct Knowledge {
    std::map<std::string, Evidence> columns;
    std::size_t width = 0;
    bool usesBackslashes = false;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Knowledge, columns, width, usesBackslashes)

/// All that the threads of a pass share. Nothing changes after it is made, but for the two flags.
struct Scheme {
    /// Reads the start of the file, and plans by what is known or else by the first rows.
    Scheme(Source& source, Options chosen, Knowledge earlier, Settings how);

    PlanContext planContext() const
    {
        return {markers, layout.dialect.separator, settings.isSheet};
    }

    Options options;
    Knowledge known;
    Settings settings;
    Markers markers;
    Layout layout;
    std::vector<ColumnRules> rules;
    std::vector<Readings> usualReadings; ///< 0 unless most of a column's first cells share one.
    Plan plan;

    /// Set once a cell has not fitted the plan, which makes the batches worthless.
    mutable std::atomic_bool isPlanBroken = false;
    /// Set on finding a `\"` that the first rows gave no sign of.
    mutable std::atomic_bool needsBackslashes = false;
};

} // namespace assay::reader
