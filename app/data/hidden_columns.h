#pragma once

#include "data/table.h"

namespace assay {

QStringList columnNames(const Table& table);
/// Those of Table::hiddenColumns that it has at present, in its own order.
QStringList hiddenColumnsIn(const Table& table);
bool hasHiddenColumns(const Table& table);
/// The positions of the columns that are not hidden.
QList<int> visibleColumns(const Table& table);

/// What a table has in common with the views saved from it. Empty for one that comes from a step's
/// result, of whose columns nothing is known.
QString familyOf(const Table& table);

/// The table with no trace of its hidden columns. Notices and set-aside lines can quote any
/// column, so they lose their text.
Table withoutHiddenColumns(const Table& table);
/// Leaves out a table whose columns are all hidden.
QList<Table> withoutHiddenColumns(const QList<Table>& tables);

} // namespace assay
