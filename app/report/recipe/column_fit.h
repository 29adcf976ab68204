#pragma once

#include "core/result.h"
#include "data/table.h"

#include <optional>

namespace assay {

/// By the name that a recipe expects, the column of the new file that takes its place and its type.
/// An empty name goes on with the file as it is.
using ColumnMap = QMap<QString, QString>;

/// A column that is missing from the new file, or has another type there.
struct Mismatch {
    QString table;
    Column expected;
    std::optional<ColumnType> found;

    QString describe() const;
};

struct ColumnFit {
    QList<Mismatch> mismatches;
    /// The `type.` and `rename.` options under which the file reads as expected.
    ImportOptions options;
};

/// The options for a first reading of the new file: those that the user chose, and the style of
/// numbers and dates, which a month with other values might not reveal. None for another format.
ImportOptions optionsToCarry(const Table& expected, const QString& newPath);

/// `read` is that first reading. Fails when the map names a column that either side lacks.
Result<ColumnFit> fitColumns(const Table& expected, const Table& read, const ColumnMap& map);

} // namespace assay
