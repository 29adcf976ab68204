#pragma once

#include "core/marked_text.h"

namespace assay {

/// One way to understand the digits of a numeral.
struct NumeralReading {
    double value = 0; ///< With its sign, before its scale.
    int decimals = 0; ///< Negative for "1.2e6".
    bool decimalComma = false;
};

/// A number as text spells it, in any regional form.
struct Numeral {
    TextSpan span; ///< With its sign, currency symbol, scale and percent sign.
    /// Two for "1,234", the one with a decimal point first.
    QList<NumeralReading> readings;
    double scale = 1;
    bool percent = false;
    bool money = false;

    bool isBare() const { return scale == 1 && !percent && !money; }
};

enum class Spelling {
    Prose, ///< A space may part thousands, and a comma may be the decimal mark.
    Printed, ///< Python's: a space or a comma that groups nothing parts two numbers.
};

/// Leaves out digits that are part of a word, a date, a time or an address.
QList<Numeral> findNumerals(const QString& text, Spelling spelling);

/// 1 to 12 for a month's name in one of Assay's languages, and otherwise 0. Takes lower case.
int monthNamed(const QString& word);

} // namespace assay
