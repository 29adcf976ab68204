#pragma once

#include "core/result.h"
#include "data/table.h"

namespace assay {

/// The table in an `imported`, `previewed` or `first_rows` message. It takes only what the service
/// may tell, and checks that each row has a value for each column, which the table's users rely on.
Result<Table> tableInMessage(const QJsonObject& message, const ImportOptions& options = {});

} // namespace assay
