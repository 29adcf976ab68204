#pragma once

#include "data/table.h"

namespace assay {

/// A table's columns by what they are good for, the most promising first. It is judged from the
/// names, types, ranges and first rows, so it costs nothing however long the table is.
struct ColumnRoles {
    explicit ColumnRoles(const Table& table);

    QStringList measures; ///< Numbers that vary, and are no identifier or year.
    QStringList counters; ///< Whole numbers that count the rows, without saying so in their name.
    QStringList times; ///< Dates, then years.
    QStringList categories;
};

/// Whether the name suggests amounts that can be added up, unlike prices or ratings.
bool addsUp(const QString& column);

bool isNumeric(const Column& column);

} // namespace assay
