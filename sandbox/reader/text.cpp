#include "reader/text.h"

#include "reader/sixteen.h"

#include <algorithm>
#include <array>

namespace assay::reader {
namespace {

constexpr std::array<Text, 5> wideSpaces{"\u00A0", "\u202F", "\u2009", "\u3000", byteOrderMark};

constexpr bool isPlainSpace(char c)
{
    return c == ' ' || c == '\t' || isLineEnd(c);
}

bool removeTrailingSpace(Text& text)
{
    if (text.empty())
        return false;
    if (static_cast<unsigned char>(text.back()) < 0x80)
        return isPlainSpace(text.back()) && removeSuffix(text, text.substr(text.size() - 1));
    for (const Text space : wideSpaces) {
        if (removeSuffix(text, space))
            return true;
    }
    return false;
}

/// The length of the character of several bytes that starts `text`, or 0 if it is malformed.
std::size_t characterLength(Text text)
{
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    const unsigned lead = byte(0);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return 0;
    for (std::size_t i = 1; i < length; ++i) {
        if ((byte(i) & 0xC0) != 0x80)
            return 0;
    }
    const unsigned pair = lead << 8 | byte(1);
    const bool isOverlong = (lead == 0xE0 && pair < 0xE0A0) || (lead == 0xF0 && pair < 0xF090);
    const bool isOutside = (lead == 0xED && pair > 0xED9F) || pair > 0xF48F;
    return isOverlong || isOutside ? 0 : length;
}

} // namespace

bool removeLeadingSpace(Text& text)
{
    if (text.empty())
        return false;
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return isPlainSpace(text.front()) && removePrefix(text, text.substr(0, 1));
    for (const Text space : wideSpaces) {
        if (removePrefix(text, space))
            return true;
    }
    return false;
}

Text withoutSpaces(Text text)
{
    while (removeLeadingSpace(text) || removeTrailingSpace(text)) {}
    return text;
}

std::string lowered(Text text)
{
    std::string lower(text);
    for (std::size_t i = 0; i < lower.size(); ++i) {
        if (isCapital(lower[i]))
            lower[i] = static_cast<char>(lower[i] + 0x20);
        const auto lead = static_cast<unsigned char>(lower[i]);
        if ((lead != 0xC3 && lead != 0xD0) || i + 1 == lower.size())
            continue;
        unsigned code = (lead & 0x1FU) << 6 | (static_cast<unsigned char>(lower[i + 1]) & 0x3FU);
        if ((code >= 0xC0 && code <= 0xDE && code != 0xD7) || (code >= 0x410 && code <= 0x42F))
            code += 0x20;
        lower[i] = static_cast<char>(0xC0 | code >> 6);
        lower[++i] = static_cast<char>(0x80 | (code & 0x3F));
    }
    return lower;
}

Text withAsciiDigits(Text text, std::string& scratch)
{
    constexpr std::size_t longest = 200;
    if (text.size() > longest || std::ranges::none_of(text, [](char c) {
            return c == '\xEF' || c == '\xD9' || c == '\xDB';
        }))
        return text;
    while (!text.empty()) {
        const auto byte = [&](std::size_t i) {
            return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
        };
        const unsigned pair = byte(0) << 8 | byte(1);
        std::size_t length = 2;
        if (pair == 0xEFBC && byte(2) >= 0x84 && byte(2) <= 0x9A) {
            scratch += static_cast<char>(byte(2) - 0x60);
            length = 3;
        } else if (pair >= 0xD9A0 && pair <= 0xD9AC) {
            scratch += "0123456789%.,"[pair - 0xD9A0];
        } else if (pair >= 0xDBB0 && pair <= 0xDBB9) {
            scratch += static_cast<char>('0' + pair - 0xDBB0);
        } else {
            scratch += text.front();
            length = 1;
        }
        text.remove_prefix(length);
    }
    return scratch;
}

std::vector<std::string> wordsOf(Text text)
{
    std::vector<std::string> words;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        const bool isOutside = i == text.size() || !isLetter(text[i]);
        const bool isHump = !isOutside && i > 0 && isCapital(text[i]) && !isCapital(text[i - 1]);
        if ((isOutside || isHump) && i > start)
            words.push_back(lowered(text.substr(start, i - start)));
        if (isOutside || isHump)
            start = isOutside ? i + 1 : i;
    }
    return words;
}

bool isListed(Text word, Text list)
{
    if (word.empty() || word.find(' ') != Text::npos)
        return false;
    for (std::size_t at = list.find(word); at != Text::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

std::string excerpt(Text text, std::size_t maxBytes)
{
    const Text start = text.substr(0, validUtf8Length(text.substr(0, maxBytes)));
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::size_t validUtf8Length(Text text)
{
    constexpr std::size_t stride = 64;
    std::size_t at = 0;
    while (at < text.size()) {
        if (text.size() - at >= stride) {
            std::uint64_t wide = 0;
            for (std::size_t part = 0; part < stride; part += 16)
                wide |= std::uint64_t{Sixteen(text.data() + at + part).findNonAscii()} << part;
            if (wide == 0) {
                at += stride;
                continue;
            }
            at += static_cast<std::size_t>(std::countr_zero(wide));
        }
        while (at < text.size() && static_cast<unsigned char>(text[at]) >= 0x80) {
            const std::size_t length = characterLength(text.substr(at));
            if (length == 0)
                return at;
            at += length;
        }
        at += at < text.size();
    }
    return at;
}

std::int64_t countLineEnds(Text text)
{
    std::int64_t count = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        count += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return count;
}

Text takeLine(Text& text)
{
    const Text line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    removePrefix(text, "\r");
    removePrefix(text, "\n");
    return line;
}

} // namespace assay::reader
