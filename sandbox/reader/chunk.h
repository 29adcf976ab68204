#pragma once

#include "reader/buffer.h"
#include "reader/dialect.h"

#include <cstdint>
#include <vector>

namespace assay::reader {

/// One record: its cells end at `Chunk::ends[first + 1]` and the `cells - 1` entries after it.
struct Row {
    std::uint32_t first = 0;
    std::uint32_t cells = 0;
    std::uint32_t index = 0;
};

/// A stretch of the file that starts with a record, and where its cells and records end.
struct Chunk {
    Buffer<char> bytes;
    std::int64_t offset = 0; ///< In the file.
    std::int64_t firstLine = 1;
    bool countsRecordsAsLines = false;

    /// The place of every separator and line end outside quotes, after a -1 for the start.
    /// Both bytes of a CRLF are listed.
    Buffer<std::uint32_t> ends;
    Buffer<std::uint32_t> rowEnds; ///< For each whole record, its last cell's entry in `ends`.
    std::vector<std::uint32_t> innerLineEnds; ///< The places of line ends within cells.
    std::vector<std::uint32_t> strayQuoteRows; ///< Records whose quotes had to be mended.
    std::vector<std::uint32_t> escapedQuoteRows; ///< Those among them with a `\"`.

    /// False only if each cell that starts with a quote ends with one and holds no other.
    bool hasInnerQuotes = true;

    std::size_t rowCount() const { return rowEnds.size(); }

    /// The entry of `ends` just before a record, which may be the one after the last.
    std::uint32_t entryBefore(std::size_t index) const
    {
        if (index == 0)
            return 0;
        const std::uint32_t entry = rowEnds[index - 1];
        const char* end = bytes.data() + ends[entry];
        return entry + (end[0] == '\r' && end[1] == '\n');
    }

    Row row(std::size_t index) const
    {
        const std::uint32_t first = entryBefore(index);
        return {first, rowEnds[index] - first, static_cast<std::uint32_t>(index)};
    }

    /// Empty past the end of a short record.
    Text rawCell(Row row, std::size_t column) const
    {
        return column < row.cells ? between(row.first + column, row.first + column + 1) : Text();
    }

    Text rawRow(Row row) const { return between(row.first, row.first + row.cells); }

    std::size_t startOf(std::size_t index) const
    {
        return std::min<std::size_t>(ends[entryBefore(index)] + 1U, bytes.size());
    }

    std::int64_t lineOf(std::size_t index) const;
    bool isBlank(Row row, const Dialect& dialect) const;
    /// Throws the refusal `not_utf8` unless the first `length` bytes are UTF-8.
    void requireUtf8(std::size_t length) const;

private:
    Text between(std::size_t before, std::size_t last) const
    {
        const std::uint32_t start = ends[before] + 1;
        return {bytes.data() + start, ends[last] - start};
    }
};

/// One column's raw cells. Holding the pointers itself, it keeps them in registers through a loop.
class Cells {
public:
    Cells(const Chunk& chunk, std::size_t column)
        : m_bytes(chunk.bytes.data())
        , m_ends(chunk.ends.data())
        , m_column(column)
    {
    }

    Text of(Row row) const
    {
        if (m_column >= row.cells) [[unlikely]]
            return {};
        const std::uint32_t* before = m_ends + row.first + m_column;
        const std::uint32_t start = before[0] + 1;
        return {m_bytes + start, before[1] - start};
    }

private:
    const char* m_bytes;
    const std::uint32_t* m_ends;
    std::size_t m_column;
};

} // namespace assay::reader
