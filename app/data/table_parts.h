#pragma once

#include "data/table.h"

namespace assay {

/// The option that chooses among a table's `parts`: "sheet" or "member".
QString partOption(const Table& table);
/// Which of its `parts` the table holds. Empty when it holds them all.
QString partRead(const Table& table);
/// The member and the sheet that the options choose, as words for a table's name.
QStringList partsChosen(const ImportOptions& options);

} // namespace assay
