#pragma once

#include "data/chart.h"
#include "data/table.h"

#include <QJsonObject>

namespace assay {

/// The choices of the Chart tab. A column is an index into the table's, or -1 for none.
struct ChartRequest {
    enum class Field { X, Y, Group };

    ChartKind kind = ChartKind::Bar;
    int x = -1;
    int y = -1;
    int group = -1;
    Aggregate aggregate = Aggregate::Sum;
    Period period = Period::None; ///< None leaves the choice to the engine.
    int bins = 0; ///< So does zero.

    int& column(Field field);
    /// The `spec` of a `chart.compute` request.
    QJsonObject toJson(const QList<Column>& columns) const;
    bool operator==(const ChartRequest&) const = default;
};

/// Knows which choices make sense for a table.
class ChartAdvisor {
public:
    using Field = ChartRequest::Field;

    explicit ChartAdvisor(Table table = {});

    const QList<Column>& columns() const { return m_table.columns; }

    /// A first look at the table.
    ChartRequest suggestion() const;
    /// The request with each choice that does not suit its kind replaced by one that does.
    ChartRequest completed(ChartRequest request) const;
    /// Another kind of chart, which keeps the columns that suit it well.
    ChartRequest withKind(ChartRequest request, ChartKind kind) const;

    bool canDraw(ChartKind kind) const;
    /// Starts with -1 if the field may stay empty. Empty if the kind has no such field.
    QList<int> choices(ChartKind kind, Field field) const;
    /// Each is empty where it does not apply.
    QList<Aggregate> aggregates(const ChartRequest& request) const;
    QList<Period> periods(const ChartRequest& request) const;

private:
    enum class Use { Category, Time, Measure };

    bool suits(ChartKind kind, Field field, int column) const;
    int merit(int column, Use use) const;
    /// The column with most merit, or -1 if none has `least`.
    int best(Use use, int least, int except = -1) const;
    int preferredX(ChartKind kind, int y) const;

    Table m_table;
};

} // namespace assay
