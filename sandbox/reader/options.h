#pragma once

#include "reader/moment.h"
#include "reader/refusal.h"

#include <map>

namespace assay::reader {

enum class Type : std::uint8_t {
    String,
    Integer,
    Decimal,
    Exact,
    Boolean,
    Date,
    DateTime,
    Time,
    Dropped
};

inline constexpr int maxHeaderRows = 5;
inline constexpr int maxFooterRows = 30;

/// The user's choices. What is absent is worked out from the file.
struct Options {
    std::optional<char> separator;
    std::optional<char> quote;
    std::optional<bool> backslashEscapes;
    std::optional<int> skippedLines;
    std::optional<int> headerRows;
    std::optional<int> footerRows;
    std::optional<char> decimalMark;
    std::optional<DateOrder> dateOrder;
    std::optional<std::vector<std::string>> missing;
    bool isAllText = false;
    std::map<std::string, Type> types;

    /// From an object of strings, as `--set` gives them. Refuses an unknown key or value.
    static Options parse(const Json& pairs);
};

/// Each is the word that chooses the value.
std::string separatorName(char separator);
std::string quoteName(char quote);
std::string dateOrderName(DateOrder order);
std::string typeName(Type type);

} // namespace assay::reader
