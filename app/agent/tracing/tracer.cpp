#include "agent/tracing/tracer.h"

#include "agent/staleness.h"
#include "agent/step_runner.h"
#include "agent/tracing/matching.h"
#include "agent/tracing/typed_numbers.h"

#include <cmath>

namespace assay {
namespace {

QSet<double> valuesIn(const Numeral& numeral)
{
    QSet<double> values;
    for (const NumeralReading& reading : numeral.readings)
        values.insert(std::abs(reading.value * numeral.scale));
    return values;
}

QSet<double> valuesIn(const QString& text)
{
    QSet<double> values;
    for (const Numeral& numeral : findNumerals(text, Spelling::Prose))
        values += valuesIn(numeral);
    return values;
}

Receipt receiptFor(const QList<Item>& items, const FigureMatch& match)
{
    const Item& item = items[match.evidence->row];
    const ResultPart& part = *match.evidence->part;
    Receipt receipt{item.step.id, item.step.number, stepLabel(item.step), item.step.language,
        item.step.record.code, {}, item.stale, part.placeOf(*match.number),
        part.excerptOf(*match.number)};
    for (int row = 0; row <= match.evidence->row; ++row) {
        const StepRecord& record = items[row].step.record;
        for (const QString& table : namedTables(record))
            receipt.inputs[table] = record.tableVersions[table].toString().section(u' ', 0, 0);
    }
    return receipt;
}

} // namespace

Tracer::Tracer(BlobStore blobs, QString notes)
    : m_blobs(std::move(blobs))
    , m_notes(std::move(notes))
{
}

QList<Figure> Tracer::trace(const QList<Item>& items, int answerRow)
{
    const QString& markdown = items[answerRow].text;
    if (findMentions(markdown).isEmpty())
        return {};
    readSteps(items, answerRow);

    QList<Evidence> evidence;
    QSet<QString> names;
    bool recent = true;
    for (int row = answerRow - 1; row >= 0; --row) {
        recent = recent && (items[row].kind != Item::Kind::Question || evidence.isEmpty());
        const auto parts = m_results.constFind(items[row].step.revisionId);
        if (parts == m_results.cend())
            continue;
        for (const ResultPart& part : *parts) {
            evidence.append({&part, row, recent, items[row].stale});
            names += QSet(part.names.begin(), part.names.end());
        }
    }

    const QSet<double> own = ownNumbers(items, answerRow);
    QList<Figure> figures;
    for (const Mention& mention : findMentions(markdown, names)) {
        if (own.intersects(valuesIn(mention.numeral)))
            continue;
        const FigureMatch match = matchMention(mention, evidence);
        Figure& figure = figures.emplace_back(match.figure);
        figure.span = mention.numeral.span;
        figure.text = markdown.mid(figure.span.start, figure.span.length);
        if (match.evidence)
            figure.receipt = receiptFor(items, match);
    }
    return figures;
}

void Tracer::readSteps(const QList<Item>& items, int answerRow)
{
    QHash<qint64, QList<ResultPart>> results;
    QSet<qint64> fresh;
    size_t count = 0;
    for (int row = answerRow - 1; row >= 0 && count < mostNumbers; --row) {
        const Step& step = items[row].step;
        if (step.revisionId == 0)
            continue;
        QList<ResultPart>& parts = results[step.revisionId];
        if (m_results.contains(step.revisionId)) {
            parts = m_results[step.revisionId];
        } else {
            parts = resultParts(
                loadOutputs(step.record.outputs, m_blobs), step.record.result.warnings);
            fresh.insert(step.revisionId);
        }
        for (const ResultPart& part : std::as_const(parts))
            count += part.numbers.size();
    }
    TypedNumbers typed;
    for (int row = 0; row < answerRow && !fresh.isEmpty(); ++row) {
        const Step& step = items[row].step;
        if (step.revisionId != 0)
            typed.addStep(step.record.code);
        if (items[row].kind == Item::Kind::Action) {
            for (const QStringView field : {u"content", u"new_text", u"command"})
                typed.addStep(items[row].action.input[field].toString());
        }
        if (fresh.remove(step.revisionId)) {
            for (ResultPart& part : results[step.revisionId])
                typed.removeFrom(part);
        }
    }
    m_results = std::move(results);
}

/// A number that the user only quotes from an earlier answer is still Claude's.
QSet<double> Tracer::ownNumbers(const QList<Item>& items, int answerRow)
{
    QSet<double> own = valuesIn(m_notes);
    QSet<double> stated;
    for (int row = 0; row < answerRow; ++row) {
        const Item& item = items[row];
        if (item.kind != Item::Kind::Question
            && !(item.kind == Item::Kind::Answer && item.concludes))
            continue;
        if (!m_spelled.contains(item.text))
            m_spelled[item.text] = valuesIn(item.text);
        if (item.kind == Item::Kind::Question)
            own += m_spelled[item.text] - stated;
        else
            stated += m_spelled[item.text];
    }
    return own;
}

} // namespace assay
