#include "data/chart_request.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

// How well a column serves a use.
constexpr int meritPoor = 1;
constexpr int meritFair = 2;
constexpr int meritGood = 3;

bool holdsChartNumbers(const Column& column)
{
    return column.type == ColumnType::Integer || column.type == ColumnType::Decimal;
}

bool holdsChartTimes(const Column& column)
{
    return column.type == ColumnType::Date || column.type == ColumnType::DateTime
        || column.type == ColumnType::Time;
}

/// Adding up such numbers means nothing.
bool isLabelNumber(const Column& column, qint64 rows)
{
    static const QRegularExpression name(
        uR"((?i:(^|[\W_])(id|key|code|zip|year|index|no|nr|number)$)|[a-z]I[Dd]$)"_s);
    const qint64 span = qint64(std::min(column.max.toDouble() - column.min.toDouble(), 1e18)) + 1;
    return column.type == ColumnType::Integer
        && (column.name.contains(name) || (rows > 5 && span == rows));
}

/// A mean makes sense of any measure, but a sum only of some: not of ages or prices.
bool isAmount(const Column& column)
{
    static const QRegularExpression name(
        uR"((?i)(^|[\W_])(amount|revenue|sales|total|profit|quantity|qty|units)($|[\W_]))"_s);
    return column.name.contains(name);
}

bool isAggregated(ChartKind kind)
{
    return kind == ChartKind::Bar || kind == ChartKind::Line || kind == ChartKind::Pie;
}

} // namespace

int& ChartRequest::column(Field field)
{
    if (field == Field::Group)
        return group;
    return field == Field::X ? x : y;
}

QJsonObject ChartRequest::toJson(const QList<Column>& columns) const
{
    QJsonObject spec{{u"kind"_s, chartKindName(kind)}};
    for (const auto& [key, index] : {std::pair(u"x"_s, x), {u"y"_s, y}, {u"group"_s, group}}) {
        if (index >= 0 && index < columns.size())
            spec.insert(key, index);
    }
    if (isAggregated(kind))
        spec.insert(u"agg", aggregateName(y < 0 ? Aggregate::Count : aggregate));
    if (period != Period::None)
        spec.insert(u"period", periodName(period));
    if (bins > 0)
        spec.insert(u"bins", bins);
    return spec;
}

ChartAdvisor::ChartAdvisor(Table table)
    : m_table(std::move(table))
{
}

int ChartAdvisor::merit(int column, Use use) const
{
    const Column& facts = columns()[column];
    const bool constant = facts.values.size() == 1 || facts.missing >= m_table.rowCount
        || (!facts.min.isNull() && facts.min == facts.max);
    const auto rated = [constant](bool usable, int rating) {
        return usable ? (constant ? meritPoor : rating) : 0;
    };
    if (use == Use::Time)
        return rated(holdsChartTimes(facts), meritGood);
    if (use == Use::Measure) {
        const int rating = (facts.type == ColumnType::Decimal ? meritGood : meritFair)
            + (isAmount(facts) ? 2 : 0);
        return rated(
            holdsChartNumbers(facts), isLabelNumber(facts, m_table.rowCount) ? meritPoor : rating);
    }
    if (facts.type == ColumnType::Boolean)
        return rated(true, meritFair);
    const bool few = !facts.values.isEmpty() || m_table.rowCount <= 50;
    return rated(facts.type == ColumnType::Text, few ? meritGood : meritPoor);
}

int ChartAdvisor::best(Use use, int least, int except) const
{
    int found = -1;
    for (int column = 0; column < columns().size(); ++column) {
        if (const int rating = merit(column, use); column != except && rating >= least) {
            found = column;
            least = rating + 1;
        }
    }
    return found;
}

int ChartAdvisor::preferredX(ChartKind kind, int y) const
{
    using Wish = std::pair<Use, int>;
    QList<Wish> wishes{{Use::Category, meritFair}, {Use::Time, meritFair},
        {Use::Category, meritPoor}, {Use::Measure, meritPoor}};
    if (kind == ChartKind::Line)
        wishes = {{Use::Time, meritPoor}, {Use::Measure, meritPoor}, {Use::Category, meritPoor}};
    else if (kind == ChartKind::Scatter)
        wishes = {{Use::Measure, meritFair}, {Use::Time, meritPoor}, {Use::Measure, meritPoor}};
    else if (kind == ChartKind::Histogram)
        return y >= 0 && holdsChartNumbers(columns()[y]) ? y : best(Use::Measure, meritPoor);
    else if (kind == ChartKind::Box)
        return best(Use::Category, meritFair);
    for (const auto& [use, least] : wishes) {
        if (const int column = best(use, least, y); column >= 0)
            return column;
    }
    return choices(kind, Field::X).value(0, -1);
}

