#include "execution/kernel_output.h"

#include "core/text.h"
#include "execution/kernel_messages.h"
#include "execution/row_warning.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qint64 maxImageSide = 8192;
constexpr qint64 maxImagePixels = 16'000'000;
constexpr qsizetype maxSvgBytes = 2 << 20;
constexpr qsizetype maxTableRows = 100;
constexpr qsizetype maxTableColumns = 50;
constexpr qsizetype maxWarnings = 50;
constexpr qsizetype maxExampleBytes = 64 << 10;
constexpr qsizetype maxVariables = 200;
constexpr qsizetype maxTablesRead = 1000;
constexpr qsizetype maxChartBytes = 2 << 20;
constexpr qsizetype maxFileChanges = 50;
constexpr qsizetype maxChangedPathLength = 1024;
constexpr qsizetype maxFactBytes = 256 << 10;

/// From the header alone, so that nothing is decoded here. Invalid when it is no PNG or too large.
QSize pngSize(const QByteArray& png)
{
    static const QByteArray start = QByteArray::fromHex("89504e470d0a1a0a0000000d49484452");
    if (png.size() < start.size() + 8 || !png.startsWith(start))
        return {};
    const qint64 width = qFromBigEndian<quint32>(png.constData() + start.size());
    const qint64 height = qFromBigEndian<quint32>(png.constData() + start.size() + 4);
    if (std::min(width, height) < 1 || std::max(width, height) > maxImageSide
        || width * height > maxImagePixels)
        return {};
    return {int(width), int(height)};
}

void readImage(const QJsonObject& data, const QJsonObject& metadata, Output& output)
{
    const QByteArray png = QByteArray::fromBase64(data[u"image/png"].toString().toLatin1());
    const QSize pixels = pngSize(png);
    if (!pixels.isValid())
        return;
    const QSize wanted(metadata[u"width"].toInt(), metadata[u"height"].toInt());
    const bool plausible
        = !wanted.isEmpty() && std::max(wanted.width(), wanted.height()) <= maxImageSide;
    output.kind = Output::Kind::Image;
    output.png = png;
    output.size = plausible ? wanted : (pixels / 2).expandedTo({1, 1});
    if (const QByteArray svg = data[u"image/svg+xml"].toString().toUtf8(); isInertSvg(svg))
        output.svg = svg;
}

bool isTableRow(const QJsonValue& row, qsizetype width)
{
    const QJsonArray cells = row.toArray();
    return row.isArray() && cells.size() == width
        && std::all_of(cells.begin(), cells.end(),
            [](const QJsonValue& cell) { return cell.isString() || cell.isNull(); });
}

void readTable(const QJsonObject& table, Output& output)
{
    const QJsonArray rows = table[u"rows"].toArray();
    const QJsonArray given = table[u"columns"].toArray();
    const qint64 rowCount = table[u"row_count"].toInteger(-1);
    const qint64 columnCount = table[u"column_count"].toInteger(-1);
    if (given.isEmpty() || given.size() > maxTableColumns || rows.size() > maxTableRows
        || rowCount < rows.size() || columnCount < 0)
        return;
    if (!std::all_of(rows.begin(), rows.end(),
            [&](const QJsonValue& row) { return isTableRow(row, given.size()); }))
        return;
    QJsonArray columns;
    for (const QJsonValue& column : given) {
        if (!column[u"name"].isString())
            return;
        columns.append(QJsonObject{{u"name"_s, boundedText(column[u"name"], 1000)},
            {u"type"_s, boundedText(column[u"type"], 100)},
            {u"index"_s, column[u"index"].toBool()}});
    }
    output.kind = Output::Kind::Table;
    output.table = {{u"columns"_s, columns}, {u"rows"_s, rows}, {u"row_count"_s, rowCount},
        {u"column_count"_s, columnCount}};
    output.file = std::max(0, table[u"file"].toInt());
}

qsizetype encodedSize(const QJsonObject& object)
{
    return object.isEmpty() ? 0 : QJsonDocument(object).toJson(QJsonDocument::Compact).size();
}

