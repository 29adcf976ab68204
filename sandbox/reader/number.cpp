#include "reader/number.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace assay::reader {
namespace {

constexpr std::array<Text, 5> minusSigns{"-", "−", "–", "▲", "△"};
constexpr std::array<Text, 2> triangles{"▲", "△"};

constexpr Text currencySymbols
    = "$ € £ ¥ ￥ ₹ ₽ ₩ ₺ ₪ ₫ ฿ ₱ ₴ ₦ ₡ ₲ ₸ ¢ 円 元 원 R$ US$ A$ AU$ C$ CA$ HK$ NZ$ S$ MX$ NT$ "
      "CN¥ JP¥ zł Kč руб руб. р. грн % ‰";
/// Next to digits these could be part of a code, so they need a space or a decimal mark too.
constexpr Text currencyWords
    = "kr kr. Kr Kr. Fr. Ft lei Rs Rs. Rp RM TL AED ARS AUD BGN BRL CAD CHF CLP CNY COP CZK DKK "
      "EGP EUR GBP HKD HUF IDR ILS INR ISK JPY KES KRW MXN MYR NGN NOK NZD PEN PKR PLN RMB RON "
      "RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR";

class AmountSplitter {
public:
    explicit AmountSplitter(Text text)
        : m_rest(text)
    {
    }

    std::optional<Amount> split()
    {
        while (takeBrackets() || takeSign() || takeSide() || takeUnitBefore() || takeUnitAfter())
            m_rest = trimmed(m_rest);
        m_amount.figure = m_rest;
        // Accounting formats write nought as a currency and a dash.
        if (m_rest.empty() && m_hasDash && !m_amount.unit.empty())
            return Amount{"0", m_amount.unit};
        return m_rest.empty() ? std::nullopt : std::optional(m_amount);
    }

private:
    bool isSigned() const
    {
        return m_amount.isNegative || m_amount.hasPlus || m_amount.side != Amount::Side::None;
    }

    bool takeBrackets()
    {
        const bool isBracketed = (m_rest.starts_with('(') && m_rest.ends_with(')'))
            || (m_rest.starts_with('<') && m_rest.ends_with('>'));
        if (isSigned() || !isBracketed)
            return false;
        m_rest = m_rest.substr(1, m_rest.size() - 2);
        return m_amount.isNegative = true;
    }

    bool takeSign()
    {
        // "12,-" is a whole amount.
        const bool endsWhole = m_rest.size() > 2 && isDigit(m_rest[m_rest.size() - 3]);
        if (endsWhole && (removeSuffix(m_rest, ",-") || removeSuffix(m_rest, ".-")))
            return true;
        if (isSigned())
            return false;
        m_amount.hasTriangle = std::ranges::any_of(triangles,
            [&](Text sign) { return m_rest.starts_with(sign) || m_rest.ends_with(sign); });
        m_amount.hasPlus = removePrefix(m_rest, "+");
        m_amount.isNegative = m_hasDash
            = !m_amount.hasPlus && std::ranges::any_of(minusSigns, [&](Text sign) {
                  return removePrefix(m_rest, sign) || removeSuffix(m_rest, sign);
              });
        return isSigned();
    }

    bool takeSide()
    {
        if (isSigned() || m_rest.size() < 4 || !isLetter(m_rest.back()))
            return false;
        const std::string side = lowered(m_rest.substr(m_rest.size() - 2));
        const Text figure = m_rest.substr(0, m_rest.size() - 2);
        if ((side != "dr" && side != "cr") || figure.find_first_of(" .,") == Text::npos)
            return false;
        m_amount.side = side == "dr" ? Amount::Side::Debit : Amount::Side::Credit;
        m_rest = figure;
        return true;
    }

    bool takeUnit(Text affix, Text rest)
    {
        const Text unit = trimmed(affix);
        const bool standsApart = unit != affix || rest.find_first_of(".,") != Text::npos;
        if (!isListed(unit, currencySymbols) && !(standsApart && isListed(unit, currencyWords)))
            return false;
        m_amount.unit = unit;
        m_rest = rest;
        return true;
    }

    bool takeUnitBefore()
    {
        if (!m_amount.unit.empty() || m_rest.empty() || isDigit(m_rest.front()))
            return false;
        std::size_t end = std::min(m_rest.find_first_of("0123456789(+"), m_rest.size());
        for (const Text sign : minusSigns)
            end = std::min(end, m_rest.find(sign));
        return takeUnit(m_rest.substr(0, end), m_rest.substr(end))
            || (end > 1 && m_rest[end - 1] == '.'
                && takeUnit(m_rest.substr(0, end - 1), m_rest.substr(end - 1)));
    }

    bool takeUnitAfter()
    {
        if (!m_amount.unit.empty() || m_rest.empty() || isDigit(m_rest.back()))
            return false;
        const std::size_t start = m_rest.find_last_of("0123456789)-") + 1;
        return takeUnit(m_rest.substr(start), m_rest.substr(0, start));
    }

