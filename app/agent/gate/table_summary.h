#pragma once

#include "data/table.h"

namespace assay {

/// From this many columns on, a table is described by its first few and Claude looks up the rest.
inline constexpr qsizetype wideTableColumns = 400;

/// A table as Claude gets to know it, in about `budget` characters at most.
QString summariseTable(const Table& table, qsizetype budget);

/// The answer to the find_columns tool.
QString findColumns(const QList<Table>& tables, const QString& query, qsizetype offset);

} // namespace assay
