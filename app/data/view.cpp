#include "data/view.h"

#include <QJsonArray>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// In the order of FilterTest.
constexpr std::array filterTestCodes{"eq"_L1, "ne"_L1, "lt"_L1, "le"_L1, "gt"_L1, "ge"_L1,
    "between"_L1, "range"_L1, "one_of"_L1, "contains"_L1, "lacks"_L1, "starts"_L1, "ends"_L1,
    "missing"_L1, "present"_L1, "repeated"_L1, "duplicate_rows"_L1};
static_assert(filterTestCodes.size() == size_t(FilterTest::DuplicateRows) + 1);

} // namespace

QJsonObject RowView::toJson() const
{
    QJsonArray tests;
    for (const RowFilter& filter : filters) {
        tests.append(QJsonObject{{u"column"_s, filter.column},
            {u"test"_s, filterTestCodes.at(size_t(filter.test))},
            {u"values"_s, QJsonArray::fromStringList(filter.values)}});
    }
    QJsonArray keys;
    for (const SortKey& key : sort)
        keys.append(QJsonObject{{u"column"_s, key.column}, {u"descending"_s, key.descending}});

    QJsonObject json;
    if (!tests.isEmpty())
        json.insert(u"filters", tests);
    if (!keys.isEmpty())
        json.insert(u"sort", keys);
    if (!search.isEmpty())
        json.insert(u"search", search);
    if (!searchNumber.isEmpty())
        json.insert(u"search_number", searchNumber);
    return json;
}

QJsonArray columnsToJson(const QList<int>& columns)
{
    QJsonArray json;
    for (const int column : columns)
        json.append(column);
    return json;
}

QJsonObject viewPageRequest(
    const RowView& view, qint64 firstRow, qint64 rows, const QList<int>& columns, int textLength)
{
    return {{u"type"_s, view.isPlain() ? u"page"_s : u"explore.page"_s}, {u"view"_s, view.toJson()},
        {u"first_row"_s, firstRow}, {u"rows"_s, rows}, {u"columns"_s, columnsToJson(columns)},
        {u"text_length"_s, textLength}};
}

} // namespace assay
