#include "report/workbook.h"

#include "data/chart_words.h"
#include "report/service_document.h"

#include <map>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct WorkbookWords {
    Q_DECLARE_TR_FUNCTIONS(WorkbookWords)
};

/// A chart's numbers as a table: a row for each place along x, and a column for each name.
struct PlotTable {
    QStringList names;
    QJsonArray places;
    QJsonArray values;
};

PlotTable boxTable(const Chart& chart)
{
    PlotTable table{{WorkbookWords::tr("Lower whisker"), WorkbookWords::tr("First quartile"),
        WorkbookWords::tr("Median"), WorkbookWords::tr("Third quartile"),
        WorkbookWords::tr("Upper whisker")}};
    for (const ChartSeries& series : chart.series) {
        for (qsizetype box = 0; box < series.boxes.size(); ++box) {
            QStringList place{ChartWords::place(chart, series.points[box].x())};
            if (chart.isGrouped())
                place.append(ChartWords::label(series.name));
            table.places.append(place.join(u" / "));
            QJsonArray five;
            for (const double value : series.boxes[box].five)
                five.append(value);
            table.values.append(five);
        }
    }
    return table;
}

PlotTable pointTable(const Chart& chart)
{
    PlotTable table;
    // By x, and then by how many points of the series had that x before.
    std::map<std::pair<double, int>, QVariantList> rows;
    for (const ChartSeries& series : chart.series) {
        std::map<double, int> repeats;
        for (const QPointF point : series.points) {
            QVariantList& row = rows[{point.x(), repeats[point.x()]++}];
            row.resize(chart.series.size());
            row[table.names.size()] = point.y();
        }
        table.names.append(
            chart.isGrouped() ? ChartWords::label(series.name) : ChartWords::measure(chart));
    }
    const bool isNamed = chart.axis == Chart::Axis::Category || chart.kind == ChartKind::Histogram;
    for (const auto& [key, row] : rows) {
        table.places.append(
            isNamed ? QJsonValue(ChartWords::place(chart, key.first)) : QJsonValue(key.first));
        table.values.append(QJsonArray::fromVariantList(row));
    }
    return table;
}

QJsonObject plotForService(const Chart& chart)
{
    static const QMap<Chart::Axis, QString> moments{{Chart::Axis::Date, u"date"_s},
        {Chart::Axis::DateTime, u"datetime"_s}, {Chart::Axis::Time, u"time"_s}};
    const PlotTable table = chart.kind == ChartKind::Box ? boxTable(chart) : pointTable(chart);
    const ChartTitles titles = ChartWords::titles(chart);
    return {{u"kind"_s, chartKindName(chart.kind)}, {u"axis"_s, moments.value(chart.axis)},
        {u"title"_s, titles.title}, {u"x_title"_s, titles.x}, {u"y_title"_s, titles.y},
        {u"notes"_s, QJsonArray::fromStringList(ChartWords::notes(chart))},
        {u"names"_s, QJsonArray::fromStringList(table.names)}, {u"places"_s, table.places},
        {u"values"_s, table.values}};
}

QJsonObject workbookFields(const Block& block, ServiceDocument& prepared)
{
    if (block.kind == Block::Kind::Chart) {
        const auto chart = readChart(block.output.chart);
        return chart ? QJsonObject{{u"plot"_s, plotForService(*chart)}}
                     : QJsonObject{{u"kind"_s, u"omission"_s}, {u"text"_s, chart.error().text()}};
    }
    if (block.kind != Block::Kind::Table && block.kind != Block::Kind::Image)
        return {};
    QJsonObject fields = outputForService(block.output);
    if (!block.tablePath.isEmpty())
        fields.insert(u"file", prepared.attach(block.tablePath));
    return fields;
}

ServiceDocument prepareWorkbook(const Document& document)
{
    ServiceDocument prepared(document);
    prepared.extend(u"blocks",
        [&](qsizetype index) { return workbookFields(document.blocks[index], prepared); });
    return prepared;
}

} // namespace

void writeWorkbook(const ExportJob& job, Callback<> done)
{
    writeThroughService(job, u"export.workbook"_s, {job.path}, prepareWorkbook, std::move(done));
}

} // namespace assay
