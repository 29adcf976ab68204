#include "agent/gate/table_summary.h"

#include "agent/gate/secrets.h"
#include "agent/gate/set_aside.h"
#include "core/text.h"
#include "data/hidden_columns.h"
#include "data/profile.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype sampleRowCount = 5;
constexpr qsizetype sampleCellLength = 60;
constexpr qsizetype commonValueCount = 3;
constexpr qsizetype columnsOfWideTable = 30;
constexpr qsizetype columnsPerLookup = 40;
/// About what fits the Standard profile as a DataFrame, with room to work on it.
constexpr qint64 largeTableCells = 10'000'000;

/// As JSON, so that a value cannot pass for anything but a value.
QString literal(const QJsonValue& value, qsizetype length = sampleCellLength)
{
    const QJsonValue bounded
        = value.isString() ? shortened(maskSecrets(value.toString()), length) : value;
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

QString rounded(const QJsonValue& value)
{
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 7) : literal(value);
}

QString troubleWords(const ColumnProfile& profile, qint64 present)
{
    switch (profile.trouble) {
    case Trouble::Constant:
        return u"; the same in every row"_s;
    case Trouble::AlmostUnique:
        return u"; almost a unique key, but %1 values repeat"_s.arg(present - profile.distinct);
    case Trouble::Variants: {
        QStringList spellings;
        for (const QString& value : profile.variants.value(0).mid(0, commonValueCount))
            spellings.append(literal(value));
        return u"; %1 sets of values differ only by case or spaces, such as %2"_s.arg(
            QString::number(profile.variantGroups), spellings.join(u' '));
    }
    case Trouble::Empty:
    case Trouble::None:
        break;
    }
    return {};
}

QString profileWords(const Table& table, int index)
{
    const std::optional<ColumnProfile> profile = columnProfile(table, index);
    if (!profile || profile->distinct == 0)
        return {};
    const Column& column = table.columns[index];
    QString words = u", %1 distinct"_s.arg(profile->distinct);
    if (profile->quantiles.size() == 5)
        words += u", quartiles %1 %2 %3"_s.arg(rounded(profile->quantiles[1]),
            rounded(profile->quantiles[2]), rounded(profile->quantiles[3]));
    if (profile->mean.isDouble())
        words += u", mean "_s + rounded(profile->mean);
    if (profile->quantiles.isEmpty() && column.values.isEmpty() && !profile->top.isEmpty()) {
        words += u", most common"_s;
        for (const CommonValue& common : profile->top.mid(0, commonValueCount))
            words += u" %1 (%2)"_s.arg(literal(common.value), QString::number(common.count));
    }
    words += troubleWords(*profile, table.rowCount - column.missing);
    return profile->estimated ? words + u" (counts and quartiles estimated from a sample)"_s
                              : words;
}

QString fullColumn(const Table& table, int index, bool withProfile = true)
{
    const Column& column = table.columns[index];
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
    return withProfile ? line + profileWords(table, index) : line;
}

/// Of a wide table, the first few and those that the user has described.
QList<int> columnsToList(const Table& table)
{
    QList<int> columns;
    for (int index = 0; index < table.columns.size(); ++index) {
        if (table.columns.size() < wideTableColumns || index < columnsOfWideTable
            || !table.columns[index].description.isEmpty())
            columns.append(index);
    }
    return columns;
}

