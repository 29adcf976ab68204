#pragma once

#include "reader/column_reader.h"

namespace assay::reader {

/// Turns records into batches. Each thread has one.
class ChunkReader {
public:
    explicit ChunkReader(const Scheme& scheme);

    /// Fills `batch` from the records `first` up to `end`.
    void read(const Chunk& chunk, std::size_t first, std::size_t end, Batch& batch);

    /// Adds what it has learnt, lengthening `all` if it met more columns.
    void mergeInto(std::vector<ColumnFacts>& all) const;

private:
    [[gnu::always_inline]] inline std::optional<Reason> reasonToSetAside(
        const Chunk& chunk, const Row& row) const;
    bool isStrayText(const Chunk& chunk, Row row) const;
    void checkWidth(const Chunk& chunk, Row row, Findings& findings);
    void checkQuotes(const Chunk& chunk, Findings& findings) const;
    bool isTotalRow(const Chunk& chunk, Row row);

    const Scheme& m_scheme;
    const Layout& m_layout;
    std::size_t m_width;
    std::size_t m_fewestCells;
    bool m_seeksTotals;
    std::vector<ColumnReader> m_columns;
    Buffer<Row> m_rows;
    Buffer<char> m_scratch;
};

} // namespace assay::reader
