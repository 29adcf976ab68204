#include "agent/starters.h"

#include "agent/starter_columns.h"
#include "core/text.h"

namespace assay {
namespace {

constexpr qsizetype mostSummarised = 100;
/// More do not fit a heat map with their figures.
constexpr qsizetype mostCorrelated = 10;

QString spoken(const QString& name)
{
    return shortened(name.simplified(), 60);
}

template <typename Test> QStringList columnsThat(const Table& table, Test test)
{
    QStringList names;
    for (const Column& column : table.columns) {
        if (test(column))
            names.append(column.name);
    }
    return names;
}

QStringList inTableOrder(const Table& table, const QStringList& names)
{
    return columnsThat(table, [&](const Column& column) { return names.contains(column.name); });
}

} // namespace

QList<Starter> Starter::allFor(const Table& table)
{
    if (table.rowCount == 0)
        return {{Kind::Columns}};
    const ColumnRoles roles(table);
    const QStringList numbers = roles.measures + roles.counters;
    const QStringList& measures = roles.measures.isEmpty() ? numbers : roles.measures;
    QList<Starter> all;
    if (!measures.isEmpty())
        all.append({Kind::Histogram, {measures.first()}});
    if (!roles.times.isEmpty())
        all.append({Kind::Trend, {roles.times.first(), roles.measures.value(0)}});
    if (numbers.size() > 1)
        all.append({Kind::Scatter, {numbers[1], numbers[0]}});
    if (!roles.categories.isEmpty())
        all.append({Kind::Counts, {roles.categories.first()}});
    all.append({Kind::Summary, inTableOrder(table, measures.mid(0, mostSummarised))});
    all.append({Kind::Missing});
    if (numbers.size() > 1) {
        const QStringList& related = measures.size() > 1 ? measures : numbers;
        all.append({Kind::Correlations, inTableOrder(table, related.mid(0, mostCorrelated))});
    }
    all.append({Kind::Columns});
    return all;
}

QString Starter::label() const
{
    const QString first = spoken(columns.value(0));
    const QString second = spoken(columns.value(1));
    switch (kind) {
    case Kind::Histogram:
        return tr("Histogram of %1").arg(first);
    case Kind::Trend:
        return second.isEmpty() ? tr("Rows over time") : tr("Trend of %1 over time").arg(second);
    case Kind::Scatter:
        return tr("Scatter plot of %1 and %2").arg(second, first);
    case Kind::Counts:
        return tr("Rows by %1").arg(first);
    case Kind::Summary:
        return tr("Summary statistics");
    case Kind::Missing:
        return tr("Missing values");
    case Kind::Correlations:
        return tr("Correlations");
    case Kind::Columns:
        break;
    }
    return tr("List the columns");
}

QString Starter::title(const Table& table) const
{
    //: A first step, then the name of its table.
    return tr("%1 (%2)").arg(label(), spoken(table.name));
}

QList<Starter::Choice> Starter::choices(const Table& table) const
{
    const QStringList numbers = columnsThat(table, isNumeric);
    switch (kind) {
    case Kind::Histogram:
        return {{tr("Column"), numbers}};
    case Kind::Trend: {
        const QStringList times = ColumnRoles(table).times;
        const auto isTime = [&](const Column& column) {
            return column.type == ColumnType::Date || column.type == ColumnType::DateTime
                || times.contains(column.name);
        };
        return {{tr("Time axis"), columnsThat(table, isTime)},
            {tr("Value"), QStringList{QString()} + numbers}};
    }
    case Kind::Scatter:
        return {{tr("X axis"), numbers}, {tr("Y axis"), numbers}};
    case Kind::Counts:
        return {{tr("Column"), columnsThat(table, [](const Column& column) {
                     return column.type == ColumnType::Text || column.type == ColumnType::Boolean
                         || column.type == ColumnType::Integer;
                 })}};
    case Kind::Summary:
    case Kind::Correlations:
        return numbers.isEmpty() ? QList<Choice>() : QList<Choice>{{tr("Columns"), numbers}};
    case Kind::Missing:
    case Kind::Columns:
        break;
    }
    return {};
}

bool Starter::isComplete() const
{
    if (kind == Kind::Scatter || kind == Kind::Trend)
        return columns.value(0) != columns.value(1);
    return columns.size() >= (kind == Kind::Correlations ? 2 : 1);
}

QStringList suggestedQuestions(const Table& table)
{
    if (table.rowCount == 0)
        return {};
    const ColumnRoles roles(table);
    const QString name = spoken(table.name);
    const QString measure = spoken(roles.measures.value(0));
    const QString category = spoken(roles.categories.value(0));
    QStringList questions;
    if (!measure.isEmpty() && !category.isEmpty())
        questions << Starter::tr("How does %1 differ by %2 in %3?").arg(measure, category, name);
    else if (!category.isEmpty())
        questions << Starter::tr("Which values of %1 are most common in %2?").arg(category, name);
    if (!measure.isEmpty() && !roles.times.isEmpty())
        questions << Starter::tr("How has %1 in %2 changed over time?").arg(measure, name);
    if (roles.measures.size() > 1) {
        questions << Starter::tr("Is %1 related to %2 in %3?")
                         .arg(measure, spoken(roles.measures[1]), name);
    }
    return questions.mid(0, 2)
        << Starter::tr("What stands out in %1, and what looks wrong?").arg(name);
}

} // namespace assay
