#include "reader/moment.h"

#include "reader/moment_tokens.h"
#include "reader/number.h"

#include <algorithm>
#include <cmath>

namespace assay::reader {
namespace {

/// Reads a time of day and its zone, and takes their tokens out.
class ClockReader {
public:
    ClockReader(Tokens& tokens, Moment& moment)
        : m_tokens(tokens)
        , m_moment(moment)
    {
    }

    /// False for an impossible time. Finding none is no failure.
    bool read()
    {
        for (std::size_t start = 0; start < m_tokens.size(); ++start) {
            m_at = start;
            if (takeFigures())
                return finish(start);
        }
        return true;
    }

private:
    const Token& token(std::size_t ahead = 0) const { return m_tokens[m_at + ahead]; }

    bool takeFigures()
    {
        if (token().isNumber(6, 6) && m_tokens[m_at - 1].is('t')) {
            const int packed = m_tokens[m_at++].value;
            m_clock = {packed / 10'000, packed / 100 % 100, packed % 100};
            takeFraction();
            return true;
        }
        if (!token().isNumber(1, 2))
            return false;
        m_clock = {token().value, 0, 0};
        // 14.30 and 14h30 are times only after a date.
        const bool followsDate = m_at >= 3 && token().followsSpace;
        const bool isDotted = followsDate && token(1).is('.') && token(2).isNumber(2, 2)
            && m_tokens[m_at - 1].isNumber();
        if (token(1).is(':') || isDotted || (followsDate && token(1).is('h')))
            return takeSeparated();
        if (token(1).isAnyOf("時 时 点 시"))
            return takeLabelled();
        const bool isBareHour = token(1).isAnyOf("am pm");
        m_at += isBareHour;
        return isBareHour;
    }

    bool takeSeparated()
    {
        if (!token(2).isNumber(2, 2))
            return false;
        const Text sign = token(1).text;
        m_clock[1] = token(2).value;
        m_at += 3;
        if (token().text == sign && token(1).isNumber(2, 2)) {
            m_clock[2] = token(1).value;
            m_at += 2;
            takeFraction();
        }
        return true;
    }

    bool takeLabelled()
    {
        m_at += 2;
        for (const auto& [part, labels] : {std::pair(1U, "分 분"), std::pair(2U, "秒 초")}) {
            if (token().isNumber(1, 2) && token(1).isAnyOf(labels)) {
                m_clock[part] = token().value;
                m_at += 2;
            }
        }
        return true;
    }

    void takeFraction()
    {
        if (!(token().is('.') || token().is(',')) || !token(1).isNumber() || token(1).followsSpace)
            return;
        m_nanos = token(1).value;
        for (std::size_t digits = token(1).text.size(); digits < 9; ++digits)
            m_nanos *= 10;
        m_at += 2;
    }

    /// Whether the hour is after noon, if a word says.
    std::optional<bool> takeHalfOfDay(std::size_t& start)
    {
        if (m_tokens[start - 1].isAnyOf("午前 上午 오전 午後 下午 오후"))
            return m_tokens[--start].isAnyOf("午後 下午 오후");
        if (token().isAnyOf("am pm"))
            return m_tokens[m_at++].text == "pm";
        if (!token().isAnyOf("a p") || !token(1).is('.') || !token(2).is('m'))
            return std::nullopt;
        const bool isLate = token().is('p');
        m_at += token(3).is('.') ? 4 : 3;
        return isLate;
    }

    bool takeOffset()
    {
        const bool isPacked = token(1).isNumber(4, 4);
        if (!(token().is('+') || token().is('-')) || !(isPacked || token(1).isNumber(1, 2)))
            return true;
        const int sign = token().is('-') ? -1 : 1;
        const int hours = isPacked ? token(1).value / 100 : token(1).value;
        int minutes = isPacked ? token(1).value % 100 : 0;
        m_at += 2;
        if (!isPacked && token().is(':') && token(1).isNumber(2, 2)) {
            minutes = token(1).value;
            m_at += 2;
        }
        m_moment.offsetMinutes = sign * (hours * 60 + minutes);
        return hours <= 14 && minutes < 60;
    }

    bool takeZone()
    {
        if (token().isWord() && (m_moment.offsetMinutes = zoneNamed(token().text)))
            ++m_at;
        if (m_moment.offsetMinutes.value_or(0) == 0 && !takeOffset())
            return false;
        // An offset may be followed by its zone's name.
        if (m_moment.offsetMinutes && token().is('(') && m_tokens[m_tokens.size() - 1].is(')'))
            m_at = m_tokens.size();
        else if (m_moment.offsetMinutes && token().isWord() && zoneNamed(token().text))
            ++m_at;
        return true;
    }

    bool finish(std::size_t start)
    {
        auto& [hour, minute, second] = m_clock;
        if (const std::optional<bool> isLate = takeHalfOfDay(start)) {
            if (hour > 12)
                return false;
            hour = hour % 12 + (*isLate ? 12 : 0);
        }
        if (hour > 23 || minute > 59 || second > 59 || !takeZone())
            return false;
        m_at += token().isAnyOf("uhr h");
        m_moment.hasTime = true;
        m_moment.nanosOfDay = ((hour * 60 + minute) * 60 + second) * nanosPerSecond + m_nanos;
        const Token& link = m_tokens[start - 1];
        const bool isLinked = link.isAnyOf("t at um à") || link.is(',') || link.is(':')
            || link.is('-') || link.is('_');
        m_tokens.erase(start - (isLinked && start > 1), m_at);
        return true;
    }

    Tokens& m_tokens;
    Moment& m_moment;
    std::size_t m_at = 0;
    std::array<int, 3> m_clock{};
    std::int64_t m_nanos = 0;
};

/// Two digits are a year from 1969 to 2068, as in POSIX.
int fullYear(const Token& year)
{
    if (year.text.size() == 4)
        return year.value;
    return year.text.size() == 2 ? year.value + (year.value < 69 ? 2000 : 1900) : 0;
}

bool setCertainDate(Moment& moment, int year, int month, int day)
{
    moment.days.fill(dayNumber(year, month, day));
    moment.hasLikelyYear = isLikelyYear(year);
    return moment.days[0].has_value();
}

bool readFigureDate(const Tokens& tokens, Moment& moment)
{
    const Token &first = tokens[0], &second = tokens[2], &third = tokens[4];
    if (!second.isNumber(1, 2))
        return false;
    if (first.isNumber(4, 4))
        return third.isNumber(1, 2)
            && setCertainDate(moment, first.value, second.value, third.value);
    if (!first.isNumber(1, 2) || !third.isNumber())
        return false;
    moment.isDotted = tokens[1].is('.');
    moment.hasShortYear = third.text.size() == 2;
    // 1.2.10 is a version, and 1-2-10 a code.
    if (moment.hasShortYear && !tokens[1].is('/') && !moment.hasTime
        && first.text.size() + second.text.size() < 4)
        return false;
    auto& days = moment.days;
    days[DayFirst] = dayNumber(fullYear(third), second.value, first.value);
    days[MonthFirst] = dayNumber(fullYear(third), first.value, second.value);
    if (moment.hasShortYear)
        days[YearFirst] = dayNumber(fullYear(first), second.value, third.value);
    moment.dependsOnOrder = first.value != second.value;
    moment.hasLikelyYear = isLikelyYear(fullYear(third));
    return days[DayFirst] || days[MonthFirst] || days[YearFirst];
}

/// Such as "5th of March, 2024", "Mar 5 2024" or "2024-Mar-05".
bool readWordedDate(const Tokens& tokens, Moment& moment)
{
    std::array<Token, 2> numbers;
    std::size_t count = 0;
    int month = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.isNumber() && count < numbers.size())
            numbers[count++] = token;
        else if (token.isWord() && month == 0 && (month = monthNamed(token.text)) != 0)
            continue;
        else if (!isListed(token.text, "- / . , ' st nd rd th er º de del of г года"))
            return false;
    }
    if (numbers[0].isNumber(4, 4))
        std::swap(numbers[0], numbers[1]);
    moment.hasShortYear = numbers[1].text.size() == 2;
    return numbers[0].isNumber(1, 2)
        && setCertainDate(moment, fullYear(numbers[1]), month, numbers[0].value);
}

void dropWeekday(Tokens& tokens)
{
    if (const std::size_t size = tokens.size(); size > 3 && tokens[size - 3].is('(')
        && tokens[size - 2].isWord() && tokens[size - 1].is(')'))
        tokens.erase(size - 3, size);
    if (!tokens[0].isWord() || !isWeekday(tokens[0].text))
        return;
    // "mar" is March as well as Tuesday.
    bool namesMonth = monthNamed(tokens[0].text) != 0;
    for (std::size_t i = 1; namesMonth && i < tokens.size(); ++i)
        namesMonth = !tokens[i].isWord() || monthNamed(tokens[i].text) == 0;
    std::size_t end = 1;
    while (tokens[end].is('.') || tokens[end].is(','))
        ++end;
    if (!namesMonth)
        tokens.erase(0, end);
}

bool readDate(Tokens& tokens, Moment& moment, bool allowCompact)
{
    dropWeekday(tokens);
    if (tokens.size() == 1) {
        const int packed = tokens[0].value;
        return tokens[0].isNumber(8, 8) && (allowCompact || moment.hasTime)
            && setCertainDate(moment, packed / 10'000, packed / 100 % 100, packed % 100);
    }
    const Token& sign = tokens[1];
    const bool endsThere
        = tokens.size() == 5 || (tokens.size() == 6 && sign.is('.') && tokens[5].is('.'));
    if (endsThere && tokens[2].isNumber() && tokens[3].text == sign.text
        && (sign.is('/') || sign.is('-') || sign.is('.')))
        return readFigureDate(tokens, moment);
    if (tokens.size() == 6 && tokens[0].isNumber(4, 4) && sign.isAnyOf("年 년")
        && tokens[3].isAnyOf("月 월") && tokens[5].isAnyOf("日 号 일"))
        return readFigureDate(tokens, moment);
    return readWordedDate(tokens, moment);
}

} // namespace

std::optional<Moment> readDayCount(Text text)
{
    constexpr int daysTo1970 = 25'569;
    Figure figure;
    const bool isRead
        = isDigit(text.front()) && figure.read(text, text.find(',') == Text::npos ? '.' : ',');
    if (!isRead || figure.wholeDigits != 5 || figure.hasLeadingZero() || figure.isGrouped
        || figure.hasExponent)
        return std::nullopt;
    constexpr std::int64_t millisPerDay = secondsPerDay * 1'000;
    const std::int64_t millis = std::llround(figure.toDouble().value_or(0) * millisPerDay);
    Moment moment{.nanosOfDay = millis % millisPerDay * 1'000'000,
        .hasDate = true,
        .hasTime = figure.hasMark};
    moment.days.fill(static_cast<std::int32_t>(millis / millisPerDay - daysTo1970));
    return moment;
}

std::optional<Moment> readMoment(Text text, bool allowCompact)
{
    if (text.size() < 3 || std::ranges::none_of(text, isDigit))
        return std::nullopt;
    Tokens tokens;
    Moment moment;
    if (!tokens.split(text) || !ClockReader(tokens, moment).read())
        return std::nullopt;
    moment.hasDate = tokens.size() > 0;
    // A time alone has no use for a zone, and 9:00-11:00 is a span.
    const bool isValid
        = moment.hasDate ? readDate(tokens, moment, allowCompact) : !moment.offsetMinutes;
    return isValid ? std::optional(moment) : std::nullopt;
}

} // namespace assay::reader
