#include "agent/tracing/matching.h"

#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Other results are counted this many of the figure's last digits to either side.
constexpr double neighbourhood = 25;
constexpr size_t smallResult = 40;
/// A figure below this many units of its last digit has at most two digits.
constexpr double fewDigits = 100;

struct Candidate {
    const Evidence* evidence;
    const ResultPart::Number* number;
    double factor;
    double distance; ///< From the figure, in units of its last digit.
    double support;
    bool pointedAt; ///< By its row's name, or by being one of the few just shown.
};

bool hints(const ResultPart& part, const ResultPart::Number& number, const QRegularExpression& hint)
{
    return part.labels[number.columnLabel].text.contains(hint)
        || part.labels[number.rowLabel].text.contains(hint);
}

/// Whether the result's unit could be turned into the figure's by this factor.
bool unitFits(
    const Mention& mention, double factor, const ResultPart& part, const ResultPart::Number& number)
{
    static const QRegularExpression percentHint(u"(?i)pct|perc|%|share|rate|prozent"_s);
    static const QRegularExpression scaleHint(
        uR"((?i)thousand|million|billion|mio|(?:_|\(|\p{Sc})(?:k|m|mn|bn)\b)"_s);
    const double size = std::abs(factor);
    if (mention.numeral.percent && size == 100)
        return !number.percent && (!number.whole || hints(part, number, percentHint));
    if (mention.numeral.percent)
        return number.percent || !number.whole || hints(part, number, percentHint);
    return size == 1 || hints(part, number, scaleHint);
}

QList<double> factorsFor(const Mention& mention, const Figure& figure)
{
    QList<double> factors{1};
    if (mention.numeral.percent)
        factors.append(100);
    else if (figure.scale != 1)
        factors.append(figure.scale);
    if (figure.value > 0 && mention.wording.tellsOfLess()) {
        for (const double factor : QList(factors))
            factors.append(-factor);
    }
    return factors;
}

Candidate assess(const Mention& mention, const Evidence& evidence, const ResultPart::Number& number,
    double factor, double distance)
{
    const ResultPart& part = *evidence.part;
    double row = mention.wording.shareOf(part.labels[number.rowLabel].stems);
    // Any one of a warning's words names it.
    if (part.source == ResultPlace::Source::Warning)
        row = std::ceil(row);
    const double column = mention.wording.shareOf(part.labels[number.columnLabel].stems);
    const bool atHand = evidence.recent && part.numbers.size() <= smallResult;
    const double support = row + (0.6 * column) + (atHand ? 0.5 : 0) + (evidence.recent ? 0.1 : 0);
    const bool isWidth = part.source == ResultPlace::Source::Size && number.column == 1;
    return {&evidence, &number, factor, distance, evidence.stale ? support - 0.01 : support,
        isWidth ? column > 0 : atHand || row > 0.6};
}

QList<Candidate> candidatesNear(
    const Mention& mention, const Figure& figure, const QList<Evidence>& evidence)
{
    QList<Candidate> near;
    for (const double factor : factorsFor(mention, figure)) {
        for (const Evidence& each : evidence) {
            for (const ResultPart::Number& number : each.part->numbers) {
                const double distance = ((number.value * factor) - figure.value) / figure.precision;
                if (std::abs(distance) <= neighbourhood
                    && unitFits(mention, factor, *each.part, number))
                    near.append(assess(mention, each, number, factor, distance));
            }
        }
    }
    return near;
}

/// How many other figures of the neighbourhood may be taken by results that are named as well.
qsizetype rivalsAllowed(double support)
{
    if (support >= 1.5)
        return 20;
    if (support >= 1)
        return 10;
    return support >= 0.5 ? 5 : 1;
}

/// The sentence speaks of another row of the match's column, and not of the match's own.
bool namesAnotherRow(const Mention& mention, const Candidate& match)
{
    const ResultPart& part = *match.evidence->part;
    const auto shareOf = [&](const ResultPart::Number& number) {
        return mention.wording.shareOf(part.labels[number.rowLabel].stems);
    };
    const QString& column = part.labels[match.number->columnLabel].text;
    const bool isStatistic
        = std::ranges::count(part.labels, u"std"_s, &ResultPart::Label::text) > 0;
    return !isStatistic && shareOf(*match.number) < 1
        && std::ranges::any_of(
            part.numbers,
            [&](const ResultPart::Number& other) {
                return other.column == match.number->column
                    && part.labels[other.columnLabel].text == column && shareOf(other) == 1;
            });
}

bool isConvincing(const Candidate& match, const QList<Candidate>& near, const Figure& figure)
{
    if (std::abs(figure.value / figure.precision) < fewDigits && !match.pointedAt)
        return false;
    QSet<long> taken;
    for (const Candidate& rival : near) {
        const long slot = std::lround(rival.distance);
        // The sentence names another result that differs only in the last digit.
        if (std::abs(slot) < 10 && rival.support >= match.support + 0.9 && match.support < 1)
            return false;
        if (slot != 0 && rival.support >= match.support - 0.05)
            taken.insert(slot);
    }
    return taken.size() <= rivalsAllowed(match.support);
}

/// As written, and then as a round number: "412,000" may stand for 412,380.
QList<Figure> readingsOf(const Mention& mention)
{
    QList<Figure> exact;
    QList<Figure> round;
    const double scale = mention.numeral.scale;
    for (const NumeralReading& reading : mention.numeral.readings) {
        Figure figure{.value = reading.value * scale,
            .scale = scale,
            .precision = std::pow(10, -reading.decimals) * scale,
            .decimalComma = reading.decimalComma};
        exact.append(figure);
        // Only a word such as "about" makes a single digit, or a single zero, a round number.
        const double least = mention.hedged ? 1 : 10;
        double unit = 1;
        while (reading.decimals == 0 && std::fmod(reading.value, unit * 10) == 0
            && std::abs(reading.value) / (unit * 10) >= least)
            unit *= 10;
        for (double step = mention.hedged ? 10 : 100; step <= unit; step *= 10) {
            figure.precision = step * scale;
            round.append(figure);
        }
    }
    return exact + round;
}

} // namespace

FigureMatch matchMention(const Mention& mention, const QList<Evidence>& evidence)
{
    const QList<Figure> readings = readingsOf(mention);
    for (Figure figure : readings) {
        const QList<Candidate> near = candidatesNear(mention, figure, evidence);
        const Candidate* best = nullptr;
        for (const Candidate& each : near) {
            figure.factor = each.factor;
            const auto rank = [](const Candidate& one) {
                return std::tuple(one.pointedAt, one.support, one.evidence->row);
            };
            if (figure.agreesWith(each.number->value) && (!best || rank(each) > rank(*best)))
                best = &each;
        }
        if (best && isConvincing(*best, near, figure) && !namesAnotherRow(mention, *best)) {
            figure.factor = best->factor;
            return {figure, best->evidence, best->number};
        }
    }
    return {readings.first()};
}

} // namespace assay