QString columnList(const Table& table, qsizetype budget)
{
    const QList<int> columns = columnsToList(table);
    const auto inFull = [&](bool withProfiles) {
        QString lines;
        for (const int column : columns)
            lines += u"- "_s + fullColumn(table, column, withProfiles) + u'\n';
        return lines;
    };
    QString list = inFull(true);
    if (list.size() > budget && !table.profile.isEmpty())
        list = inFull(false) + u"Profiles are left out; find_columns has them.\n"_s;
    qsizetype listed = columns.size();
    if (list.size() > budget) {
        list.clear();
        for (listed = 0; listed < columns.size() && list.size() < budget; ++listed)
            list += u"- "_s + briefColumn(table.columns[columns[listed]]) + u'\n';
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

Table schemaOf(const Table& table)
{
    Table schema{.name = table.name};
    for (const Column& column : table.columns)
        schema.columns.append(
            {.name = column.name, .type = column.type, .description = column.description});
    return schema;
}

/// A password has no form to be known by, so the column's name decides.
void maskSecretColumns(Table& table)
{
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        if (column.type != ColumnType::Text || !namesSecret(column.name))
            continue;
        column.values.clear();
        for (QJsonValueRef row : table.rows) {
            QJsonArray cells = row.toArray();
            if (!cells.at(index).isNull())
                cells[index] = u"[masked]"_s;
            row = cells;
        }
        if (QJsonArray profiles = table.profile.value(u"columns").toArray();
            index < profiles.size()) {
            profiles[index] = QJsonValue();
            table.profile[u"columns"] = profiles;
        }
    }
}

/// All of a table that the rest of this file may draw on.
Table disclosed(const Table& whole, const Disclosure& disclosure)
{
    Table table = withoutHiddenColumns(whole);
    if (disclosure.schemaOnly)
        return schemaOf(table);
    maskSecretColumns(table);
    return table;
}

} // namespace

QString summariseTable(const Table& whole, qsizetype budget, const Disclosure& disclosure)
{
    const Table table = disclosed(whole, disclosure);
    QString summary = u"Table %1: %2%3 columns."_s.arg(literal(table.name, 300),
        disclosure.schemaOnly ? QString() : u"%1 rows, "_s.arg(table.rowCount),
        QString::number(table.columns.size()));
    // Not by name: in a file with no header line, a name is a value.
    if (const qsizetype hidden = whole.columns.size() - table.columns.size(); hidden > 0)
        summary
            += u" The user has hidden %1 more, which neither you nor code can read."_s.arg(hidden);
    if (table.rowCount * table.columns.size() > largeTableCells)
        summary += u" Large: use sql, not load."_s;
    if (const DuplicateRows repeats = duplicateRows(table); repeats.count > 0)
        summary += (repeats.estimated ? u" An estimated %1 rows repeat an earlier row."_s
                                      : u" %1 rows repeat an earlier row."_s)
                       .arg(repeats.count);
    summary += u'\n';
    for (const Notice& notice : table.notices.mid(0, 8))
        summary += u"Import notice: %1\n"_s.arg(
            literal(whole.hiddenColumns.isEmpty() ? notice.message() : notice.kind, 300));
    summary += columnList(table, std::max<qsizetype>(budget - summary.size(), 0));
    if (table.columns.size() < wideTableColumns)
        summary += sampleRows(table, std::min<qsizetype>(budget - summary.size(), 3000));
    return maskSecrets(summary + setAsideNews(table), disclosure.ownKey);
}

QString findColumns(
    const QList<Table>& whole, const QString& query, qsizetype offset, const Disclosure& disclosure)
{
    QList<Table> tables;
    for (const Table& table : whole)
        tables.append(disclosed(table, disclosure));
    static const QRegularExpression separators(u"[\\s,]+"_s);
    const QStringList words = query.split(separators, Qt::SkipEmptyParts).mid(0, 20);
    struct Match {
        qsizetype score;
        const Table* table;
        int column;
    };
    QList<Match> matches;
    for (const Table& table : std::as_const(tables)) {
        for (int index = 0; index < table.columns.size(); ++index) {
            const Column& column = table.columns[index];
            const qsizetype found = std::ranges::count_if(words, [&](const QString& word) {
                return column.name.contains(word, Qt::CaseInsensitive)
                    || column.description.contains(word, Qt::CaseInsensitive);
            });
            const bool exact = column.name.compare(query.trimmed(), Qt::CaseInsensitive) == 0;
            if (found > 0 || words.isEmpty())
                matches.append({found + (exact ? 1 : 0), &table, index});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);

    offset = std::clamp<qsizetype>(offset, 0, matches.size());
    const QList<Match> page = matches.mid(offset, columnsPerLookup);
    QString answer = u"%1 columns match.\n"_s.arg(matches.size());
    for (const Match& match : page)
        answer += u"- in %1: %2\n"_s.arg(
            match.table->name, shortened(fullColumn(*match.table, match.column), 1000));
    if (offset + page.size() < matches.size())
        answer += u"For more, call again with offset %1."_s.arg(offset + page.size());
    return maskSecrets(answer, disclosure.ownKey);
}

} // namespace assay
