#include "reader/column_rules.h"

#include <algorithm>
#include <set>

namespace assay::reader {
namespace {

Readings readingsFor(std::optional<Type> forced, const Options& options)
{
    Readings allowed = reading::any;
    if (options.decimalMark)
        allowed &= *options.decimalMark == '.' ? ~reading::comma : ~reading::point;
    if (options.dateOrder)
        allowed &= ~reading::date | reading::dayFirst << *options.dateOrder;
    if (!forced)
        return allowed;
    switch (*forced) {
    case Type::Integer:
    case Type::Decimal:
    case Type::Exact:
        return allowed & reading::number;
    case Type::Boolean:
        return reading::boolean;
    case Type::Date:
    case Type::DateTime:
        return allowed & reading::date;
    case Type::Time:
        return reading::time;
    default:
        return 0;
    }
}

void takeHints(ColumnRules& rules)
{
    std::vector<std::string> words = wordsOf(rules.name);
    const auto hasAny = [&](Text list) {
        return std::ranges::any_of(words, [&](Text word) { return isListed(word, list); });
    };
    rules.namesPlace = hasAny("country countries nation nationality iso cc continent region market "
                              "land pays país pais ticker symbol code");
    rules.leeway.takesCompactDates
        = hasAny("date datum fecha dt dob birthdate yyyymmdd ymd дата 日付 日期 날짜");

    // Only the last word says what the column is: "phone sales" are numbers.
    while (words.size() > 1 && isListed(words.back(), "no nr num number code address"))
        words.pop_back();
    const Text last = words.empty() ? Text() : words.back();
    if (isListed(last, "zip zipcode postcode postal postalcode plz postleitzahl"))
        rules.identifierDigits = 4;
    if (isListed(
            last, "phone phonenumber telephone tel telefon teléfono telefono téléphone fax ssn"))
        rules.identifierDigits = 7;
    if (isListed(last, "mobile ean gtin isbn upc barcode imei"))
        rules.identifierDigits = 10;
    rules.namesDottedCode = isListed(last, "version firmware ip ipv");
}

} // namespace

std::vector<ColumnRules> makeRules(
    const std::vector<std::string>& names, std::size_t count, const Options& options)
{
    std::set<std::string> given;
    for (const std::string& name : names) {
        if (name.size() > maxNameBytes)
            throw Refusal("name_too_long", {{"limit", maxNameBytes}});
        given.insert(lowered(name));
    }
    std::map<std::string, int> repeats;
    std::vector<ColumnRules> all(count);
    for (std::size_t column = 0; column < count; ++column) {
        ColumnRules& rules = all[column];
        rules.isNamed = column < names.size() && !names[column].empty();
        const std::string stem
            = rules.isNamed ? names[column] : "column_" + std::to_string(column + 1);
        rules.name = stem;
        int& number = repeats[lowered(stem)];
        if (++number > 1 || !rules.isNamed) {
            rules.isRenamed = column < names.size();
            number += number == 1 && given.contains(lowered(stem));
            while (number > 1
                && given.contains(lowered(rules.name = stem + '_' + std::to_string(number))))
                ++number;
            given.insert(lowered(rules.name));
        }
        takeHints(rules);
        if (const auto chosen = options.types.find(rules.name); chosen != options.types.end())
            rules.forced = chosen->second;
        else if (options.isAllText)
            rules.forced = Type::String;
        rules.leeway.allowed = readingsFor(rules.forced, options);
        rules.leeway.takesIdentifiers = rules.forced.has_value();
        if (rules.forced)
            rules.leeway.takesCompactDates = (rules.leeway.allowed & reading::date) != 0;
    }
    return all;
}

} // namespace assay::reader
