#include "agent/tracing/result_numbers.h"

#include "agent/tracing/numerals.h"
#include "agent/tracing/wording.h"
#include "core/text.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

using PartSource = ResultPlace::Source;

constexpr qsizetype longestTracedLine = 2000;
constexpr qsizetype longestName = 40;
constexpr qsizetype mostLabelCells = 3;
constexpr int excerptRowsAround = 2;
constexpr int excerptColumns = 4;

int addLabel(ResultPart& part, const QString& text)
{
    part.labels.append({shortened(text, 200), stemsOf(text.left(200))});
    return int(part.labels.size()) - 1;
}

ResultPart::Number numberOf(const Numeral& numeral, int row, int column)
{
    const NumeralReading& reading = numeral.readings.first();
    return {.value = reading.value * numeral.scale,
        .row = row,
        .column = column,
        .span = numeral.span,
        .whole = reading.decimals == 0,
        .percent = numeral.percent};
}

/// A cell that is one number, perhaps with a unit after it.
std::optional<Numeral> cellNumeral(const QString& cell)
{
    if (cell.size() > longestName)
        return {};
    const QList<Numeral> found = findNumerals(cell, Spelling::Printed);
    const bool leads = found.size() == 1 && found[0].span.start == 0;
    return leads && !QStringView(cell).sliced(found[0].span.end()).startsWith(u'+')
        ? std::optional(found[0])
        : std::nullopt;
}

void noteName(ResultPart& part, const QString& text)
{
    if (text.size() <= longestName
        && std::ranges::any_of(text, [](QChar c) { return c.isDigit(); }))
        part.names.append(text.toLower());
}

/// `keys` are the columns that name a row. A number in one of them is a result all the same.
void readCells(ResultPart& part, const QList<int>& keys)
{
    static const QRegularExpression notLetter(uR"(\P{L})"_s);
    for (const QString& name : std::as_const(part.header)) {
        addLabel(part, name);
        if (!cellNumeral(name))
            noteName(part, name);
    }
    for (int row = 0; row < part.rows.size(); ++row) {
        const QStringList& cells = part.rows[row];
        QStringList naming;
        for (const int key : keys.mid(0, mostLabelCells))
            naming.append(cells.value(key));
        const int rowLabel = addLabel(part, naming.join(u" / "));
        for (int column = 0; column < std::min(cells.size(), part.header.size()); ++column) {
            const auto numeral = cellNumeral(cells[column]);
            if (!numeral) {
                noteName(part, cells[column]);
                continue;
            }
            if (keys.contains(column))
                noteName(part, part.header[column].section(notLetter, 0, 0) + u' ' + cells[column]);
            // Row numbers say nothing.
            if (keys.contains(column) && part.header[column].isEmpty())
                continue;
            ResultPart::Number& number = part.numbers.emplace_back(numberOf(*numeral, row, column));
            number.rowLabel = rowLabel;
            number.columnLabel = column;
        }
    }
}

/// The index if it has names, or else the columns of text and dates, or else a first one of
/// integers, such as a year.
QList<int> keyColumns(const QJsonArray& columns, qsizetype rows)
{
    QList<int> indexes;
    QList<int> texts;
    for (int at = 0; at < columns.size(); ++at) {
        const QString type = columns[at][u"type"].toString();
        const bool counts = type == u"integer" && columns[at][u"name"].toString().isEmpty();
        if (columns[at][u"index"].toBool() && !counts)
            indexes.append(at);
        else if (type != u"integer" && type != u"decimal")
            texts.append(at);
    }
    if (!indexes.isEmpty())
        return indexes;
    const int first = columns[0][u"index"].toBool() ? 1 : 0;
    if (rows > 1 && columns.size() > first + 1 && columns[first][u"type"] == u"integer"_s
        && texts.isEmpty())
        return {first};
    return texts;
}

