#include "data/table_message.h"

#include "data/data_service.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {

Result<Table> tableInMessage(const QJsonObject& message, const ImportOptions& options)
{
    const Table told = Table::fromJson(message);
    const qsizetype width = told.columns.size();
    const auto fits = [&](const QJsonValue& row) { return row.toArray().size() == width; };
    const bool needsLastRow = told.rowCount > 0 && message[u"type"] == u"imported"_s;
    if (width == 0 || !std::all_of(told.rows.begin(), told.rows.end(), fits)
        || ((needsLastRow || !told.lastRow.isEmpty()) && !fits(told.lastRow)))
        return failure(DataService::tr("The data service gave a malformed table."));
    return Table{.options = options,
        .rowCount = told.rowCount,
        .columns = told.columns,
        .rows = told.rows,
        .lastRow = told.lastRow,
        .notices = told.notices,
        .format = told.format,
        .used = told.used,
        .parts = told.parts,
        .skipped = told.skipped,
        .skippedCount = told.skippedCount};
}

} // namespace assay
