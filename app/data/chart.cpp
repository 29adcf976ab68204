#include "data/chart.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <functional>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

// Each in the order of its enumeration.
constexpr std::array<QStringView, 6> chartKindNames
    = {u"bar", u"line", u"scatter", u"histogram", u"box", u"pie"};
constexpr std::array<QStringView, 8> aggregateNames
    = {u"count", u"sum", u"mean", u"median", u"min", u"max", u"distinct", u"none"};
constexpr std::array<QStringView, 9> periodNames
    = {u"", u"second", u"minute", u"hour", u"day", u"week", u"month", u"quarter", u"year"};
constexpr std::array<QStringView, 5> chartAxisNames
    = {u"category", u"number", u"date", u"datetime", u"time"};
constexpr std::array<QStringView, 3> labelRoleNames = {u"", u"missing", u"other"};

/// Leaves room to add and subtract values.
constexpr double largestChartValue = 1e300;
/// About 30,000 years.
constexpr double largestChartMoment = 1e15;
constexpr int mostChartNotes = 30;

/// Remembers the first field that broke a rule, and reads on with harmless values.
class ChartReader {
    Q_DECLARE_TR_FUNCTIONS(assay::ChartReader)

public:
    Result<Chart> read(const QJsonObject& json)
    {
        if (json[u"version"].toDouble() > Chart::version)
            return badInput(tr("This chart was made by a newer version of Assay."),
                tr("Update Assay to see it."));
        require(json[u"version"].toInt() == Chart::version, u"version");
        readHead(json);
        readPlaces(json);
        for (const QJsonValue series : list(json[u"series"], Chart::mostSeries, u"series"))
            m_chart.series.append(readSeries(series.toObject()));
        require(m_chart.series.isEmpty() || axisSuitsKind(), u"x");
        require(m_chart.kind != ChartKind::Pie || isPie(), u"series");
        for (const QJsonValue note : list(json[u"notes"], mostChartNotes, u"notes")) {
            const QJsonValue args = note[u"args"];
            m_chart.notes.append({text(note[u"kind"]), text(args[u"column"]), count(args[u"count"]),
                count(args[u"shown"]), count(args[u"total"])});
        }
        if (!m_broken.isEmpty())
            return badInput(tr("This chart cannot be shown: “%1” in its description is damaged or "
                               "too large.")
                    .arg(m_broken));
        return m_chart;
    }

private:
    bool require(bool holds, QStringView field)
    {
        if (!holds && m_broken.isEmpty())
            m_broken = field.toString();
        return holds;
    }

    static QString text(const QJsonValue& value)
    {
        return wellFormed(shortened(value.toString(), Chart::longestText));
    }

    static qint64 count(const QJsonValue& value) { return std::max<qint64>(0, value.toInteger()); }

    double number(const QJsonValue& value, QStringView field, double largest = largestChartValue)
    {
        const bool usable = value.isDouble() && std::abs(value.toDouble()) <= largest;
        return require(usable, field) ? value.toDouble() : 0;
    }

    QJsonArray list(const QJsonValue& value, qsizetype most, QStringView field)
    {
        const bool usable
            = value.isUndefined() || (value.isArray() && value.toArray().size() <= most);
        return require(usable, field) ? value.toArray() : QJsonArray();
    }

    template <typename Enum, size_t size>
    Enum choice(
        const QJsonValue& value, const std::array<QStringView, size>& names, QStringView field)
    {
        const auto found = std::find(names.begin(), names.end(), value.toString());
        return require(found != names.end(), field) ? Enum(found - names.begin()) : Enum();
    }

    ChartLabel label(const QJsonObject& json)
    {
        return {
            text(json[u"label"]), choice<ChartLabel::Role>(json[u"role"], labelRoleNames, u"role")};
    }

    void readHead(const QJsonObject& json)
    {
        const QJsonValue axis = json[u"x"];
        const QJsonValue columns = json[u"columns"];
        m_chart.kind = choice<ChartKind>(json[u"kind"], chartKindNames, u"kind");
        m_chart.aggregate = choice<Aggregate>(json[u"agg"], aggregateNames, u"agg");
        m_chart.axis = choice<Chart::Axis>(axis[u"type"], chartAxisNames, u"x");
        m_chart.period = choice<Period>(axis[u"period"], periodNames, u"period");
        m_chart.ordered = axis[u"ordered"].toBool();
        m_chart.whole = axis[u"whole"].toBool();
        m_chart.rows = count(json[u"rows"]);
        m_chart.xColumn = text(columns[u"x"]);
        m_chart.groupColumn = text(columns[u"group"]);
        for (const QJsonValue name : list(columns[u"y"], Chart::mostSeries, u"columns"))
            m_chart.yColumns.append(text(name));
        for (const QString& key : {u"title"_s, u"x_title"_s, u"y_title"_s}) {
            if (json[key].isString())
                m_chart.titles.insert(key, text(json[key]));
        }
    }

