#pragma once

#include "reader/moment.h"
#include "reader/number.h"

namespace assay::reader {

/// The ways in which a cell can be read. A column keeps those that all its cells share.
using Readings = std::uint32_t;

namespace reading {
inline constexpr Readings point = 1 << 0;
inline constexpr Readings comma = 1 << 1;
inline constexpr Readings dayFirst = 1 << 2;
inline constexpr Readings monthFirst = 1 << 3;
inline constexpr Readings yearFirst = 1 << 4;
inline constexpr Readings time = 1 << 5;
/// From here on, one bit for each pair of words for yes and no.
inline constexpr Readings firstBoolean = 1 << 6;

inline constexpr Readings number = point | comma;
inline constexpr Readings date = dayFirst | monthFirst | yearFirst;
inline constexpr Readings boolean = ~(firstBoolean - 1);
inline constexpr Readings any = ~Readings{0};
} // namespace reading

/// What was seen in a cell. A column has those of any of its cells.
using Traits = std::uint32_t;

namespace trait {
enum : Traits {
    value = 1 << 0,
    notCode = 1 << 1, ///< Anything but two to five capitals.
    loneNa = 1 << 2, ///< An "NA" that is the only one in its row.
    fractionByPoint = 1 << 3,
    fractionByComma = 1 << 4,
    doubtfulDot = 1 << 5, ///< 1.200
    doubtfulComma = 1 << 6, ///< 1,200
    bareDigits = 1 << 7,
    ungroupedThousands = 1 << 8,
    shortNumber = 1 << 9, ///< Too short to be a card or tracking number.
    dressedNumber = 1 << 10, ///< With grouping or a unit.
    exponent = 1 << 11,
    codeLikeExponent = 1 << 12, ///< 1E5
    tooPrecise = 1 << 13, ///< More digits than a double keeps.
    largeAndPrecise = 1 << 14, ///< The same, in what could be a sum of money.
    withoutUnit = 1 << 15,
    mixedUnits = 1 << 16,
    debit = 1 << 17,
    credit = 1 << 18,
    clock = 1 << 19,
    zoned = 1 << 20,
    unzoned = 1 << 21,
    offset = 1 << 22,
    nanoseconds = 1 << 23,
    dependsOnOrder = 1 << 24,
    undottedDate = 1 << 25,
    triangle = 1 << 26,
    shortYear = 1 << 27,
    likelyYear = 1 << 28,
    yes = 1 << 29,
    no = 1 << 30,
    unfit = 1U << 31, ///< The type that all else pointed to could not hold a cell.
};
} // namespace trait

/// What a cell may be taken for.
struct Leeway {
    Readings allowed = reading::any;
    bool takesIdentifiers = false; ///< 007 and +12025550101 as numbers, 1 and 0 as booleans.
    bool takesCompactDates = false; ///< 20250301; with identifiers, a spreadsheet's day count too.
};

/// Every reading of one cell.
struct Value {
    /// `text` is trimmed and not empty.
    Value(Text text, Leeway leeway);
    Value(const Value&) = delete;
    Value& operator=(const Value&) = delete;

    const Figure& figure(Readings mark) const { return figures[mark == reading::comma]; }

    Readings readings = 0;
    Traits traits = trait::value;
    Amount amount;
    std::array<Figure, 2> figures; ///< With a decimal point, and with a decimal comma.
    Moment moment;

private:
    void readNumber(Text text, Leeway leeway);
    void noteFigure(const Figure& read, Readings mark);
    void readTime(Text text, Leeway leeway);
    void readBoolean(Text text, Leeway leeway);

    std::string m_respelled; ///< `amount` may point into it.
};

/// Whether one of the pair is enough to tell that a column is boolean. "No" is also Norway.
bool isUnmistakablyBoolean(Readings readings);

} // namespace assay::reader