bool ChartAdvisor::suits(ChartKind kind, Field field, int column) const
{
    if (field == Field::Group)
        return kind != ChartKind::Pie;
    if (field == Field::Y && kind == ChartKind::Histogram)
        return false;
    if (column < 0)
        return field == Field::X ? kind == ChartKind::Box : isAggregated(kind);
    const Column& facts = columns()[column];
    if (field == Field::Y)
        return holdsChartNumbers(facts) || kind == ChartKind::Bar || kind == ChartKind::Line;
    if (kind == ChartKind::Scatter)
        return holdsChartNumbers(facts) || holdsChartTimes(facts);
    return kind != ChartKind::Histogram || holdsChartNumbers(facts);
}

QList<int> ChartAdvisor::choices(ChartKind kind, Field field) const
{
    QList<int> found;
    for (int column = -1; column < columns().size(); ++column) {
        if (suits(kind, field, column))
            found.append(column);
    }
    return found;
}

bool ChartAdvisor::canDraw(ChartKind kind) const
{
    if (isAggregated(kind))
        return !columns().isEmpty();
    return std::any_of(columns().begin(), columns().end(), holdsChartNumbers);
}

QList<Aggregate> ChartAdvisor::aggregates(const ChartRequest& request) const
{
    using enum Aggregate;
    if (!isAggregated(request.kind) || request.x < 0 || request.y < 0)
        return {};
    if (request.kind == ChartKind::Pie)
        return {Sum, Count};
    const Column& x = columns()[request.x];
    const Column& y = columns()[request.y];
    if (y.type == ColumnType::Boolean)
        return {Mean, Sum, Count};
    if (!holdsChartNumbers(y))
        return {Distinct, Count};
    QList<Aggregate> all{Sum, Mean, Median, Min, Max, Count, Distinct};
    if (request.kind == ChartKind::Line && (holdsChartNumbers(x) || holdsChartTimes(x)))
        all.append(None);
    return all;
}

QList<Period> ChartAdvisor::periods(const ChartRequest& request) const
{
    using enum Period;
    const bool eachRow = request.y >= 0 && request.aggregate == Aggregate::None;
    if (request.x < 0 || request.kind == ChartKind::Scatter || eachRow)
        return {};
    switch (columns()[request.x].type) {
    case ColumnType::Date:
        return {None, Year, Quarter, Month, Week, Day};
    case ColumnType::DateTime:
        return {None, Year, Quarter, Month, Week, Day, Hour, Minute, Second};
    case ColumnType::Time:
        return {None, Hour, Minute, Second};
    default:
        return {};
    }
}

ChartRequest ChartAdvisor::completed(ChartRequest request) const
{
    const ChartKind kind = request.kind;
    if (!suits(kind, Field::X, request.x))
        request.x = preferredX(kind, request.y);
    if (kind == ChartKind::Histogram)
        request.y = -1;
    else if (!suits(kind, Field::Y, request.y))
        request.y = best(Use::Measure, isAggregated(kind) ? meritFair : meritPoor, request.x);
    if (request.y < 0 && (kind == ChartKind::Scatter || kind == ChartKind::Box))
        request.y = best(Use::Measure, meritPoor);
    if (kind == ChartKind::Pie)
        request.group = -1;
    if (const QList<Aggregate> offered = aggregates(request); !offered.contains(request.aggregate))
        request.aggregate = offered.value(0, Aggregate::Sum);
    if (!periods(request).contains(request.period))
        request.period = Period::None;
    if (kind != ChartKind::Histogram)
        request.bins = 0;
    return request;
}

ChartRequest ChartAdvisor::withKind(ChartRequest request, ChartKind kind) const
{
    const auto alongCategories = [](ChartKind each) {
        return each == ChartKind::Bar || each == ChartKind::Pie || each == ChartKind::Box;
    };
    if (request.kind == ChartKind::Histogram)
        request.y = request.x;
    const bool keepsTime = request.x >= 0 && holdsChartTimes(columns()[request.x])
        && (kind == ChartKind::Line || (kind == ChartKind::Bar && request.kind == ChartKind::Line));
    const bool keepsCategory = request.x >= 0 && merit(request.x, Use::Category) > 0
        && alongCategories(kind) && alongCategories(request.kind);
    if (!isAggregated(kind) && (request.y < 0 || !holdsChartNumbers(columns()[request.y])))
        request.y = best(Use::Measure, meritPoor);
    if (!keepsTime && !keepsCategory) {
        request.x = preferredX(kind, request.y);
        request.period = Period::None;
    }
    if (request.group == request.x)
        request.group = -1;
    request.kind = kind;
    return completed(request);
}

ChartRequest ChartAdvisor::suggestion() const
{
    ChartRequest request;
    const int measure = best(Use::Measure, meritFair);
    if (best(Use::Category, meritGood) >= 0)
        request.kind = ChartKind::Bar;
    else if (best(Use::Time, meritFair) >= 0)
        request.kind = ChartKind::Line;
    else if (measure >= 0)
        request.kind = ChartKind::Histogram;
    request.y = measure;
    request.aggregate
        = measure >= 0 && isAmount(columns()[measure]) ? Aggregate::Sum : Aggregate::Mean;
    request.x = preferredX(request.kind, measure);
    return completed(request);
}

} // namespace assay
