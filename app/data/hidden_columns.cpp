#include "data/hidden_columns.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QJsonArray entriesAt(const QJsonArray& entries, const QList<int>& positions)
{
    QJsonArray chosen;
    for (const int position : entries.isEmpty() ? QList<int>() : positions)
        chosen.append(entries.at(position));
    return chosen;
}

} // namespace

QStringList columnNames(const Table& table)
{
    QStringList names;
    for (const Column& column : table.columns)
        names.append(column.name);
    return names;
}

QStringList hiddenColumnsIn(const Table& table)
{
    if (table.hiddenColumns.isEmpty())
        return {};
    const QSet<QString> hidden(table.hiddenColumns.begin(), table.hiddenColumns.end());
    QStringList names = columnNames(table);
    names.removeIf([&](const QString& name) { return !hidden.contains(name); });
    return names;
}

bool hasHiddenColumns(const Table& table)
{
    return !hiddenColumnsIn(table).isEmpty();
}

QList<int> visibleColumns(const Table& table)
{
    const QSet<QString> hidden(table.hiddenColumns.begin(), table.hiddenColumns.end());
    QList<int> positions;
    for (int position = 0; position < table.columns.size(); ++position) {
        if (!hidden.contains(table.columns[position].name))
            positions.append(position);
    }
    return positions;
}

QString familyOf(const Table& table)
{
    return table.family.isEmpty() && table.origin != Origin::Derived ? table.fileId : table.family;
}

Table withoutHiddenColumns(const Table& table)
{
    // Even a hidden column that the source has lost may be quoted in a line that was set aside.
    if (table.hiddenColumns.isEmpty())
        return table;
    // Built up and not pared down, so that a field added to Table later starts out withheld.
    Table reduced{.name = table.name,
        .fileId = table.fileId,
        .rowCount = table.rowCount,
        .skippedCount = table.skippedCount,
        .formerNames = table.formerNames};
    const QList<int> visible = visibleColumns(table);
    for (const int position : visible)
        reduced.columns.append(table.columns[position]);
    for (const QJsonValue row : table.rows)
        reduced.rows.append(entriesAt(row.toArray(), visible));
    for (const Notice& notice : table.notices)
        reduced.notices.append({notice.kind});
    for (const SkippedLines& lines : table.skipped)
        reduced.skipped.append({lines.first, lines.last, lines.reason});
    if (!table.profile.isEmpty()) {
        for (const QString& key : {u"columns"_s, u"troubles"_s})
            reduced.profile[key] = entriesAt(table.profile[key].toArray(), visible);
    }
    return reduced;
}

QList<Table> withoutHiddenColumns(const QList<Table>& tables)
{
    QList<Table> reduced;
    for (const Table& table : tables) {
        if (Table each = withoutHiddenColumns(table); !each.columns.isEmpty())
            reduced.append(std::move(each));
    }
    return reduced;
}

} // namespace assay
