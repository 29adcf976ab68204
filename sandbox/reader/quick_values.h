#pragma once

#include "reader/calendar.h"
#include "reader/sixteen.h"

#include <fast_float/fast_float.h>

#include <bit>
#include <cstring>

// Short cuts for the plainest spellings. Each gives the cell's pattern, or 0 if it has none of
// theirs. All cells of one pattern are the same evidence, so only the first needs a full reading.
// They read up to 64 bytes past the cell's start, and rely on no digit following it.
namespace assay::reader::quick {

static_assert(std::endian::native == std::endian::little);

using Pattern = unsigned;
inline constexpr unsigned longestShortNumber = 15;
inline constexpr Pattern shortPatternCount = 16 * 16 * 4;
inline constexpr Pattern patternCount = shortPatternCount + 13 * 20;

inline constexpr std::uint64_t zeros = 0x3030303030303030;

inline constexpr auto powersOfTen = [] {
    std::array<std::uint64_t, 20> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i)
        powers[i] = powers[i - 1] * 10;
    return powers;
}();

inline std::uint64_t load(const char* at)
{
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    return word;
}

/// Not 0 if any byte is over 9. The lowest set bit is in the first such byte.
constexpr std::uint64_t nonDigits(std::uint64_t digits)
{
    return ((digits + 0x7676767676767676) | digits) & 0x8080808080808080;
}

/// Eight digits, the first in the lowest byte.
constexpr std::uint64_t valueOfDigits(std::uint64_t digits)
{
    digits = (digits * 2561) >> 8 & 0x00FF00FF00FF00FF;
    digits = (digits * 6553601) >> 16 & 0x0000FFFF0000FFFF;
    return (digits * 42949672960001) >> 32;
}

/// Appends up to 24 digits to `value`, which may wrap round, and gives their count.
inline unsigned takeDigits(const char* at, std::uint64_t& value)
{
    unsigned count = 0;
    std::uint64_t digits = load(at) ^ zeros;
    while (nonDigits(digits) == 0) [[unlikely]] {
        value = value * powersOfTen[8] + valueOfDigits(digits);
        if ((count += 8) == 24)
            return count;
        digits = load(at + count) ^ zeros;
    }
    const auto more = static_cast<unsigned>(std::countr_zero(nonDigits(digits))) / 8;
    value = value * powersOfTen[more] + valueOfDigits(digits << 8 << (56 - 8 * more));
    return count + more;
}

/// Its length, the place of its mark, its sign and any leading 0. It may be no number, such as
/// "007" or "-", but then a full reading never makes its pattern known.
inline Pattern shortPattern(Text cell, unsigned form, bool isNegative)
{
    return form * 4 + isNegative * 2U + (cell.data()[isNegative] == '0');
}

inline double withSign(double magnitude, bool isNegative)
{
    return std::bit_cast<double>(
        std::bit_cast<std::uint64_t>(magnitude) | std::uint64_t{isNegative} << 63);
}

inline Pattern integer(Text cell, std::int64_t& value)
{
    const auto length = static_cast<unsigned>(cell.size());
    const Sixteen bytes(cell.data());
    const bool isNegative = cell.front() == '-';
    if (length > longestShortNumber || (bytes.findNonDigits() & ((1U << length) - 1)) != isNegative)
        [[unlikely]]
        return 0;
    const unsigned form = length * 16 + length;
    value = (bytes.digits(form) ^ -std::int64_t{isNegative}) + isNegative;
    return shortPattern(cell, form, isNegative);
}

/// For a double as programs print it, with up to 17 significant digits.
[[gnu::noinline]] inline Pattern longDecimal(Text cell, char mark, double& value)
{
    const char* first = cell.data() + (cell.front() == '-');
    const char* end = cell.data() + cell.size();
    std::uint64_t mantissa = 0;
    const unsigned whole = takeDigits(first, mantissa);
    const bool isZero = *first == '0';
    if (whole == 0 || whole > (isZero ? 1 : 12) || first[whole] != mark)
        return 0;
    const unsigned places = takeDigits(first + whole + 1, mantissa);
    if (first + whole + 1 + places != end || whole - isZero + places > 19
        || mantissa >= powersOfTen[17])
        return 0;
    fast_float::from_chars_advanced(
        cell.data(), end, value, fast_float::parse_options(fast_float::chars_format::fixed, mark));
    return shortPatternCount + (whole - isZero) * 20 + places;
}