void readChart(const QJsonObject& chart, Output& output)
{
    if (chart.isEmpty() || encodedSize(chart) > maxChartBytes)
        return;
    output.kind = Output::Kind::Chart;
    output.chart = chart;
}

/// Its message is empty when it is of no known kind.
StepWarning readWarning(const QJsonValue& json)
{
    StepWarning warning{boundedText(json[u"kind"], 100), boundedText(json[u"message"], 2000)};
    if (!warning.isAboutRows())
        return warning;
    warning.facts = readRowFacts(json[u"facts"].toObject());
    warning.message = describeRowWarning(warning.kind, warning.facts);
    Output examples;
    readTable(json[u"examples"].toObject(), examples);
    if (encodedSize(examples.table) <= maxExampleBytes)
        warning.examples = examples.table;
    return warning;
}

/// Relative, leading nowhere but down, and with no character that hides or reorders others.
bool isPlainChangedPath(const QString& path)
{
    static const QRegularExpression refused(
        uR"((^|/)\.{0,2}(/|$)|[\p{Cc}\p{Zl}\p{Zp}\x{202a}-\x{202e}\x{2066}-\x{2069}])"_s);
    return path.size() <= maxChangedPathLength && path.isValidUtf16() && !path.contains(refused);
}

void readFileChanges(const QJsonObject& frame, StepResult& result)
{
    static const QStringList kinds{u"made"_s, u"changed"_s, u"removed"_s};
    const QJsonArray files = frame[u"files"].toArray();
    for (qsizetype index = 0; index < std::min(files.size(), maxFileChanges); ++index) {
        const QJsonValue file = files[index];
        const qsizetype kind = kinds.indexOf(file[u"kind"].toString());
        const QString path = file[u"path"].toString();
        if (kind >= 0 && isPlainChangedPath(path)) {
            result.files.append({FileChange::Kind(kind), file[u"persistent"].toBool(), path,
                std::max<qint64>(0, file[u"bytes"].toInteger())});
        }
    }
    result.fileCount = std::max(int(result.files.size()), frame[u"file_count"].toInt());
    for (const QJsonValue& number : frame[u"persistent_statements"].toArray()) {
        const int last
            = result.persistentStatements.value(result.persistentStatements.size() - 1, -1);
        // The statement that failed may have written too.
        if (number.toInt(-1) > last && number.toInt() <= result.statements)
            result.persistentStatements.append(number.toInt());
    }
}

bool isInertStyle(QStringView text)
{
    // A backslash could spell any of the others.
    static const QRegularExpression loads(uR"(url\s*\((?!\s*#)|@|\\|image-set|src\s*\()"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Most values hold none of these, and a chart has tens of thousands of values.
    const bool mayLoad = text.contains(u'(') || text.contains(u'@') || text.contains(u'\\');
    return !mayLoad || !text.toString().contains(loads);
}

bool isInertAttribute(const QXmlStreamAttribute& attribute)
{
    const QStringView name = attribute.name();
    const QStringView value = attribute.value();
    if (name.startsWith(u"on", Qt::CaseInsensitive) || name == u"base")
        return false;
    if (name.compare(u"href", Qt::CaseInsensitive) == 0)
        return value.startsWith(u'#') || value.startsWith(u"data:image/png;base64,");
    return name == u"d" || isInertStyle(value);
}

bool isInertElement(const QXmlStreamReader& reader)
{
    static const QStringList drawing
        = u"svg g defs use path rect circle ellipse line polyline polygon text tspan image style "
          "clipPath mask pattern marker symbol linearGradient radialGradient stop filter "
          "feComposite feColorMatrix title desc metadata "
          "RDF Work Agent type date format creator"_s.split(u' ');
    const QXmlStreamAttributes attributes = reader.attributes();
    return drawing.contains(reader.name())
        && std::all_of(attributes.begin(), attributes.end(), isInertAttribute);
}

} // namespace

