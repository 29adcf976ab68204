#pragma once

#include "reader/text.h"

#include <array>
#include <optional>

namespace assay::reader {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

inline constexpr int maxExactDigits = 38;

/// A number taken apart from its sign, currency and percent sign.
struct Amount {
    enum class Side : std::uint8_t { None, Debit, Credit };

    Text figure; ///< What is left.
    Text unit;
    bool isNegative = false;
    bool hasPlus = false;
    bool hasTriangle = false; ///< A minus in Japanese accounts, and "up" elsewhere.
    Side side = Side::None; ///< From a "DR" or "CR" after it.
};

/// Empty when `text` cannot be a number in any spelling.
std::optional<Amount> splitAmount(Text text);

/// The digits of an amount, as read with one of the two decimal marks.
struct Figure {
    std::array<char, 72> digits;
    int wholeDigits = 0;
    int fractionDigits = 0;
    int exponent = 0;
    bool hasMark = false;
    bool hasExponent = false;
    bool isGrouped = false;
    bool isInfinite = false;

    /// False when `text` is no number with that mark.
    bool read(Text text, char decimalMark);

    bool hasLeadingZero() const { return wholeDigits > 1 && digits[0] == '0'; }
    int significantDigits() const;
    /// Empty when it is too large or too small for a double.
    std::optional<double> toDouble() const;
    /// The value times 10 to the `scale`. Empty unless that is whole and has at most 38 digits.
    std::optional<Int128> scaled(int scale) const;
};

std::string toString(Int128 value);

} // namespace assay::reader
