#include "reader/chunk.h"

#include "reader/refusal.h"

namespace assay::reader {

std::int64_t Chunk::lineOf(std::size_t index) const
{
    const auto inner = std::lower_bound(innerLineEnds.begin(), innerLineEnds.end(), startOf(index));
    return firstLine + static_cast<std::int64_t>(index)
        + (countsRecordsAsLines ? 0 : inner - innerLineEnds.begin());
}

bool Chunk::isBlank(Row row, const Dialect& dialect) const
{
    constexpr Text dosEndOfFile = "\x1A";
    for (std::size_t column = 0; column < row.cells; ++column) {
        Text cell = trimmed(rawCell(row, column));
        if (cell.size() >= 2 && cell.front() == dialect.quote && cell.back() == dialect.quote)
            cell = trimmed(cell.substr(1, cell.size() - 2));
        if (!cell.empty() && cell != dosEndOfFile)
            return false;
    }
    return true;
}

void Chunk::requireUtf8(std::size_t length) const
{
    const std::size_t valid = validUtf8Length({bytes.data(), length});
    if (valid < length) {
        throw Refusal("not_utf8",
            {{"line", firstLine + countLineEnds({bytes.data(), valid})},
                {"offset", offset + static_cast<std::int64_t>(valid)}});
    }
}

} // namespace assay::reader
