#pragma once

#include "data/table.h"

#include <optional>

namespace assay {

enum class Trouble { None, Empty, Constant, Variants, AlmostUnique };

struct CommonValue {
    QJsonValue value;
    qint64 count = 0;
    bool cut = false; ///< Only the start of a long text, and an ellipsis.
};

/// What the data service found in a column. Values are JSON, as in a table's rows.
struct ColumnProfile {
    qint64 distinct = 0;
    /// The distinct count, quantiles, bars and common values come from a sample.
    bool estimated = false;
    QJsonValue mean;
    QJsonValue deviation;
    QJsonArray quantiles; ///< At 5, 25, 50, 75 and 95 percent. Empty for text and booleans.
    /// One more than there are bars. Only the last bar holds its upper edge.
    QJsonArray edges;
    QList<qint64> bars;
    QList<CommonValue> top;
    Trouble trouble = Trouble::None;
    QList<QStringList> variants; ///< Some groups of values that differ only by case or spaces.
    qint64 variantGroups = 0;
};

/// Absent until the table has been profiled.
std::optional<ColumnProfile> columnProfile(const Table& table, int column);
Trouble columnTrouble(const Table& table, int column);

struct DuplicateRows {
    qint64 count = 0; ///< Of the rows that repeat an earlier one.
    bool estimated = false;
};

DuplicateRows duplicateRows(const Table& table);

} // namespace assay
