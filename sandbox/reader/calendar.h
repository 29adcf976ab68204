#pragma once

#include "reader/text.h"

#include <array>
#include <optional>

namespace assay::reader {

inline constexpr std::int64_t nanosPerSecond = 1'000'000'000;
inline constexpr std::int64_t secondsPerDay = 86'400;

/// Days since 1970, or nothing when there is no such date.
[[gnu::always_inline]] inline std::optional<std::int32_t> dayNumber(int year, int month, int day)
{
    static constexpr std::array<int, 13> daysBefore{
        0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1)
        return std::nullopt;
    const auto index = static_cast<std::size_t>(month);
    const bool isLeapDay
        = month == 2 && day == 29 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if (day > daysBefore[index] - daysBefore[index - 1] && !isLeapDay)
        return std::nullopt;
    const auto leapYears = static_cast<unsigned>(year - (month <= 2));
    const auto leapDays = static_cast<int>(leapYears / 4 - leapYears / 100 + leapYears / 400);
    constexpr int daysTo1970 = 719'162;
    return (year - 1) * 365 + leapDays + daysBefore[index - 1] + day - 1 - daysTo1970;
}

/// Codes such as 4711-10-01 are told from dates by this.
constexpr bool isLikelyYear(int year)
{
    return year >= 1500 && year <= 2200;
}

/// From 1 to 12 for a month's lower-case name or its abbreviation; otherwise 0.
int monthNamed(Text word);
bool isWeekday(Text word);
/// Minutes east of UTC for a zone's lower-case abbreviation, if it has only one common meaning.
std::optional<int> zoneNamed(Text word);

} // namespace assay::reader
