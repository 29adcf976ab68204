#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QList>
#include <QPointF>
#include <QStringList>

#include <array>

namespace assay {

enum class ChartKind { Bar, Line, Scatter, Histogram, Box, Pie };
enum class Aggregate { Count, Sum, Mean, Median, Min, Max, Distinct, None };
enum class Period { None, Second, Minute, Hour, Day, Week, Month, Quarter, Year };

/// The names that descriptions and requests use. Not translated.
QString chartKindName(ChartKind kind);
QString aggregateName(Aggregate aggregate);
QString periodName(Period period);

/// Names a category or a series. The text is the user's data.
struct ChartLabel {
    enum class Role { Value, Missing, Other };

    QString text;
    Role role = Role::Value;

    bool operator==(const ChartLabel&) const = default;
};

struct ChartBox {
    std::array<double, 5> five{}; ///< Whisker, quartile, median, quartile and whisker.
    qint64 count = 0;
    qint64 outlierCount = 0;
    QList<double> outliers; ///< Thinned, where there are many.
};

struct ChartSeries {
    ChartLabel name;
    /// In order of x, which for a category or a bin is its index. A box's y is its median.
    QList<QPointF> points;
    QList<ChartBox> boxes; ///< One for each point of a box chart.
};

/// Something left out, gathered or estimated. docs/charts.md lists the kinds.
struct ChartNote {
    QString kind;
    QString column;
    qint64 count = 0;
    qint64 shown = 0;
    qint64 total = 0;
};

/// A validated chart description: every number is finite, and every list and text is bounded.
struct Chart {
    /// Dates and times are milliseconds since 1970 or since midnight, without a zone.
    enum class Axis { Category, Number, Date, DateTime, Time };

    static constexpr int version = 1;
    static constexpr int mostSeries = 8;
    static constexpr int mostPlaces = 400;
    static constexpr int mostPoints = 5000;
    static constexpr int longestText = 200;

    ChartKind kind = ChartKind::Bar;
    Aggregate aggregate = Aggregate::None;
    Period period = Period::None;
    Axis axis = Axis::Category;
    bool ordered = false; ///< The categories follow one another, as months do.
    bool whole = false; ///< x holds integers.
    QString xColumn;
    QStringList yColumns;
    QString groupColumn;
    QJsonObject titles; ///< Those of `title`, `x_title` and `y_title` that were given.
    qint64 rows = 0;
    QList<ChartLabel> categories;
    QList<double> edges; ///< Of a histogram's bins, which are equally wide.
    QList<ChartSeries> series; ///< Empty when no row could be drawn.
    QList<ChartNote> notes;

    bool isGrouped() const { return series.size() > 1 || !groupColumn.isEmpty(); }
    bool isThinned() const;
    bool hasTimeAxis() const { return axis != Axis::Category && axis != Axis::Number; }
};

/// Accepts any JSON, and refuses what breaks a rule of docs/charts.md.
Result<Chart> readChart(const QJsonObject& description);

} // namespace assay
