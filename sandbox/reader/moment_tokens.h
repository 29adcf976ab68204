#pragma once

#include "reader/text.h"

#include <array>

namespace assay::reader {

/// A run of digits, a run of letters in lower case, or one sign.
struct Token {
    Text text;
    int value = -1; ///< Of at most nine digits; otherwise -1.
    bool followsSpace = false;

    bool isNumber() const { return value >= 0; }
    bool isNumber(std::size_t fewest, std::size_t most) const
    {
        return value >= 0 && text.size() >= fewest && text.size() <= most;
    }
    bool isWord() const { return !text.empty() && isLetter(text.front()); }
    bool is(char sign) const { return text.size() == 1 && text.front() == sign; }
    bool isAnyOf(Text words) const { return isWord() && isListed(text, words); }
};

/// The tokens of a short text. Any index is valid: those outside give an empty token.
class Tokens {
public:
    /// False when `text` is too long to be a date.
    bool split(Text text)
    {
        if (text.size() > m_lower.size())
            return false;
        bool isAscii = true;
        for (std::size_t i = 0; i < text.size(); ++i) {
            m_lower[i] = isCapital(text[i]) ? static_cast<char>(text[i] + 0x20) : text[i];
            isAscii &= static_cast<unsigned char>(text[i]) < 0x80;
        }
        if (!isAscii)
            lowered(text).copy(m_lower.data(), text.size());
        Text rest(m_lower.data(), text.size());
        while (!rest.empty() && m_count < m_tokens.size())
            m_tokens[m_count++] = take(rest);
        return rest.empty();
    }

    std::size_t size() const { return m_count; }

    const Token& operator[](std::size_t index) const
    {
        static constexpr Token none;
        return index < m_count ? m_tokens[index] : none;
    }

    void erase(std::size_t first, std::size_t end)
    {
        while (end < m_count)
            m_tokens[first++] = m_tokens[end++];
        m_count = first;
    }

private:
    static bool startsWithSpace(Text text) { return removeLeadingSpace(text); }

    static Token take(Text& rest)
    {
        Token token;
        while (
            !rest.empty() && static_cast<signed char>(rest[0]) <= ' ' && removeLeadingSpace(rest))
            token.followsSpace = true;
        std::size_t length = 0;
        for (unsigned value = 0; length < rest.size() && isDigit(rest[length]);) {
            value = value * 10 + static_cast<unsigned>(rest[length++] - '0');
            token.value = length <= 9 ? static_cast<int>(value) : -1;
        }
        if (length == 0) {
            while (length < rest.size() && isLetter(rest[length])
                && !startsWithSpace(rest.substr(length)))
                ++length;
        }
        token.text = rest.substr(0, std::max<std::size_t>(length, 1));
        rest.remove_prefix(token.text.size());
        return token;
    }

    std::array<char, 72> m_lower;
    std::array<Token, 26> m_tokens;
    std::size_t m_count = 0;
};

} // namespace assay::reader
