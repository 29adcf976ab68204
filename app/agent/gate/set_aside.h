#pragma once

#include "data/table.h"

namespace assay {

/// Tells Claude which lines of a table's source are not in it. Empty when all of them are.
QString setAsideNews(const Table& table);

} // namespace assay
