#include "agent/fingerprint.h"

#include "core/hashing.h"
#include "core/text.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype comparedCharacters = 100'000;

QString withoutRunNoise(const QString& line)
{
    static const QRegularExpression noisy(uR"((0x[0-9a-f]{8,})|\d+\.\d{4,}(?:e[-+]?\d+)?)"_s);
    QString steady;
    qsizetype copied = 0;
    for (const auto& match : noisy.globalMatch(line)) {
        steady += QStringView(line).sliced(copied, match.capturedStart() - copied);
        if (!match.hasCaptured(1))
            steady += QString::number(match.capturedView().toDouble(), 'g', 9);
        copied = match.capturedEnd();
    }
    return steady + line.sliced(copied);
}

/// A printed DataFrame numbers its rows from 0, which says nothing but their order.
QStringList comparableLines(const QString& text)
{
    QStringList lines = withoutMiddle(text, comparedCharacters).split(u'\n', Qt::SkipEmptyParts);
    qsizetype nextRow = 0;
    for (QString& line : lines) {
        if (line.startsWith(u"0  "))
            nextRow = 0;
        if (const QString number = QString::number(nextRow); line.startsWith(number + u"  "_s)) {
            line = line.sliced(number.size()).trimmed();
            ++nextRow;
        }
    }
    return lines;
}

QStringList comparableRows(const QJsonObject& table, bool orderMayVary)
{
    const QJsonArray columns = table[u"columns"].toArray();
    const QJsonArray rows = table[u"rows"].toArray();
    const qint64 rowCount = table[u"row_count"].toInteger();
    QStringList lines{QString::number(rowCount)};
    for (const QJsonValue column : columns)
        lines.append(column[u"name"].toString());
    // Which rows of an unordered result come first is chance.
    if (orderMayVary && rows.size() < rowCount)
        return lines;
    for (const QJsonValue row : rows) {
        QString line;
        for (qsizetype i = 0; i < columns.size(); ++i) {
            const bool isRowNumber = columns[i][u"index"].toBool()
                && columns[i][u"name"].toString().isEmpty() && columns[i][u"type"] == u"integer"_s;
            if (!isRowNumber)
                line += row[i].toString() + u'\t';
        }
        lines.append(line);
    }
    return lines;
}

} // namespace

QString fingerprintOf(const StepRequest& request, const StepResult& result)
{
    const bool usesSql = request.language == u"sql" || request.code.contains(u"sql(");
    Sha256 hash;
    hash.add((result.statusName() + result.error.name).toUtf8());
    for (const Output& output : result.outputs) {
        if (output.kind == Output::Kind::Stderr)
            continue;
        QStringList lines = output.kind == Output::Kind::Table
            ? comparableRows(output.table, usesSql)
            : comparableLines(output.text);
        std::ranges::transform(lines, lines.begin(), withoutRunNoise);
        lines.sort();
        hash.add((lines.join(u'\n') + u'\n').toUtf8());
    }
    return hash.finish();
}

} // namespace assay
