#include "report/recipe/comparison.h"

#include "agent/fingerprint.h"
#include "agent/tracing/result_numbers.h"
#include "core/text.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Parallel sums differ beyond this.
constexpr double runNoise = 1e-9;

QString changeLabel(const QString& stepTitle, const ResultPlace& place)
{
    return stepTitle + u" · "_s + place.label();
}

QList<Output> comparableOutputs(QList<Output> outputs)
{
    outputs.removeIf([](const Output& output) { return output.kind == Output::Kind::Image; });
    return outputs;
}

QString shownText(const QList<Output>& outputs)
{
    QStringList texts;
    for (const Output& output : outputs) {
        if (output.kind != Output::Kind::Stderr)
            texts.append(output.text.trimmed());
    }
    return shortened(texts.join(u'\n'), 2000);
}

QList<Change> changedNumbers(
    const QString& title, const QList<ResultPlace>& before, const PlaceIndex& after)
{
    QList<Change> changes;
    QSet<qsizetype> found;
    for (const ResultPlace& place : before) {
        const qsizetype at = after.find(place);
        const ResultPlace now = after.places().value(at);
        found.insert(at);
        if (at < 0 || std::abs(now.value - place.value) > std::abs(place.value) * runNoise)
            changes.append({changeLabel(title, place), place.shown, now.shown});
    }
    for (qsizetype at = 0; at < after.places().size(); ++at) {
        if (!found.contains(at))
            changes.append({changeLabel(title, after.places()[at]), {}, after.places()[at].shown});
    }
    return changes;
}

QList<Change> changesIn(const Step& step, const StepResult& now, const PlaceIndex& places)
{
    const StepResult before{.outputs = recordedOutputs(step)};
    const StepResult after{.outputs = comparableOutputs(now.outputs)};
    if (fingerprintOf(step.request(), before) == fingerprintOf(step.request(), after))
        return {};
    const QList<Change> numbers = changedNumbers(
        step.title, placesIn(resultParts(before.outputs, step.record.result.warnings)), places);
    return numbers.isEmpty()
        ? QList<Change>{{step.title, shownText(before.outputs), shownText(after.outputs)}}
        : numbers;
}

/// Takes its receipt away unless the new result gives it too.
Change recheck(Figure& figure, const PlaceIndex& places)
{
    const Receipt receipt = *figure.receipt;
    Change change{changeLabel(receipt.stepTitle, receipt.place), figure.text};
    if (const qsizetype at = places.find(receipt.place); at >= 0) {
        const ResultPlace& now = places.places()[at];
        change.same = figure.agreesWith(now.value);
        change.after = change.same ? figure.text : figure.restated(now.value);
        figure.receipt->place = now;
    }
    if (!change.same)
        figure.receipt.reset();
    return change;
}

} // namespace

QJsonObject Change::toJson() const
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{u"label"_s, label}, {u"before"_s, orNull(before)}, {u"after"_s, orNull(after)}};
}

StepRequest recipeRequest(const Step& step)
{
    StepRequest request = step.request();
    if (step.record.result.status != StepResult::Status::Ok)
        request.statements = step.record.result.statements;
    return request;
}

Comparison Comparison::of(const Recipe& recipe, const RerunResults& results)
{
    Comparison comparison{.confirmed = recipe.figures, .sameData = results.sameData};
    QList<PlaceIndex> places;
    QList<Change> inResults;
    for (const Item& item : recipe.items) {
        const StepResult now = results.steps.value(places.size(), {StepResult::Status::Error});
        if (item.kind != Item::Kind::Step || now.status != StepResult::Status::Ok)
            continue;
        places.append(PlaceIndex(placesIn(resultParts(now.outputs, now.warnings))));
        // What a step showed before it failed was not meant as a result.
        const QList<Change> changed = recipeRequest(item.step).statements
            ? QList<Change>()
            : changesIn(item.step, now, places.last());
        if (!changed.isEmpty())
            comparison.changedSteps.insert(item.step.id);
        inResults += changed;
    }

    QSet<QString> told;
    for (QList<Figure>& figures : comparison.confirmed) {
        for (Figure& figure : figures) {
            if (!figure.receipt)
                continue;
            const Change change
                = recheck(figure, places.value(figure.receipt->stepNumber - 1, PlaceIndex({})));
            comparison.figures.append(change);
            if (change.same || told.contains(change.label))
                continue;
            comparison.changes.append(change);
            told.insert(change.label);
        }
    }
    inResults.removeIf([&](const Change& change) { return told.contains(change.label); });
    comparison.changes += inResults;
    comparison.unlisted = std::max<qsizetype>(0, comparison.changes.size() - mostChanges);
    comparison.changes.resize(comparison.changes.size() - comparison.unlisted);
    return comparison;
}

QString Comparison::verdict() const
{
    const int moved = int(std::ranges::count(figures, false, &Change::same));
    QStringList sentences{
        sameData ? tr("The data is the same as in the recipe.") : tr("The data is new.")};
    if (moved > 0)
        sentences.append(
            tr("Traced figures that changed: %L1 of %L2.").arg(moved).arg(figures.size()));
    else if (!figures.isEmpty())
        sentences.append(tr("Traced figures confirmed: %L1 of %L1.").arg(figures.size()));
    sentences.append(changedSteps.isEmpty()
            ? tr("Every step gave the same result.")
            : tr("Steps with another result: %L1.").arg(changedSteps.size()));
    return sentences.join(u' ');
}

} // namespace assay
