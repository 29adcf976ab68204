#pragma once

#include "agent/gate/disclosure.h"
#include "data/table.h"

namespace assay {

/// From this many columns on, a table is described by its first few and Claude looks up the rest.
inline constexpr qsizetype wideTableColumns = 400;

/// A table as Claude gets to know it, in about `budget` characters at most, and then the lines that
/// were set aside. Hidden columns are left out and secrets masked.
QString summariseTable(const Table& whole, qsizetype budget, const Disclosure& disclosure = {});

/// The answer to the find_columns tool.
QString findColumns(const QList<Table>& whole, const QString& query, qsizetype offset,
    const Disclosure& disclosure = {});

} // namespace assay
