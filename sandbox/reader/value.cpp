#include "reader/value.h"

#include <algorithm>

namespace assay::reader {
namespace {

struct BooleanPair {
    Text yes;
    Text no;
};

constexpr std::array<BooleanPair, 9> booleanPairs{
    {{"true wahr vrai verdadero verdadeiro vero waar истина",
         "false falsch faux falso onwaar ложь"},
        {"yes", "no"}, {"y", "n"}, {"t", "f"}, {"ja", "nein nee nej"}, {"oui", "non"},
        {"sí si sì", "no"}, {"sim", "não"}, {"да", "нет"}}};

} // namespace

Value::Value(Text text, Leeway leeway)
{
    text = withAsciiDigits(text, m_respelled);
    if ((leeway.allowed & reading::number) != 0)
        readNumber(text, leeway);
    const bool mayBeDate = readings == 0 || (leeway.takesCompactDates && text.size() == 8);
    if (mayBeDate && (leeway.allowed & (reading::date | reading::time)) != 0)
        readTime(text, leeway);
    if (readings == 0 && (leeway.allowed & reading::boolean) != 0)
        readBoolean(text, leeway);
    readings &= leeway.allowed;
}

void Value::readNumber(Text text, Leeway leeway)
{
    const std::optional<Amount> split = splitAmount(text);
    if (!split)
        return;
    amount = *split;
    for (const Readings mark : {reading::point, reading::comma}) {
        Figure& read = figures[mark == reading::comma];
        if (!read.read(amount.figure, mark == reading::point ? '.' : ','))
            continue;
        constexpr int shortestPhoneNumber = 8;
        const bool isPhoneNumber = amount.hasPlus && !read.hasMark && amount.unit.empty()
            && read.wholeDigits >= shortestPhoneNumber
            && amount.figure.find_first_of(".,") == Text::npos;
        if (leeway.takesIdentifiers || !(read.hasLeadingZero() || isPhoneNumber))
            noteFigure(read, mark);
    }
    if (readings == 0)
        return;
    if (readings == reading::number && figures[0].hasMark != figures[1].hasMark)
        traits |= figures[0].hasMark ? trait::doubtfulDot : trait::doubtfulComma;
    traits |= amount.unit.empty() ? trait::withoutUnit : trait::dressedNumber;
    if (amount.hasTriangle)
        traits |= trait::triangle;
    if (amount.side != Amount::Side::None)
        traits |= amount.side == Amount::Side::Debit ? trait::debit : trait::credit;
}

void Value::noteFigure(const Figure& read, Readings mark)
{
    constexpr int longestShortNumber = 12;
    constexpr int digitsAlwaysKept = 15;
    constexpr int digitsOfPrintedDouble = 17;
    readings |= mark;
    const auto note = [&](bool applies, Traits seen) { traits |= applies ? seen : 0; };
    const bool isCodeLike
        = read.hasExponent && !read.hasMark && amount.figure.find_first_of("e+-") == Text::npos;
    const bool isScientific = (read.hasExponent && !isCodeLike) || read.isInfinite;
    const bool isBare = !read.hasMark && !read.isGrouped && !read.hasExponent;
    note(read.hasMark || isScientific,
        mark == reading::point ? trait::fractionByPoint : trait::fractionByComma);
    note(isScientific, trait::exponent);
    note(isCodeLike, trait::codeLikeExponent);
    note(isBare, trait::bareDigits);
    note(isBare && read.wholeDigits > 3, trait::ungroupedThousands);
    note(read.isGrouped, trait::dressedNumber);
    note(read.wholeDigits <= longestShortNumber, trait::shortNumber);
    if (read.wholeDigits + read.fractionDigits > digitsAlwaysKept) {
        const int digits = read.significantDigits();
        note(digits > digitsOfPrintedDouble, trait::tooPrecise);
        note(digits > digitsAlwaysKept && read.wholeDigits > longestShortNumber,
            trait::largeAndPrecise);
    }
}

void Value::readTime(Text text, Leeway leeway)
{
    std::optional<Moment> read = readMoment(text, leeway.takesCompactDates);
    if (!read && leeway.takesCompactDates && leeway.takesIdentifiers)
        read = readDayCount(text);
    if (!read)
        return;
    moment = *read;
    readings |= moment.hasDate ? 0 : reading::time;
    for (const DateOrder order : {DayFirst, MonthFirst, YearFirst})
        readings |= moment.days[order] ? reading::dayFirst << order : 0;
    const auto note = [&](bool applies, Traits seen) { traits |= applies ? seen : 0; };
    traits |= moment.offsetMinutes ? trait::zoned : trait::unzoned;
    note(moment.hasTime, trait::clock);
    note(moment.offsetMinutes.value_or(0) != 0, trait::offset);
    note(moment.nanosOfDay % 1000 != 0, trait::nanoseconds);
    note(moment.dependsOnOrder, trait::dependsOnOrder);
    note(moment.dependsOnOrder && !moment.isDotted, trait::undottedDate);
    note(moment.hasShortYear, trait::shortYear);
    note(moment.hasLikelyYear, trait::likelyYear);
}

void Value::readBoolean(Text text, Leeway leeway)
{
    constexpr std::size_t longest = 12;
    if (text.size() > longest)
        return;
    const std::string word = lowered(text);
    Readings pairBit = reading::firstBoolean;
    for (const BooleanPair& pair : booleanPairs) {
        const bool isYes = isListed(word, pair.yes) || (leeway.takesIdentifiers && word == "1");
        if (isYes || isListed(word, pair.no) || (leeway.takesIdentifiers && word == "0")) {
            readings |= leeway.takesIdentifiers ? reading::boolean : pairBit;
            traits |= isYes ? trait::yes : trait::no;
        }
        pairBit <<= 1;
    }
}

bool isUnmistakablyBoolean(Readings readings)
{
    return (readings & reading::firstBoolean) != 0;
}

} // namespace assay::reader
