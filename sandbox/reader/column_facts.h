#pragma once

#include "reader/evidence.h"

#include <cmath>
#include <cstring>

namespace assay::reader {

/// A column's distinct texts, for as long as they are few and short.
class FewValues {
public:
    static constexpr std::size_t maxCount = 12;
    static constexpr std::size_t maxBytes = 60;

    bool areMany() const { return m_areMany; }
    /// Quick, and so may miss one. Eight bytes must be readable at `text`.
    bool surelyHolds(Text text) const
    {
        const std::uint64_t head = headOf(text);
        const Entry& entry = m_entries[m_slots[slotOf(head, text.size())]];
        return entry.head == head && entry.text.size() == text.size()
            && (text.size() <= sizeof head || entry.text == text);
    }

    /// Without `isQuick`, surelyHolds() will not find it.
    void add(Text text, bool isQuick = true);
    void merge(const FewValues& other);
    /// Sorted. Empty when they are many.
    std::vector<std::string> values() const;

private:
    struct Entry {
        std::uint64_t head = 0;
        std::string text;
    };

    static std::uint64_t headOf(Text text)
    {
        std::uint64_t head = 0;
        std::memcpy(&head, text.data(), sizeof head);
        return head & ~std::uint64_t{0} >> (64 - 8 * std::min(text.size(), sizeof head));
    }

    static std::size_t slotOf(std::uint64_t head, std::size_t size)
    {
        return ((head + size) * 0x9E3779B97F4A7C15) >> 56;
    }

    std::vector<Entry> m_entries{1}; ///< The first is empty, for unused slots to point at.
    std::array<std::uint8_t, 256> m_slots{};
    bool m_areMany = false;
};

/// A cell to point the user at.
struct CellPlace {
    std::int64_t line = 0; ///< 0 for none.
    std::string text;

    void keepEarlier(const CellPlace& other)
    {
        if (other.line != 0 && (line == 0 || other.line < line))
            *this = other;
    }
};

/// All that is learnt of a column while it is read.
struct ColumnFacts {
    Evidence evidence;
    std::int64_t missing = 0;
    std::int64_t count = 0; ///< Of values.
    Int128 lowest = ~(Int128{1} << 127);
    Int128 highest = Int128{1} << 127;
    double lowestReal = HUGE_VAL;
    double highestReal = -HUGE_VAL;
    double sum = 0;
    FewValues few;
    CellPlace misfit; ///< The first that the plan's type could not hold.
    CellPlace stray; ///< The first that is unlike the column's usual values.

    void merge(const ColumnFacts& other);
};

} // namespace assay::reader
