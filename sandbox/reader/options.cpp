#include "reader/options.h"

#include "reader/dialect.h"
#include "reader/markers.h"

#include <charconv>

namespace assay::reader {
namespace {

template <typename T> using Choices = std::vector<std::pair<Text, T>>;

const Choices<char> separatorChoices{{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'},
    {"pipe", '|'}, {"space", ' '}, {"none", Dialect::noSeparator}};
const Choices<char> quoteChoices{{"double", '"'}, {"single", '\''}, {"none", Dialect::noQuote}};
const Choices<DateOrder> orderChoices{{"dmy", DayFirst}, {"mdy", MonthFirst}, {"ymd", YearFirst}};
const Choices<Type> typeChoices{{"text", Type::String}, {"integer", Type::Integer},
    {"decimal", Type::Decimal}, {"exact", Type::Exact}, {"boolean", Type::Boolean},
    {"date", Type::Date}, {"datetime", Type::DateTime}, {"time", Type::Time}};

template <typename T> std::string nameAmong(const Choices<T>& choices, T value)
{
    const auto found = std::ranges::find(choices, value, &std::pair<Text, T>::second);
    return found == choices.end() ? std::string() : std::string(found->first);
}

struct Setting {
    std::string key;
    std::string value;

    template <typename T> T choice(const Choices<T>& choices, const char* code = "bad_option") const
    {
        Json names = Json::array();
        for (const auto& [name, chosen] : choices) {
            if (name == value)
                return chosen;
            names.push_back(name);
        }
        throw Refusal(code, {{"key", key}, {"value", value}, {"choices", names}});
    }

    int count(int limit) const
    {
        int number = -1;
        const char* end = value.data() + value.size();
        if (std::from_chars(value.data(), end, number).ptr != end || number < 0 || number > limit)
            throw Refusal("bad_count_option", {{"key", key}, {"value", value}, {"limit", limit}});
        return number;
    }

    char separator() const
    {
        if (value == "\\t")
            return '\t';
        const char sign = value.size() == 1 ? value[0] : '"';
        const bool isSign = !isLetter(sign) && !isDigit(sign) && !isLineEnd(sign) && sign != '"';
        return isSign ? sign : choice(separatorChoices, "bad_separator_option");
    }

    std::vector<std::string> markers() const
    {
        std::vector<std::string> list;
        Text rest = value;
        do {
            const Text part = rest.substr(0, rest.find('|'));
            rest.remove_prefix(part.size());
            if (!trimmed(part).empty())
                list.emplace_back(trimmed(part));
            if (part.size() > Markers::maxBytes || list.size() > Markers::maxCount) {
                throw Refusal("bad_missing_option",
                    {{"limit", Markers::maxCount}, {"length", Markers::maxBytes}});
            }
        } while (removePrefix(rest, "|"));
        return list;
    }
};

void apply(Options& options, const Setting& setting)
{
    constexpr int maxSkippedLines = 1'000'000;
    Text key = setting.key;
    if (setting.value == "auto"
        && isListed(key, "separator quote escape skip header footer decimal dates"))
        return;
    if (key == "separator")
        options.separator = setting.separator();
    else if (key == "quote")
        options.quote = setting.choice(quoteChoices);
    else if (key == "escape")
        options.backslashEscapes = setting.choice<bool>({{"double", false}, {"backslash", true}});
    else if (key == "skip")
        options.skippedLines = setting.count(maxSkippedLines);
    else if (key == "header")
        options.headerRows = setting.count(maxHeaderRows);
    else if (key == "footer")
        options.footerRows = setting.count(maxFooterRows);
    else if (key == "decimal")
        options.decimalMark = setting.choice<char>({{"point", '.'}, {"comma", ','}});
    else if (key == "dates")
        options.dateOrder = setting.choice(orderChoices);
    else if (key == "missing")
        options.missing = setting.markers();
    else if (key == "types")
        options.isAllText = setting.choice<bool>({{"auto", false}, {"text", true}});
    else if (removePrefix(key, "type."))
        options.types[std::string(key)] = setting.choice(typeChoices);
    else
        throw Refusal("unknown_option", {{"value", setting.key}});
}

} // namespace

Options Options::parse(const Json& pairs)
{
    Options options;
    for (const auto& [key, value] : pairs.items())
        apply(options, {key, value.get<std::string>()});
    return options;
}

std::string separatorName(char separator)
{
    const std::string name = nameAmong(separatorChoices, separator);
    return name.empty() ? std::string(1, separator) : name;
}

std::string quoteName(char quote)
{
    return nameAmong(quoteChoices, quote);
}

std::string dateOrderName(DateOrder order)
{
    return nameAmong(orderChoices, order);
}

std::string typeName(Type type)
{
    return nameAmong(typeChoices, type);
}

} // namespace assay::reader
