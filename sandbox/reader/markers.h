#pragma once

#include "reader/text.h"

#include <array>
#include <optional>

namespace assay::reader {

/// One bit for each marker of a Markers list.
using MarkerSet = std::uint64_t;

/// The spellings that may stand for a missing value.
class Markers {
public:
    static constexpr std::size_t maxCount = 63;
    static constexpr std::size_t maxBytes = 63;

    /// With a list, exactly those are missing, in every column.
    explicit Markers(const std::optional<std::vector<std::string>>& chosen);

    /// The marker's bit, or 0.
    MarkerSet find(Text text) const
    {
        const auto lengths = m_lengthsByInitial[static_cast<unsigned char>(text.front())];
        return text.size() <= maxBytes && (lengths >> text.size() & 1) != 0 ? search(text) : 0;
    }

    std::vector<std::string> spell(MarkerSet set) const;

    bool areChosen() const { return m_areChosen; }
    bool haveDigits() const { return m_haveDigits; }
    /// Those that only programs write, and so are missing even among text.
    MarkerSet certain() const { return m_certain; }
    /// Those without letters, which among text often mean something.
    MarkerSet symbols() const { return m_symbols; }
    /// "NA", which is also Namibia and North America.
    MarkerSet na() const { return m_areChosen ? 0 : find("NA"); }

private:
    MarkerSet add(Text marker);
    MarkerSet addAll(Text list);
    MarkerSet search(Text text) const;

    std::vector<std::string> m_spellings;
    std::array<std::uint64_t, 256> m_lengthsByInitial{};
    MarkerSet m_certain = 0;
    MarkerSet m_symbols = 0;
    bool m_areChosen = false;
    bool m_haveDigits = false;
};

} // namespace assay::reader
