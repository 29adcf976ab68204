#include "agent/gate/table_summary.h"

#include "core/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype sampleRowCount = 5;
constexpr qsizetype sampleCellLength = 60;
constexpr qsizetype columnsOfWideTable = 30;
constexpr qsizetype columnsPerLookup = 40;
/// About what fits the Standard profile as a DataFrame, with room to work on it.
constexpr qint64 largeTableCells = 10'000'000;

/// As JSON, so that a value cannot pass for anything but a value.
QString literal(const QJsonValue& value, qsizetype length = sampleCellLength)
{
    const QJsonValue bounded = value.isString() ? shortened(value.toString(), length) : value;
    const QByteArray array = QJsonDocument(QJsonArray{bounded}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1, array.size() - 2));
}

QString briefColumn(const Column& column)
{
    QString line = literal(column.name, 300) + u' ' + columnTypeName(column.type);
    if (!column.description.isEmpty())
        line += u" (the user's description: %1)"_s.arg(literal(column.description, 600));
    return line;
}

QString fullColumn(const Column& column)
{
    QString line = briefColumn(column);
    if (column.missing > 0)
        line += u", %1 missing"_s.arg(column.missing);
    if (!column.min.isNull() && !column.min.isUndefined())
        line += u", from %1 to %2"_s.arg(literal(column.min), literal(column.max));
    QStringList values;
    for (const QString& value : column.values)
        values.append(literal(value));
    if (!values.isEmpty())
        line += u", values "_s + values.join(u' ');
    return line;
}

/// Of a wide table, the first few and those that the user has described.
QList<Column> columnsToList(const Table& table)
{
    if (table.columns.size() < wideTableColumns)
        return table.columns;
    QList<Column> columns = table.columns.first(columnsOfWideTable);
    std::ranges::copy_if(table.columns.sliced(columnsOfWideTable), std::back_inserter(columns),
        [](const Column& column) { return !column.description.isEmpty(); });
    return columns;
}

QString columnList(const Table& table, qsizetype budget)
{
    const QList<Column> columns = columnsToList(table);
    QString list;
    for (const Column& column : columns)
        list += u"- "_s + fullColumn(column) + u'\n';
    qsizetype listed = columns.size();
    if (list.size() > budget) {
        list.clear();
        for (listed = 0; listed < columns.size() && list.size() < budget; ++listed)
            list += u"- "_s + briefColumn(columns[listed]) + u'\n';
        list += u"Missing counts and ranges are left out; find_columns has them.\n"_s;
    }
    if (listed < table.columns.size())
        list += u"%1 more columns are not listed. Look them up with find_columns.\n"_s.arg(
            table.columns.size() - listed);
    return list;
}

QString sampleRows(const Table& table, qsizetype budget)
{
    QString rows;
    for (qsizetype i = 0; i < std::min(table.rows.size(), sampleRowCount); ++i) {
        QStringList cells;
        for (const QJsonValue cell : table.rows[i].toArray())
            cells.append(literal(cell));
        const QString row = u"[%1]\n"_s.arg(cells.join(u", "));
        if (rows.size() + row.size() > budget)
            break;
        rows += row;
    }
    return rows.isEmpty() ? rows : u"First rows:\n"_s + rows;
}

} // namespace

QString summariseTable(const Table& table, qsizetype budget)
{
    QString summary = u"Table %1: %2 rows, %3 columns."_s.arg(literal(table.name, 300),
        QString::number(table.rowCount), QString::number(table.columns.size()));
    if (table.rowCount * table.columns.size() > largeTableCells)
        summary += u" Large: use sql, not load."_s;
    summary += u'\n';
    for (const Notice& notice : table.notices.mid(0, 8))
        summary += u"Import notice: %1\n"_s.arg(literal(notice.message(), 300));
    summary += columnList(table, std::max<qsizetype>(budget - summary.size(), 0));
    if (table.columns.size() < wideTableColumns)
        summary += sampleRows(table, std::min<qsizetype>(budget - summary.size(), 3000));
    return summary;
}

QString findColumns(const QList<Table>& tables, const QString& query, qsizetype offset)
{
    static const QRegularExpression separators(u"[\\s,]+"_s);
    const QStringList words = query.split(separators, Qt::SkipEmptyParts).mid(0, 20);
    struct Match {
        qsizetype score;
        const Table* table;
        const Column* column;
    };
    QList<Match> matches;
    for (const Table& table : tables) {
        for (const Column& column : table.columns) {
            const qsizetype found = std::ranges::count_if(words, [&](const QString& word) {
                return column.name.contains(word, Qt::CaseInsensitive)
                    || column.description.contains(word, Qt::CaseInsensitive);
            });
            const bool exact = column.name.compare(query.trimmed(), Qt::CaseInsensitive) == 0;
            if (found > 0 || words.isEmpty())
                matches.append({found + (exact ? 1 : 0), &table, &column});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);

    offset = std::clamp<qsizetype>(offset, 0, matches.size());
    const QList<Match> page = matches.mid(offset, columnsPerLookup);
    QString answer = u"%1 columns match.\n"_s.arg(matches.size());
    for (const Match& match : page)
        answer += u"- in %1: %2\n"_s.arg(
            match.table->name, shortened(fullColumn(*match.column), 1000));
    if (offset + page.size() < matches.size())
        answer += u"For more, call again with offset %1."_s.arg(offset + page.size());
    return answer;
}

} // namespace assay
