#include "agent/starter_columns.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// "OrderID" and "order id" both give order and id.
QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression between(uR"([^\p{L}\p{N}#]+|(?<=\p{Ll})(?=\p{Lu}))"_s);
    QStringList words = name.split(between, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

bool hasWordOf(const QString& name, QStringView vocabulary)
{
    const QList<QStringView> known = vocabulary.split(u' ');
    return std::ranges::any_of(
        wordsOfName(name), [&](const QString& word) { return known.contains(word); });
}

bool isNamedAsIdentifier(const QString& name)
{
    // Only at the end: "order number" names an order, and "number of orders" counts them.
    static const QRegularExpression ending(
        u"(. (number|num|no|code)|(^| )(code|index|status|#)|nummer|番号|编号|コード)$"_s);
    return hasWordOf(name,
               u"id uuid guid key pk sku ean isbn zip zipcode postcode postal plz phone nr rowid "
               "unnamed")
        || wordsOfName(name).join(u' ').contains(ending);
}

bool countsRows(const Table& table, qsizetype place)
{
    const Column& column = table.columns[place];
    if (column.type != ColumnType::Integer || column.missing > 0
        || column.max.toDouble() - column.min.toDouble() + 1 != double(table.rowCount))
        return false;
    for (qsizetype row = 1; row < table.rows.size(); ++row) {
        if (table.rows[row][place].toInteger() - table.rows[row - 1][place].toInteger() != 1)
            return false;
    }
    return true;
}

/// Whole numbers that are named after one thing, or are very long and of one length like barcodes.
bool looksLikeSerials(const Column& column)
{
    const bool namesThing = wordsOfName(column.name).size() == 1
        && hasWordOf(column.name,
            u"customer client user account member employee patient respondent order invoice "
            "ticket product item store session device");
    const double least = column.min.toVariant().toDouble();
    const bool isLong = least >= 1e11 && column.max.toVariant().toDouble() < 10 * least;
    return column.type == ColumnType::Integer && (namesThing || isLong);
}

bool holdsYears(const Column& column)
{
    return column.type == ColumnType::Integer && column.min.toInteger() >= 1000
        && column.max.toInteger() <= 2200
        && hasWordOf(column.name, u"year yr jahr año année annee 年 年度 年份");
}

bool varies(const Table& table, const Column& column)
{
    if (column.type == ColumnType::Text)
        return column.values.size() != 1 && column.missing < table.rowCount;
    return column.missing < table.rowCount && (column.min.isNull() || column.min != column.max);
}

int promiseAsMeasure(const Table& table, const Column& column)
{
    const bool isMoney = hasWordOf(column.name,
        u"amount revenue sales price total value cost profit income betrag umsatz preis montant "
        "prix importe precio ventas 金額 売上 価格 金额 价格");
    const bool isPlace = hasWordOf(column.name, u"lat latitude lon lng longitude month day week");
    const bool isFine
        = column.type == ColumnType::Decimal || column.max.toDouble() - column.min.toDouble() > 20;
    return (isMoney ? 4 : 0) + (isFine ? 2 : 0) - (isPlace ? 4 : 0)
        - (column.missing > table.rowCount / 2 ? 6 : 0);
}

/// Two kinds make a dull chart, and of text whose values are not listed there may be very many.
int promiseAsCategory(const Column& column)
{
    if (column.values.size() > 2)
        return 2;
    return column.values.isEmpty() && column.type == ColumnType::Text ? 0 : 1;
}

bool repeatsItself(const Table& table, qsizetype place)
{
    const Column& column = table.columns[place];
    if (!column.values.isEmpty())
        return column.values.size() < table.rowCount - column.missing;
    QStringList seen;
    for (const QJsonValue row : table.rows) {
        if (row[place].isString())
            seen.append(row[place].toString());
    }
    return seen.removeDuplicates() > 0;
}

QStringList bestFirst(QList<std::pair<int, QString>> scored)
{
    std::ranges::stable_sort(scored, std::greater(), &std::pair<int, QString>::first);
    QStringList names;
    for (const auto& [score, name] : std::as_const(scored))
        names.append(name);
    return names;
}

} // namespace

ColumnRoles::ColumnRoles(const Table& table)
{
    QList<std::pair<int, QString>> numbers;
    QList<std::pair<int, QString>> moments;
    QList<std::pair<int, QString>> kinds;
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const Column& column = table.columns[place];
        if (!varies(table, column))
            continue;
        const bool identifies = column.type != ColumnType::Decimal
            && (isNamedAsIdentifier(column.name) || looksLikeSerials(column));
        const bool isCategory = column.type == ColumnType::Boolean
            || (column.type == ColumnType::Text && repeatsItself(table, place));
        if (column.type == ColumnType::Date || column.type == ColumnType::DateTime)
            moments.append({column.missing > table.rowCount / 2 ? 1 : 2, column.name});
        else if (holdsYears(column))
            moments.append({0, column.name});
        else if (isCategory && (!identifies || !column.values.isEmpty()))
            kinds.append({identifies ? 0 : promiseAsCategory(column), column.name});
        else if (identifies || !isNumeric(column))
            continue;
        else if (countsRows(table, place))
            counters.append(column.name);
        else
            numbers.append({promiseAsMeasure(table, column), column.name});
    }
    measures = bestFirst(numbers);
    times = bestFirst(moments);
    categories = bestFirst(kinds);
}

bool addsUp(const QString& column)
{
    return hasWordOf(column,
               u"amount revenue sales total profit quantity qty units count betrag umsatz menge "
               "montant importe ventas 金額 売上 数量 金额")
        && !hasWordOf(column, u"per avg average mean median rate share percent pct price");
}

bool isNumeric(const Column& column)
{
    return column.type == ColumnType::Integer || column.type == ColumnType::Decimal;
}

} // namespace assay