ResultPart tablePart(const QJsonObject& table)
{
    ResultPart part{.source = PartSource::Cell};
    const QJsonArray columns = table[u"columns"].toArray();
    for (const QJsonValue column : columns)
        part.header.append(column[u"name"].toString());
    for (const QJsonValue row : table[u"rows"].toArray())
        part.rows.append(row.toVariant().toStringList());
    QList<int> keys = keyColumns(columns, part.rows.size());
    // Formatted amounts are text too, but name nothing.
    keys.removeIf([&](int key) {
        return !columns[key][u"index"].toBool() && columns[key][u"type"] == u"text"_s
            && cellNumeral(part.rows.value(0).value(key));
    });
    readCells(part, keys);
    if (columns[0][u"index"].toBool() && part.header.value(0).isEmpty())
        std::erase_if(
            part.numbers, [](const ResultPart::Number& each) { return each.column == 0; });
    return part;
}

ResultPart sizePart(const QJsonObject& table)
{
    const auto indexes = std::ranges::count_if(table[u"columns"].toArray().toVariantList(),
        [](const QVariant& column) { return column.toMap().value(u"index"_s).toBool(); });
    ResultPart part{.source = PartSource::Size,
        .header = {u"rows"_s, u"columns"_s},
        .rows = {QStringList{QString::number(table[u"row_count"].toInteger()),
            QString::number(table[u"column_count"].toInteger() - indexes)}}};
    readCells(part, {});
    return part;
}

/// A chart's text ends in its numbers, with " | " between them.
ResultPart chartPart(const QString& text)
{
    ResultPart part{.source = PartSource::Cell};
    for (const QString& line : text.split(u'\n').mid(1)) {
        if (line.contains(u" | "))
            part.rows.append(line.split(u" | "_s));
    }
    if (!part.rows.isEmpty())
        part.header = part.rows.takeFirst();
    readCells(part, {0});
    return part;
}

QString withoutPunctuation(QStringView text)
{
    static const QRegularExpression edges(uR"(\A[^\p{L}\d]+|[^\p{L}\d]+\z)"_s);
    return text.toString().simplified().remove(edges);
}

/// The name that ends where a number does, as pandas prints its columns.
QString nameAbove(const QString& header, const TextSpan& span)
{
    const bool ends
        = header.size() == span.end() || (header.size() > span.end() && header[span.end()] == u' ');
    return ends && header[span.end() - 1] != u' '
        ? header.left(span.end()).section(u"  "_s, -1).trimmed()
        : QString();
}

void readLine(ResultPart& part, int row, QList<Numeral> numerals, const QString& header)
{
    const QString line = part.rows[row].first();
    // A printed frame starts with its index, which names the row or only counts it.
    static const QRegularExpression index(uR"(\A(?:(\d+)|[^\s:=.]+(?: [^\s:=.]+)?)(?=  ))"_s);
    const QRegularExpressionMatch key = index.match(line);
    qsizetype from = 0;
    if (key.hasMatch() && numerals.last().span.start > key.capturedEnd()) {
        numerals.removeIf([&](const Numeral& each) { return each.span.start < key.capturedEnd(); });
        if (!cellNumeral(key.captured()))
            noteName(part, key.captured());
        const QString next = line.left(numerals[0].span.start).mid(key.capturedEnd());
        from = key.hasCaptured(1) && !withoutPunctuation(next).isEmpty() ? key.capturedEnd() : 0;
    }
    const int rowLabel
        = addLabel(part, withoutPunctuation(line.mid(from, numerals[0].span.start - from)));
    for (int at = 0; at < numerals.size(); ++at) {
        const TextSpan span = numerals[at].span;
        const qsizetype next = at + 1 < numerals.size() ? numerals[at + 1].span.start : line.size();
        QString name = nameAbove(header, span);
        if (name.isEmpty())
            name = withoutPunctuation(line.mid(from, span.start - from));
        if (name.isEmpty())
            name = withoutPunctuation(line.mid(span.end(), next - span.end()));
        from = span.end();
        ResultPart::Number number = numberOf(numerals[at], row, at);
        number.rowLabel = rowLabel;
        number.columnLabel = addLabel(part, name);
        part.numbers.push_back(number);
    }
}

ResultPart textPart(const QString& text, PartSource source)
{
    ResultPart part{.source = source};
    const QStringList lines = text.split(u'\n');
    QString header;
    for (int row = 0; row < lines.size(); ++row) {
        const bool isRead = row < tracedLines || row >= lines.size() - tracedLines;
        part.rows.append(isRead ? QStringList{lines[row].left(longestTracedLine)} : QStringList());
        if (!isRead)
            continue;
        const QList<Numeral> numerals = findNumerals(part.rows[row].first(), Spelling::Printed);
        if (!numerals.isEmpty())
            readLine(part, row, numerals, header);
        else if (lines[row].isEmpty() || lines[row].trimmed().contains(u"  ")
            || lines[row].startsWith(u' '))
            header = lines[row];
    }
    return part;
}

