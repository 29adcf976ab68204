#include "reader/markers.h"

#include <algorithm>

namespace assay::reader {

Markers::Markers(const std::optional<std::vector<std::string>>& chosen)
    : m_areChosen(chosen.has_value())
{
    if (chosen) {
        for (const std::string& marker : *chosen) {
            m_certain |= add(marker);
            m_haveDigits |= std::ranges::any_of(marker, isDigit);
        }
        return;
    }
    m_certain = addAll("NA|NULL|NaN|#N/A|\\N|<NA>|NaT|(null)|<null>|#NULL!");
    addAll("N/A|n/a|N/a|na|n.a.|N.A.|n.a|#NA|nan|NAN|-nan|null|Null|None|none|NONE|nil|NIL|missing|"
           "Missing|MISSING|(blank)|undefined|k.A.|k. A.|n/d|N/D|n.d.|s/d|н/д|#NV|#N/D|#DIV/0!|"
           "#VALUE!|#REF!|#NUM!|#NAME?|#WERT!");
    m_symbols = addAll("-|--|---|–|—|.|..|...|…|?|*|**|***|****|:");
}

std::vector<std::string> Markers::spell(MarkerSet set) const
{
    std::vector<std::string> spellings;
    for (std::size_t i = 0; i < m_spellings.size(); ++i) {
        if ((set >> i & 1) != 0)
            spellings.push_back(m_spellings[i]);
    }
    return spellings;
}

MarkerSet Markers::add(Text marker)
{
    m_lengthsByInitial[static_cast<unsigned char>(marker.front())] |= 1ULL << marker.size();
    m_spellings.emplace_back(marker);
    return MarkerSet{1} << (m_spellings.size() - 1);
}

MarkerSet Markers::addAll(Text list)
{
    MarkerSet set = 0;
    do {
        const Text marker = list.substr(0, list.find('|'));
        set |= add(marker);
        list.remove_prefix(marker.size());
    } while (removePrefix(list, "|"));
    return set;
}

MarkerSet Markers::search(Text text) const
{
    const auto found = std::ranges::find(m_spellings, text);
    return found == m_spellings.end() ? 0 : MarkerSet{1} << (found - m_spellings.begin());
}

} // namespace assay::reader
