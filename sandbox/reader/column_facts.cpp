#include "reader/column_facts.h"

#include <algorithm>

namespace assay::reader {

void FewValues::add(Text text, bool isQuick)
{
    if (m_areMany || text.empty())
        return;
    const auto found = std::ranges::find(m_entries, text, &Entry::text);
    const auto index = static_cast<std::size_t>(found - m_entries.begin());
    if (found == m_entries.end()) {
        m_areMany = text.size() > maxBytes || index > maxCount;
        if (m_areMany)
            return;
        std::array<char, sizeof(std::uint64_t)> start{};
        m_entries.push_back(
            {headOf({start.data(), text.copy(start.data(), start.size())}), std::string(text)});
    }
    if (isQuick)
        m_slots[slotOf(m_entries[index].head, text.size())] = static_cast<std::uint8_t>(index);
}

void FewValues::merge(const FewValues& other)
{
    m_areMany |= other.m_areMany;
    for (const Entry& entry : other.m_entries)
        add(entry.text);
}

std::vector<std::string> FewValues::values() const
{
    std::vector<std::string> texts;
    for (std::size_t i = 1; i < m_entries.size() && !m_areMany; ++i)
        texts.push_back(m_entries[i].text);
    std::ranges::sort(texts);
    return texts;
}

void ColumnFacts::merge(const ColumnFacts& other)
{
    evidence.merge(other.evidence);
    missing += other.missing;
    count += other.count;
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
    lowestReal = std::min(lowestReal, other.lowestReal);
    highestReal = std::max(highestReal, other.highestReal);
    sum += other.sum;
    few.merge(other.few);
    misfit.keepEarlier(other.misfit);
    stray.keepEarlier(other.stray);
}

} // namespace assay::reader
