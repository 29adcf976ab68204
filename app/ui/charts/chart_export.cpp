#include "ui/charts/chart_export.h"

#include "ui/charts/chart_frame.h"
#include "ui/charts/chart_legend.h"
#include "ui/theme/tokens.h"

#include <QBuffer>
#include <QLocale>
#include <QMap>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int exportWidth = 800;
constexpr int exportScale = 2;
constexpr int exportMargin = 20;

SheetCell exportedNumber(double value)
{
    const bool whole = std::abs(value) < 1e17 && value == std::trunc(value);
    return {QString::number(value, whole ? 'f' : 'g', whole ? 0 : QLocale::FloatingPointShortest),
        true};
}

SheetCell exportedLabel(const ChartLabel& label)
{
    return {label.role == ChartLabel::Role::Value ? label.text : ChartWords::label(label)};
}

QString csvField(const SheetCell& cell)
{
    const QString guarded = spreadsheetText({{cell}});
    // Where a spreadsheet splits at semicolons, one in the text would start a new cell.
    const bool splits = guarded.contains(u',') || guarded.contains(u';');
    return splits && !guarded.startsWith(u'"') ? u'"' + guarded + u'"' : guarded;
}

/// Returns the height of the wrapped text.
int paintParagraph(QPainter* painter, const QString& text, TextRole role, Color color, int top)
{
    const QRect room(exportMargin + 4, top, exportWidth - (2 * exportMargin) - 8, 1000);
    if (painter) {
        painter->setFont(theme::font(role));
        painter->setPen(theme::color(color));
        painter->drawText(room, Qt::TextWordWrap, text);
    }
    const QFontMetrics metrics(theme::font(role));
    return text.isEmpty() ? 0 : metrics.boundingRect(room, Qt::TextWordWrap, text).height();
}

} // namespace

ChartExport::ChartExport(const ChartScene& scene, ChartTitles titles)
    : m_scene(scene)
    , m_titles(std::move(titles))
{
}

int ChartExport::paint(QPainter* painter) const
{
    const int width = exportWidth - (2 * exportMargin);
    const auto title = [&](QPainter* target) {
        return paintParagraph(target, m_titles.title, TextRole::Strong, Color::Text, exportMargin);
    };
    const QRect legend(exportMargin, exportMargin + title(nullptr) + theme::spaceXs, width, 0);
    const int fitting = ChartFrame::fittingHeight(m_scene, width);
    const QRect plot(exportMargin + 4,
        legend.top() + ChartLegend::paintShown(nullptr, m_scene, legend) + theme::spaceS, width - 8,
        m_scene.isHorizontal() ? fitting : fitting * 4 / 3);
    // The plot comes first, as it may paint over its surroundings.
    if (painter)
        ChartFrame(m_scene, m_titles, plot).paint(*painter);
    title(painter);
    ChartLegend::paintShown(painter, m_scene, legend);
    const int notesTop = plot.bottom() + theme::spaceS;
    const QString notes = ChartWords::notes(m_scene.chart()).join(u' ');
    return notesTop + paintParagraph(painter, notes, TextRole::Caption, Color::Muted, notesTop)
        + theme::spaceM;
}

QImage ChartExport::image() const
{
    QImage image(QSize(exportWidth, paint(nullptr)) * exportScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(exportScale);
    image.fill(theme::color(Color::Background));
    QPainter painter(&image);
    paint(&painter);
    return image;
}

QByteArray ChartExport::png() const
{
    QBuffer buffer;
    image().save(&buffer, "png");
    return buffer.data();
}

QByteArray ChartExport::svg() const
{
    const QRect page(0, 0, exportWidth, paint(nullptr));
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(page.size());
    generator.setViewBox(page);
    // Fonts are measured for the screen.
    generator.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiY());
    // Qt would write these as they are before 6.5, markup included, so they hold none of the data.
    generator.setTitle(u"Chart"_s);
    generator.setDescription(u"Assay"_s);
    QPainter painter(&generator);
    painter.fillRect(page, theme::color(Color::Background));
    paint(&painter);
    painter.end();
    // Whoever opens the file may lack the font. No text can match, as its quotes are escaped.
    const QByteArray family = "font-family=\"" + theme::font(TextRole::Small).family().toUtf8();
    return QByteArray(buffer.data()).replace(family + '"', family + ", sans-serif\"");
}

