#pragma once

#include "reader/calendar.h"

namespace assay::reader {

enum DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

/// A date, a time of day, or both.
struct Moment {
    /// Days since 1970 for each DateOrder that gives a date. A spelling that leaves no doubt gives
    /// the same in all three.
    std::array<std::optional<std::int32_t>, 3> days;
    std::int64_t nanosOfDay = 0;
    std::optional<int> offsetMinutes;
    bool hasDate = false;
    bool hasTime = false;
    bool dependsOnOrder = false;
    bool isDotted = false;
    bool hasShortYear = false;
    bool hasLikelyYear = false;
};

/// `allowCompact` also takes eight digits, such as 20250301, as a date.
std::optional<Moment> readMoment(Text text, bool allowCompact);

/// A spreadsheet's count of days from the end of 1899, such as 45306.5, to the millisecond.
std::optional<Moment> readDayCount(Text text);

} // namespace assay::reader