bool isInertSvg(const QByteArray& svg)
{
    if (svg.size() > maxSvgBytes)
        return false;
    QXmlStreamReader reader(svg);
    bool isRoot = true;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isProcessingInstruction() || reader.isEntityReference()
            || (reader.isDTD() && reader.text().contains(u'[')))
            return false;
        if (!reader.isStartElement())
            continue;
        if (!isInertElement(reader) || (std::exchange(isRoot, false) && reader.name() != u"svg"))
            return false;
        if (reader.name() == u"style" && !isInertStyle(reader.readElementText()))
            return false;
    }
    return !reader.hasError();
}

std::optional<Output> readOutput(const QJsonObject& frame)
{
    Output output;
    if (frame[u"type"].toString() == u"stream") {
        output.kind
            = frame[u"name"].toString() == u"stderr" ? Output::Kind::Stderr : Output::Kind::Stdout;
        output.text = wellFormed(frame[u"text"].toString());
    } else {
        const QJsonObject data = frame[u"data"].toObject();
        output.kind = Output::Kind::Value;
        output.text = wellFormed(data[u"text/plain"].toString());
        if (data.contains(u"image/png"))
            readImage(data, frame[u"metadata"][u"image/png"].toObject(), output);
        else if (const QJsonValue chart = data[u"application/vnd.assay.chart+json"];
            chart.isObject())
            readChart(chart.toObject(), output);
        else
            readTable(data[u"application/vnd.assay.table+json"].toObject(), output);
    }
    if (output.text.isEmpty() && output.png.isEmpty() && output.table.isEmpty()
        && output.chart.isEmpty())
        return std::nullopt;
    return output;
}

Output validated(const Output& output)
{
    Output sound{.kind = output.kind, .text = wellFormed(output.text)};
    if (output.kind != Output::Kind::Stdout && output.kind != Output::Kind::Stderr)
        sound.kind = Output::Kind::Value;
    if (output.kind == Output::Kind::Table)
        readTable(output.table, sound);
    else if (output.kind == Output::Kind::Chart)
        readChart(output.chart, sound);
    return sound;
}

qint64 outputCost(const Output& output)
{
    return output.text.size() + output.png.size() + output.svg.size() + encodedSize(output.table)
        + encodedSize(output.chart);
}

void readDone(const QJsonObject& frame, StepResult& result)
{
    const QJsonValue error = frame[u"error"];
    result.error = {boundedText(error[u"name"], 200), boundedText(error[u"message"], 10'000),
        std::max(0, error[u"line"].toInt()), boundedText(error[u"traceback"], 50'000)};
    result.message = explainKernelError(error.toObject());
    result.statements = std::max(0, frame[u"statements"].toInt());
    const QJsonArray warnings = frame[u"warnings"].toArray();
    for (qsizetype index = 0; index < std::min(warnings.size(), maxWarnings); ++index) {
        if (const StepWarning warning = readWarning(warnings[index]); !warning.message.isEmpty())
            result.warnings.append(warning);
    }
    const QJsonArray tables = frame[u"tables_read"].toArray();
    for (qsizetype index = 0; index < std::min(tables.size(), maxTablesRead); ++index)
        result.tablesRead.append(boundedText(tables[index], 255));
    const QJsonArray variables = frame[u"variables"].toArray();
    for (qsizetype index = 0; index < std::min(variables.size(), maxVariables); ++index) {
        const QJsonValue variable = variables[index];
        result.variables.append({boundedText(variable[u"name"], 400),
            std::max<qint64>(0, variable[u"rows"].toInteger()),
            std::max<qint64>(0, variable[u"columns"].toInteger())});
    }
    readFileChanges(frame, result);
}

void readToolDone(const QJsonObject& frame, StepResult& result)
{
    if (const int code = frame[u"exit_code"].toInt(-1); code >= 0)
        result.exitCode = code;
    if (const QJsonObject facts = frame[u"facts"].toObject(); encodedSize(facts) <= maxFactBytes)
        result.facts = facts;
}

} // namespace assay
