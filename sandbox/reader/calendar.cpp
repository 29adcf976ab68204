#include "reader/calendar.h"

#include <map>
#include <string>

namespace assay::reader {
namespace {

// English, German, French, Spanish, Italian, Portuguese, Dutch, Nordic, Polish and Russian.
constexpr std::array<Text, 12> monthNames{
    "january januar jänner janvier enero gennaio janeiro januari stycznia январь января",
    "february februar février fevrier febrero febbraio fevereiro februari lutego февраль февраля",
    "march märz maerz mrz mär mars marzo março maart mrt marts marca март марта",
    "april avril abril aprile kwietnia апрель апреля",
    "may mai mayo maggio maio mei maj maja май мая",
    "june juni juin junio giugno junho czerwca июнь июня",
    "july juli juillet julio luglio julho lipca июль июля",
    "august août aout agosto augustus augusti sierpnia август августа",
    "september septembre septiembre setiembre settembre setembro września сентябрь сентября",
    "october oktober octobre octubre ottobre outubro października октябрь октября",
    "november novembre noviembre novembro listopada ноябрь ноября",
    "december dezember décembre decembre diciembre dicembre dezembro desember grudnia декабрь "
    "декабря"};

constexpr Text weekdayNames
    = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs "
      "fri "
      "sat sun montag dienstag mittwoch donnerstag freitag samstag sonntag mo di mi do fr sa so "
      "lundi mardi mercredi jeudi vendredi samedi dimanche lun mar mer jeu ven sam dim lunes "
      "martes "
      "miércoles jueves viernes sábado domingo mié jue vie sáb dom";

using MonthIndex = std::map<std::string, int, std::less<>>;

/// Every start of a name from three letters on. One that two months share gives 0.
MonthIndex indexMonths()
{
    MonthIndex index;
    int month = 0;
    for (const Text names : monthNames) {
        ++month;
        for (const std::string& name : wordsOf(names)) {
            const std::size_t shortest = static_cast<unsigned char>(name[0]) < 0x80 ? 3 : 6;
            for (std::size_t length = shortest; length <= name.size(); ++length) {
                int& known = index.try_emplace(name.substr(0, length), month).first->second;
                known = known == month ? month : 0;
            }
        }
    }
    return index;
}

} // namespace

int monthNamed(Text word)
{
    static const MonthIndex index = indexMonths();
    const auto found = index.find(word);
    return found == index.end() ? 0 : found->second;
}

bool isWeekday(Text word)
{
    return isListed(word, weekdayNames);
}

std::optional<int> zoneNamed(Text word)
{
    static constexpr std::array<std::pair<Text, int>, 12> hours{{{"z utc gmt wet", 0},
        {"cet mez west", 1}, {"cest mesz eet", 2}, {"eest msk", 3}, {"hkt sgt", 8}, {"jst kst", 9},
        {"aest", 10}, {"edt", -4}, {"est cdt", -5}, {"mdt", -6}, {"mst pdt", -7}, {"pst", -8}}};
    for (const auto& [names, offset] : hours) {
        if (isListed(word, names))
            return offset * 60;
    }
    return std::nullopt;
}

} // namespace assay::reader
