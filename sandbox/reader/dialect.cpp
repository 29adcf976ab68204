#include "reader/dialect.h"

namespace assay::reader {
namespace {

Text withoutBlanks(Text text)
{
    while (removePrefix(text, " ") || removeSuffix(text, " ")) {}
    return text;
}

Text unescaped(Text text, bool isQuoted, const Dialect& dialect, Buffer<char>& scratch)
{
    scratch.resize(0);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char next = i + 1 < text.size() ? text[i + 1] : '\0';
        const bool isSpecial
            = next == dialect.quote || next == dialect.separator || next == '\\' || isLineEnd(next);
        const bool isDoubled = isQuoted && text[i] == dialect.quote && next == dialect.quote;
        if ((text[i] == '\\' && isSpecial) || isDoubled)
            ++i;
        scratch.push(text[i]);
    }
    return {scratch.data(), scratch.size()};
}

/// True of `"a" and "b"`, whose outer quotes belong to the text.
bool isTwoQuotations(Text inside, std::size_t first)
{
    if (first == 0 || !inside.substr(first + 1).starts_with(' ') || !isLetter(inside[first - 1]))
        return false;
    const std::size_t last = inside.rfind(inside[first]);
    return last > first && inside[last - 1] == ' ';
}

Text unquoted(Text quoted, char quote, Buffer<char>& scratch)
{
    Text text = quoted.substr(1, quoted.size() - 2);
    std::size_t found = text.find(quote);
    if (found == Text::npos)
        return text;
    if (isTwoQuotations(text, found))
        return quoted;
    scratch.resize(text.size());
    char* out = scratch.data();
    for (; found != Text::npos; found = text.find(quote)) {
        out = std::copy_n(text.data(), found + 1, out);
        text.remove_prefix(found + 1);
        removePrefix(text, {&quote, 1});
    }
    return {scratch.data(), std::copy(text.begin(), text.end(), out)};
}

} // namespace

Text Dialect::cellText(Text raw, Buffer<char>& scratch) const
{
    if (raw.size() >= 2 && raw.front() == quote && raw.back() == quote && !backslashEscapes)
        return unquoted(raw, quote, scratch);
    Text bare = withoutBlanks(raw);
    // Exports for Excel write ="007" to keep the zeros.
    if (bare.starts_with("=\"") && bare.find('"', 2) == bare.size() - 1 && quote == '"')
        bare.remove_prefix(1);
    const bool isQuoted = bare.size() >= 2 && bare.front() == quote && bare.back() == quote;
    const Text text = isQuoted ? bare.substr(1, bare.size() - 2) : isPadded ? bare : raw;
    if (backslashEscapes)
        return unescaped(text, isQuoted, *this, scratch);
    return isQuoted ? unquoted(bare, quote, scratch) : text;
}

} // namespace assay::reader
