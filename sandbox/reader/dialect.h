#pragma once

#include "reader/buffer.h"
#include "reader/text.h"

namespace assay::reader {

/// How cells are told apart and quoted.
struct Dialect {
    /// UTF-8 never holds these bytes, so they match nothing.
    static constexpr char noSeparator = '\xFF';
    static constexpr char noQuote = '\xFE';

    char separator = ','; ///< A space stands for any run of spaces.
    char quote = '"';
    bool backslashEscapes = false;
    bool isPadded = false; ///< Spaces around a cell only lay it out.

    /// Whether cellText() could give anything but `raw`, which is not empty.
    bool mayChange(Text raw) const
    {
        return raw.front() == quote || raw.front() == ' ' || raw.front() == '=' || isPadded
            || backslashEscapes;
    }

    /// A cell without its quotes and escapes. It lies in `raw` or in `scratch`.
    Text cellText(Text raw, Buffer<char>& scratch) const;
};

} // namespace assay::reader