    void readPlaces(const QJsonObject& json)
    {
        for (const QJsonValue category :
            list(json[u"categories"], Chart::mostPlaces, u"categories"))
            m_chart.categories.append(label(category.toObject()));
        QList<double>& edges = m_chart.edges;
        for (const QJsonValue edge : list(json[u"edges"], Chart::mostPlaces + 1, u"edges"))
            edges.append(number(edge, u"edges"));
        require(std::adjacent_find(edges.begin(), edges.end(), std::greater_equal()) == edges.end(),
            u"edges");
    }

    bool axisSuitsKind() const
    {
        const bool categorical = m_chart.axis == Chart::Axis::Category;
        if (m_chart.kind == ChartKind::Histogram)
            return m_chart.axis == Chart::Axis::Number && m_chart.edges.size() > 1;
        if (categorical)
            return m_chart.kind != ChartKind::Scatter && !m_chart.categories.isEmpty();
        return m_chart.kind == ChartKind::Line || m_chart.kind == ChartKind::Scatter;
    }

    bool isPie() const
    {
        if (m_chart.series.size() != 1)
            return m_chart.series.isEmpty();
        const QList<QPointF>& slices = m_chart.series[0].points;
        return m_chart.categories.size() <= Chart::mostSeries
            && std::all_of(
                slices.begin(), slices.end(), [](QPointF slice) { return slice.y() >= 0; });
    }

    /// Counts against the limit for the whole chart.
    QJsonArray marks(const QJsonValue& value, QStringView field)
    {
        const QJsonArray found = list(value, Chart::mostPoints - m_marks, field);
        m_marks += found.size();
        return found;
    }

    ChartSeries readSeries(const QJsonObject& json)
    {
        ChartSeries series{label(json), {}, {}};
        if (m_chart.kind == ChartKind::Box)
            readBoxes(marks(json[u"boxes"], u"boxes"), series);
        else if (m_chart.kind == ChartKind::Histogram)
            readValues(marks(json[u"y"], u"y"), m_chart.edges.size() - 1, series);
        else if (m_chart.axis == Chart::Axis::Category)
            readValues(marks(json[u"y"], u"y"), m_chart.categories.size(), series);
        else
            readPoints(json[u"x"].toArray(), marks(json[u"y"], u"y"), series);
        return series;
    }

    void readValues(const QJsonArray& values, qsizetype places, ChartSeries& series)
    {
        if (!require(values.size() == places, u"y"))
            return;
        for (qsizetype place = 0; place < places; ++place) {
            if (!values[place].isNull())
                series.points.append({double(place), number(values[place], u"y")});
        }
    }

    void readPoints(const QJsonArray& xs, const QJsonArray& ys, ChartSeries& series)
    {
        if (!require(xs.size() == ys.size(), u"x"))
            return;
        const double largest = m_chart.hasTimeAxis() ? largestChartMoment : largestChartValue;
        for (qsizetype index = 0; index < xs.size(); ++index)
            series.points.append({number(xs[index], u"x", largest), number(ys[index], u"y")});
        std::stable_sort(series.points.begin(), series.points.end(),
            [](QPointF left, QPointF right) { return left.x() < right.x(); });
    }

    void readBoxes(const QJsonArray& boxes, ChartSeries& series)
    {
        if (!require(boxes.size() == m_chart.categories.size(), u"boxes"))
            return;
        for (qsizetype place = 0; place < boxes.size(); ++place) {
            const QJsonValue json = boxes[place];
            if (json.isNull())
                continue;
            ChartBox box{{}, count(json[u"count"]), count(json[u"outlier_count"]), {}};
            for (size_t index = 0; index < box.five.size(); ++index)
                box.five.at(index) = number(json[u"five"][qsizetype(index)], u"five");
            require(std::is_sorted(box.five.begin(), box.five.end()), u"five");
            for (const QJsonValue outlier : marks(json[u"outliers"], u"outliers"))
                box.outliers.append(number(outlier, u"outliers"));
            series.points.append({double(place), box.five[2]});
            series.boxes.append(box);
        }
    }

    Chart m_chart;
    QString m_broken;
    qsizetype m_marks = 0;
};

} // namespace

QString chartKindName(ChartKind kind)
{
    return chartKindNames.at(size_t(kind)).toString();
}

QString aggregateName(Aggregate aggregate)
{
    return aggregateNames.at(size_t(aggregate)).toString();
}

QString periodName(Period period)
{
    return periodNames.at(size_t(period)).toString();
}

bool Chart::isThinned() const
{
    return std::any_of(notes.begin(), notes.end(),
        [](const ChartNote& note) { return note.kind.startsWith("thinned"_L1); });
}

Result<Chart> readChart(const QJsonObject& description)
{
    return ChartReader().read(description);
}

} // namespace assay