QList<SheetCell> ChartExport::placeHeader() const
{
    if (m_scene.chart().kind == ChartKind::Histogram)
        return {{tr("From")}, {tr("To")}};
    return {{m_scene.chart().xColumn}};
}

QList<SheetCell> ChartExport::placeCells(double x) const
{
    const Chart& chart = m_scene.chart();
    if (chart.kind == ChartKind::Histogram)
        return {exportedNumber(chart.edges[qsizetype(x)]),
            exportedNumber(chart.edges[qsizetype(x) + 1])};
    if (chart.axis != Chart::Axis::Category)
        return {chart.hasTimeAxis() ? SheetCell{ChartWords::place(chart, x)} : exportedNumber(x)};
    // Ordered categories may be negative numbers.
    return {{exportedLabel(chart.categories[qsizetype(x)]).text, chart.ordered}};
}

QList<QList<SheetCell>> ChartExport::tableByPlace() const
{
    const Chart& chart = m_scene.chart();
    const QList<int>& shown = m_scene.shownSeries();
    QList<SheetCell> header = placeHeader();
    for (const int series : shown)
        header.append(chart.isGrouped() ? exportedLabel(chart.series[series].name)
                                        : SheetCell{ChartWords::measure(chart)});
    QMap<double, QList<SheetCell>> values;
    for (const ChartMark mark : m_scene.marks()) {
        QList<SheetCell>& row = values[m_scene.point(mark).x()];
        row.resize(shown.size());
        row[shown.indexOf(mark.series)] = exportedNumber(m_scene.point(mark).y());
    }
    QList<QList<SheetCell>> rows{header};
    for (const auto& [x, cells] : values.asKeyValueRange())
        rows.append(placeCells(x) + cells);
    return rows;
}

QList<QList<SheetCell>> ChartExport::tableByMark() const
{
    const Chart& chart = m_scene.chart();
    QList<SheetCell> header = placeHeader();
    if (chart.isGrouped())
        header.append({chart.groupColumn.isEmpty() ? tr("Column") : chart.groupColumn});
    if (chart.kind == ChartKind::Box)
        header.append({{tr("Lower whisker")}, {tr("First quartile")}, {tr("Median")},
            {tr("Third quartile")}, {tr("Upper whisker")}, {tr("Rows")}, {tr("Outliers")}});
    else
        header.append({ChartWords::measure(chart)});

    QList<QList<SheetCell>> rows{header};
    for (const ChartMark mark : m_scene.marks()) {
        const ChartSeries& series = chart.series[mark.series];
        QList<SheetCell> row = placeCells(m_scene.point(mark).x());
        if (chart.isGrouped())
            row.append(exportedLabel(series.name));
        if (chart.kind == ChartKind::Box) {
            const ChartBox& box = series.boxes[mark.point];
            for (const double value : box.five)
                row.append(exportedNumber(value));
            row << exportedNumber(double(box.count)) << exportedNumber(double(box.outlierCount));
        } else {
            row.append(exportedNumber(m_scene.point(mark).y()));
        }
        rows.append(row);
    }
    return rows;
}

QList<QList<SheetCell>> ChartExport::table() const
{
    const Chart& chart = m_scene.chart();
    // Single rows may share an x, and then cannot share a row.
    const bool singleRows = chart.aggregate == Aggregate::None && chart.categories.isEmpty();
    return chart.kind == ChartKind::Box || singleRows ? tableByMark() : tableByPlace();
}

QByteArray ChartExport::csv() const
{
    QString text(QChar::ByteOrderMark);
    for (const QList<SheetCell>& row : table()) {
        QStringList fields;
        for (const SheetCell& cell : row)
            fields.append(csvField(cell));
        text += fields.join(u',') + "\r\n"_L1;
    }
    return text.toUtf8();
}

} // namespace assay
