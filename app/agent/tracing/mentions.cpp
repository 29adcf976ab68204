#include "agent/tracing/mentions.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// How far to look around a number for a name, and for its sentence.
constexpr int nameReach = 40;
constexpr int sentenceReach = 400;

/// The text with a filler in place of all that holds no figure.
QString withoutNonFigures(const QString& markdown)
{
    static const QRegularExpression other(
        QStringList{uR"((?s:^ *(```|~~~).*?(?:^ *\1|\z)))"_s, uR"(\]\([^)\s]*\))"_s,
            uR"(`[-+\p{Sc}\d.,% ]+`(*SKIP)(*FAIL)|`[^`\n]+`)"_s, uR"(&#?\w+;)"_s,
            uR"(^[ >#*]*\d{1,3}[.)](?=\**\s)|(?<=\s)\(\d\)(?=\s))"_s,
            uR"(\b(?i:steps?|lines?|row|figure|table|chart|week|quarter|version|no\.|top|bottom|first|last|schritt|paso|étape) \d{1,3}\b(?![.,]\d| ?%))"_s,
            uR"(\b(?i:version|release) \d+(?:\.\d+)+\b(?! ?%)|\b(?i:HTTP|status|port) \d{3,5}\b(?![.,]\d| ?%))"_s,
            uR"(\b(?:90|95|99) ?% (?i:CI|confidence|interval)|\b(?:p|α|alpha) ?[<>≤] ?0?[.,]\d+)"_s,
            uR"(\bper 10{2,6}\b|\bper 1(?:,000)+\b|\bper 10{1,2},000\b)"_s}
            .join(u'|'),
        QRegularExpression::MultilineOption);
    QString open = markdown;
    for (const auto& match : other.globalMatch(markdown))
        std::fill_n(open.begin() + match.capturedStart(), match.capturedLength(), u'\0');
    // Emphasis with underscores would make the digits part of a word.
    static const QRegularExpression emphasis(uR"((?<![\p{L}\d_])_+|_+(?![\p{L}\d_]))"_s);
    for (const auto& match : emphasis.globalMatch(markdown))
        std::fill_n(open.begin() + match.capturedStart(), match.capturedLength(), u'*');
    return open;
}

bool isYear(const Numeral& numeral)
{
    const NumeralReading& reading = numeral.readings.first();
    return numeral.span.length == 4 && numeral.isBare() && reading.decimals == 0
        && reading.value >= 1900 && reading.value < 2100;
}

/// Whether some whole words around the number are one of the names.
bool isInName(const QString& lowered, const TextSpan& span, const QSet<QString>& names)
{
    const auto isEdge = [&](qsizetype at) {
        const auto joins = [&](qsizetype one) {
            return one >= 0 && one < lowered.size() && lowered[one].isLetterOrNumber();
        };
        return !joins(at - 1) || !joins(at);
    };
    QList<qsizetype> ends;
    for (qsizetype end = span.end();
        end <= std::min<qsizetype>(lowered.size(), span.end() + nameReach); ++end) {
        if (isEdge(end))
            ends.append(end);
    }
    for (qsizetype start = span.start; start >= std::max(0, span.start - nameReach); --start) {
        const auto isName = [&](qsizetype end) {
            return end - start > span.length && names.contains(lowered.sliced(start, end - start));
        };
        if (isEdge(start) && std::ranges::any_of(ends, isName))
            return true;
    }
    return false;
}

qsizetype lineStartAt(const QString& text, qsizetype position)
{
    return position > 0 ? text.lastIndexOf(u'\n', position - 1) + 1 : 0;
}

QString sentenceAround(const QString& text, const TextSpan& span)
{
    static const QRegularExpression stop(uR"((?<!\bvs|\bca|\bapprox|e\.g|i\.e)[.!?]\s|[\n。])"_s);
    const int from = std::max(0, span.start - sentenceReach);
    const QString before = text.mid(from, span.start - from).section(stop, -1);
    const QString after = text.mid(span.end(), sentenceReach).section(stop, 0, 0);
    return before + u' ' + after;
}

/// Of a cell of a Markdown table: its row, and the heading of its column.
std::optional<QString> cellWording(const QString& text, const TextSpan& span)
{
    const qsizetype start = lineStartAt(text, span.start);
    if (text[start] != u'|')
        return {};
    qsizetype top = start;
    while (top > 0 && text[lineStartAt(text, top - 1)] == u'|')
        top = lineStartAt(text, top - 1);
    const qsizetype column = QStringView(text).sliced(start, span.start - start).count(u'|');
    const auto lineAt = [&](qsizetype at) { return text.mid(at, text.indexOf(u'\n', at) - at); };
    return lineAt(top).section(u'|', column, column) + u' ' + text.mid(start, span.start - start)
        + u' ' + lineAt(span.end());
}

/// In "10–20%" and "1.2 to 1.5 million", the first number has the second one's unit.
void shareUnits(QList<Numeral>& numerals, const QString& text)
{
    static const QRegularExpression range(uR"(\A ?(?:[-–]|to|and|bis|à) ?\z)"_s);
    for (qsizetype at = 0; at + 1 < numerals.size(); ++at) {
        Numeral& first = numerals[at];
        const Numeral& second = numerals[at + 1];
        const QString between = text.mid(first.span.end(), second.span.start - first.span.end());
        if (first.scale == 1 && !first.percent && between.contains(range)
            && std::abs(first.readings[0].value) <= std::abs(second.readings[0].value)) {
            first.scale = second.scale;
            first.percent = second.percent;
        }
    }
}

/// "1.234" follows the convention of the answer's other numbers, if they show one.
void settleReadings(QList<Numeral>& numerals)
{
    int commaLead = 0;
    for (const Numeral& numeral : std::as_const(numerals)) {
        if (numeral.readings.size() == 1 && numeral.readings[0].decimals > 0)
            commaLead += numeral.readings[0].decimalComma ? 1 : -1;
    }
    for (Numeral& numeral : numerals) {
        if (numeral.readings.size() > 1 && commaLead != 0)
            numeral.readings.removeAt(commaLead > 0 ? 0 : 1);
        else if (numeral.readings.size() == 1 && numeral.readings[0].decimals == 0)
            numeral.readings[0].decimalComma |= commaLead > 0;
    }
}

} // namespace

QList<Mention> findMentions(const QString& markdown, const QSet<QString>& names)
{
    static const QRegularExpression hedge(
        uR"((?i:about|around|roughly|approx\w*\.?|nearly|almost|some|over|under|close to|[~≈]|)"
        uR"(etwa|rund|knapp|ca\.|unos|unas|casi|environ|près de|約|约)[ *]*\z)"_s);
    QList<Numeral> numerals = findNumerals(withoutNonFigures(markdown), Spelling::Prose);
    QString lowered = markdown;
    std::ranges::transform(lowered, lowered.begin(), [](QChar each) { return each.toLower(); });
    numerals.removeIf([&](const Numeral& each) {
        return isYear(each) || (!names.isEmpty() && isInName(lowered, each.span, names));
    });
    numerals.resize(std::min<qsizetype>(numerals.size(), maxMarks));
    shareUnits(numerals, markdown);
    settleReadings(numerals);

    QList<Mention> mentions;
    for (const Numeral& numeral : std::as_const(numerals)) {
        const auto cell = cellWording(markdown, numeral.span);
        mentions.append({numeral, Wording(cell ? *cell : sentenceAround(markdown, numeral.span)),
            markdown.left(numeral.span.start).right(20).contains(hedge)});
    }
    return mentions;
}

} // namespace assay
