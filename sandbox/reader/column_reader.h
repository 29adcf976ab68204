#pragma once

#include "reader/batch.h"
#include "reader/column_facts.h"
#include "reader/quick_values.h"
#include "reader/scheme.h"

#include <span>

namespace assay::reader {

/// Rows that are few enough to stay in the cache while each column takes its turn.
struct Tile {
    const Chunk& chunk;
    std::span<const Row> rows;
    std::size_t firstInBatch;
};

/// Converts one column's cells as the plan says, and gathers the evidence to check the plan by.
class ColumnReader {
public:
    /// A column that the scheme lacks is only looked at.
    ColumnReader(const Scheme& scheme, std::size_t column);

    void begin(ColumnData& data, std::size_t rowCount) const;
    void read(const Tile& tile, ColumnData& data);
    void end(ColumnData& data, std::size_t rowCount);

    /// For a cell of a column that is not stored. Any text in it breaks the plan.
    void expectEmpty(const Chunk& chunk, Row row);

    const ColumnFacts& facts() const { return m_facts; }

private:
    template <typename Stored, typename Quick>
    [[gnu::noinline]] void readValues(const Tile& tile, ColumnData& data, Quick readQuickly);
    template <typename Stored>
    [[gnu::noinline]] std::optional<Stored> readFully(
        const Chunk& chunk, Row row, quick::Pattern pattern);
    quick::Pattern knownBoolean(Text cell, std::uint8_t& value) const;

    [[gnu::noinline]] void readTexts(const Tile& tile, ColumnData& data);
    /// Whether the cell is missing.
    bool examineText(const Chunk& chunk, Row row, Text text);
    bool takeMarker(const Chunk& chunk, Row row, Text cell);
    void takeValue(const Chunk& chunk, Row row, Text cell, const Value& value);
    bool seeksStray() const { return m_usualReading != 0 && m_facts.stray.line == 0; }

    const Scheme& m_scheme;
    std::size_t m_column;
    ColumnRules m_rules;
    ColumnPlan m_plan{Type::Dropped};
    Readings m_usualReading = 0;
    bool m_takesShortCuts;
    ColumnFacts m_facts;
    std::array<bool, quick::patternCount> m_isPatternKnown{};
    std::array<std::string, 2> m_booleanSpellings;
    Buffer<char> m_scratch;
};

/// For a cell that the type the user chose cannot hold.
Refusal misfitRefusal(const ColumnRules& rules, const CellPlace& cell);

} // namespace assay::reader