    Text m_rest;
    Amount m_amount;
    bool m_hasDash = false;
};

/// Removes a sign that may stand between groups of digits, and gives it.
Text takeGroupSign(Text& text, char decimalMark)
{
    const Text before = text;
    const bool found = removePrefix(text, decimalMark == '.' ? "," : ".") || removePrefix(text, "'")
        || removePrefix(text, "’")
        || (!text.empty() && !isLineEnd(text.front()) && removeLeadingSpace(text));
    return found ? before.substr(0, before.size() - text.size()) : Text();
}

/// Moves a run of digits to the figure, and gives its length.
int takeDigits(Text& text, Figure& figure, int& count)
{
    const int before = count;
    for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1)) {
        const int digits = figure.wholeDigits + figure.fractionDigits;
        const auto used = static_cast<std::size_t>(digits);
        if (used == figure.digits.size())
            break;
        figure.digits[used] = text.front();
        ++count;
    }
    return count - before;
}

/// Groups have three digits, or in India two in all but the last.
bool takeWholePart(Text& text, Figure& figure, char decimalMark)
{
    const int first = takeDigits(text, figure, figure.wholeDigits);
    const Text sign = takeGroupSign(text, decimalMark);
    if (sign.empty())
        return true;
    figure.isGrouped = true;
    if (first == 0 || first > 3 || figure.digits[0] == '0')
        return false;
    int length = takeDigits(text, figure, figure.wholeDigits);
    const int innerLength = length == 2 && first <= 2 && sign == "," ? 2 : 3;
    while (removePrefix(text, sign)) {
        if (length != innerLength)
            return false;
        length = takeDigits(text, figure, figure.wholeDigits);
    }
    return length == 3;
}

bool takeExponent(Text& text, Figure& figure)
{
    if (!removePrefix(text, "e") && !removePrefix(text, "E"))
        return true;
    figure.hasExponent = true;
    const bool isNegative = removePrefix(text, "-");
    if (!isNegative)
        removePrefix(text, "+");
    if (text.empty() || text.size() > 3 || !std::ranges::all_of(text, isDigit))
        return false;
    for (; !text.empty(); text.remove_prefix(1))
        figure.exponent = figure.exponent * 10 + (text.front() - '0');
    figure.exponent *= isNegative ? -1 : 1;
    return true;
}

} // namespace

std::optional<Amount> splitAmount(Text text)
{
    constexpr std::size_t longest = 100;
    if (text.empty() || text.size() > longest)
        return std::nullopt;
    const bool isNegative = text.front() == '-' && text.size() > 1;
    if (isDigit(text[isNegative]) && isDigit(text.back()))
        return Amount{.figure = text.substr(isNegative), .isNegative = isNegative};
    return AmountSplitter(text).split();
}

bool Figure::read(Text text, char decimalMark)
{
    if (isLetter(text.front()))
        return isInfinite = isListed(text, "inf Inf INF infinity Infinity ∞");
    if (!takeWholePart(text, *this, decimalMark))
        return false;
    hasMark = removePrefix(text, {&decimalMark, 1});
    if (hasMark && takeDigits(text, *this, fractionDigits) == 0 && decimalMark == ',')
        return false;
    return wholeDigits + fractionDigits > 0 && takeExponent(text, *this) && text.empty()
        && (!hasExponent || toDouble());
}

int Figure::significantDigits() const
{
    const Text all(digits.data(), static_cast<std::size_t>(wholeDigits + fractionDigits));
    const std::size_t first = all.find_first_not_of('0');
    return first == Text::npos ? 0 : static_cast<int>(all.find_last_not_of('0') - first + 1);
}

std::optional<double> Figure::toDouble() const
{
    if (isInfinite)
        return HUGE_VAL;
    std::array<char, sizeof digits + 8> text;
    char* end = std::copy_n(digits.data(), wholeDigits + fractionDigits, text.data());
    *end++ = 'e';
    end = std::to_chars(end, text.data() + text.size(), exponent - fractionDigits).ptr;
    double value = 0;
    const bool isRead = fast_float::from_chars(text.data(), end, value).ec == std::errc();
    if (!isRead || std::isinf(value) || (value == 0 && significantDigits() > 0))
        return std::nullopt;
    return value;
}

std::optional<Int128> Figure::scaled(int scale) const
{
    if (isInfinite)
        return std::nullopt;
    const int count = wholeDigits + fractionDigits;
    const int kept = wholeDigits + exponent + scale;
    Int128 value = 0;
    int length = 0;
    for (int i = 0; i < std::max(count, kept); ++i) {
        const int digit = i < count ? digits[static_cast<std::size_t>(i)] - '0' : 0;
        length += i < kept && (value != 0 || digit != 0);
        if ((i >= kept && digit != 0) || length > maxExactDigits)
            return std::nullopt;
        if (i < kept)
            value = value * 10 + digit;
    }
    return value;
}

std::string toString(Int128 value)
{
    std::string text;
    for (Int128 rest = value < 0 ? -value : value; rest != 0 || text.empty(); rest /= 10)
        text.insert(text.begin(), static_cast<char>('0' + rest % 10));
    return value < 0 ? '-' + text : text;
}

} // namespace assay::reader