/// Its wording depends on the language, so the counts are taken from its facts.
ResultPart warningPart(const StepWarning& warning)
{
    const QString subjects = u"left dropped removed excluded missing blank without duplicate "
                             "repeated unmatched match join "_s
        + warning.facts[u"columns"].toVariant().toStringList().join(u' ');
    ResultPart part{.source = PartSource::Warning, .rows = {{}}};
    for (const QString& key : {u"count"_s, u"total"_s, u"result"_s, u"distinct"_s}) {
        if (!warning.facts.contains(key))
            continue;
        part.header.append(key);
        part.rows[0].append(QString::number(warning.facts[key].toInteger()));
    }
    readCells(part, {});
    part.labels.last() = {warning.kind, stemsOf(subjects)};
    part.rows.append({warning.message});
    return part;
}

QString labelKey(const ResultPlace& place)
{
    return u"%1 %2\n%3\n%4"_s.arg(QString::number(int(place.source)), QString::number(place.part),
        place.rowLabel.isEmpty() ? QString::number(place.row) : place.rowLabel, place.columnLabel);
}

} // namespace

ResultPlace ResultPart::placeOf(const Number& number) const
{
    const QString text = rows[number.row].value(source == PartSource::Line ? 0 : number.column);
    return {source, part, number.row, number.column, labels[number.rowLabel].text,
        labels[number.columnLabel].text, text.mid(number.span.start, number.span.length),
        number.value};
}

Receipt::Excerpt ResultPart::excerptOf(const Number& number) const
{
    if (source == PartSource::Warning)
        return {{rows.last()}};
    const int first = std::max(0, number.row - excerptRowsAround);
    const QList<QStringList> near = rows.mid(first, number.row - first + 1 + excerptRowsAround);
    if (source == PartSource::Line)
        return {near, number.row - first};
    // The first column names the rows.
    const int start = std::max(1, number.column - excerptColumns + 2);
    Receipt::Excerpt excerpt{{}, number.row - first + 1, std::max(0, number.column - start + 1)};
    for (const QStringList& cells : QList<QStringList>{header} + near)
        excerpt.rows.append(cells.mid(0, 1) + cells.mid(start, excerptColumns - 1));
    return excerpt;
}

QList<ResultPart> resultParts(const QList<Output>& outputs, const QList<StepWarning>& warnings)
{
    QList<ResultPart> parts;
    for (const Output& output : outputs) {
        if (output.kind == Output::Kind::Table)
            parts << tablePart(output.table) << sizePart(output.table);
        else if (output.kind == Output::Kind::Chart)
            parts << chartPart(output.text);
        else if (output.kind == Output::Kind::Stdout || output.kind == Output::Kind::Value)
            parts << textPart(output.text, PartSource::Line);
    }
    for (const StepWarning& warning : warnings) {
        if (warning.isAboutRows())
            parts << warningPart(warning);
    }
    QHash<int, int> counts;
    for (ResultPart& part : parts) {
        part.part = counts[int(part.source)]++;
        part.names.removeDuplicates();
    }
    return parts;
}

QList<ResultPlace> placesIn(const QList<ResultPart>& parts)
{
    QList<ResultPlace> places;
    for (const ResultPart& part : parts) {
        for (const ResultPart::Number& number : part.numbers)
            places.append(part.placeOf(number));
    }
    return places;
}

PlaceIndex::PlaceIndex(QList<ResultPlace> places)
    : m_places(std::move(places))
{
    for (qsizetype at = 0; at < m_places.size(); ++at)
        m_byLabels[labelKey(m_places[at])].append(at);
}

qsizetype PlaceIndex::find(const ResultPlace& place) const
{
    const QList<qsizetype> alike = m_byLabels.value(labelKey(place));
    if (alike.size() == 1)
        return alike.first();
    const auto found = std::ranges::find_if(alike, [&](qsizetype at) {
        return m_places[at].row == place.row && m_places[at].column == place.column;
    });
    return found == alike.end() ? -1 : *found;
}

} // namespace assay
