#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay::reader {

using Text = std::string_view;

inline constexpr Text byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isCapital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/// Any byte of a character beyond ASCII counts as one.
constexpr bool isLetter(char c)
{
    return isCapital(c) || (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

constexpr bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

inline bool removePrefix(Text& text, Text prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

inline bool removeSuffix(Text& text, Text suffix)
{
    if (!text.ends_with(suffix))
        return false;
    text.remove_suffix(suffix.size());
    return true;
}

/// Removes one space of any kind, such as a no-break one.
bool removeLeadingSpace(Text& text);
Text withoutSpaces(Text text);

/// A quick test that finds most text without spaces around it.
constexpr bool isBare(Text text)
{
    // As signed bytes, all that can begin or end a space is at most ' '.
    return !text.empty() && static_cast<signed char>(text.front()) > ' '
        && static_cast<signed char>(text.back()) > ' ';
}

inline Text trimmed(Text text)
{
    return isBare(text) ? text : withoutSpaces(text);
}

/// Lower case for ASCII, Latin-1 and Russian letters, which is all that the word lists need.
std::string lowered(Text text);

/// `text` with full-width and Arabic digits and signs in ASCII. It lies in `text` or `scratch`.
Text withAsciiDigits(Text text, std::string& scratch);

/// The lower-case runs of letters, with camelCase taken apart.
std::vector<std::string> wordsOf(Text text);

/// Whether `word` is one of the words of `list`, which single spaces separate.
bool isListed(Text word, Text list);

/// The start of `text`, cut between characters, for quoting in a message.
std::string excerpt(Text text, std::size_t maxBytes = 200);

/// The length of the longest start of `text` that is UTF-8.
std::size_t validUtf8Length(Text text);

/// CRLF, LF and CR each count once.
std::int64_t countLineEnds(Text text);

/// Removes the first line and its end from `text`, and gives the line.
Text takeLine(Text& text);

} // namespace assay::reader