inline Pattern decimal(Text cell, char mark, double& value)
{
    static constexpr auto divisors = [] {
        std::array<double, 16> powers{1, 1};
        for (std::size_t i = 2; i < powers.size(); ++i)
            powers[i] = powers[i - 1] * 10;
        return powers;
    }();
    const auto length = static_cast<unsigned>(cell.size());
    if (length > longestShortNumber)
        return longDecimal(cell, mark, value);
    const Sixteen bytes(cell.data());
    const bool isNegative = cell.front() == '-';
    const unsigned end = 1U << length;
    const auto markAt = static_cast<unsigned>(std::countr_zero(bytes.find(mark) | end));
    if ((bytes.findNonDigits() & (end - 1) & ~(1U << markAt)) != isNegative) [[unlikely]]
        return 0;
    const unsigned form = length * 16 + markAt;
    // Both are exact doubles, so their quotient is rounded correctly.
    value
        = withSign(static_cast<double>(bytes.digits(form)) / divisors[length - markAt], isNegative);
    return shortPattern(cell, form, isNegative);
}

/// Whether a word is digits, but for the bytes of `signs` that are not '0'. Then each byte of
/// `pairs` is the number of the two digits from there.
constexpr bool readPairs(
    std::uint64_t word, std::uint64_t signs, std::uint64_t signBytes, std::uint64_t& pairs)
{
    const std::uint64_t digits = word ^ signs;
    pairs = digits * 10 + (digits >> 8);
    return (nonDigits(digits) | (digits & signBytes)) == 0;
}

constexpr int byteOf(std::uint64_t word, int index)
{
    return static_cast<int>(word >> 8 * index & 0xFF);
}

/// Reads YYYY-MM-DD.
[[gnu::always_inline]] inline bool takeDate(const char* at, std::int32_t& days)
{
    std::uint64_t pairs = 0;
    if (!readPairs(load(at), load("0000-00-"), 0xFF0000FF00000000, pairs) || !isDigit(at[8])
        || !isDigit(at[9]))
        return false;
    const int year = byteOf(pairs, 0) * 100 + byteOf(pairs, 2);
    const auto number = dayNumber(year, byteOf(pairs, 5), (at[8] - '0') * 10 + at[9] - '0');
    days = number.value_or(0);
    return number && isLikelyYear(year);
}

/// Reads HH:MM:SS and up to six decimals, and gives the length, or 0.
[[gnu::always_inline]] inline unsigned takeClock(
    const char* at, std::size_t room, std::int64_t& micros)
{
    std::uint64_t pairs = 0;
    if (!readPairs(load(at), load("00:00:00"), 0x0000FF0000FF0000, pairs))
        return 0;
    const int hour = byteOf(pairs, 0), minute = byteOf(pairs, 3), second = byteOf(pairs, 6);
    if ((hour > 23) | (minute > 59) | (second > 59))
        return 0;
    micros = ((hour * 60 + minute) * 60 + second) * std::int64_t{1'000'000};
    if (room < 10 || at[8] != '.')
        return 8;
    std::uint64_t fraction = 0;
    const unsigned places = takeDigits(at + 9, fraction);
    if (places == 0 || places > 6)
        return 0;
    micros += static_cast<std::int64_t>(fraction * powersOfTen[6 - places]);
    return 9 + places;
}

inline Pattern date(Text cell, std::int32_t& days)
{
    return cell.size() == 10 && takeDate(cell.data(), days) ? 1 : 0;
}

inline Pattern time(Text cell, std::int64_t& micros)
{
    return cell.size() >= 8 && takeClock(cell.data(), cell.size(), micros) == cell.size() ? 1 : 0;
}

inline Pattern dateTime(Text cell, std::int64_t& micros)
{
    std::int32_t days = 0;
    if (cell.size() < 19 || (cell[10] != ' ' && cell[10] != 'T') || !takeDate(cell.data(), days))
        return 0;
    const std::size_t end = 11 + takeClock(cell.data() + 11, cell.size() - 11, micros);
    micros += days * secondsPerDay * 1'000'000;
    if (end == cell.size())
        return 1;
    const Text zone = cell.substr(end);
    return end > 11 && (zone == "Z" || zone == "+00:00" || zone == "+00") ? 2 : 0;
}

} // namespace assay::reader::quick
