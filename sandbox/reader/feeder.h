#pragma once

#include "reader/block_scanner.h"
#include "reader/scheme.h"

namespace assay::reader {

/// Cuts the data into chunks of whole records. It holds the last rows back, since they may be a
/// footer.
class Feeder {
public:
    Feeder(Source& source, const Scheme& scheme);

    std::size_t chunkBytes() const { return m_chunkBytes; }

    /// Fills `chunk` and gives how many of its records to read, or 0 when only the tail is left.
    std::size_t next(Chunk& chunk);

    /// Whether the limit of bytes ended the reading, so that the tail is not the file's.
    bool isPartial() const { return m_isPartial; }
    /// The rows that were held back, once next() has given 0.
    void takeTail(Chunk& chunk);

private:
    void load(Chunk& chunk, std::size_t freshBytes);
    void split(Chunk& chunk) const;
    std::size_t firstHeldBack(const Chunk& chunk) const;

    Source& m_source;
    const Scheme& m_scheme;
    BlockScanner m_scan;
    std::size_t m_chunkBytes;
    std::size_t m_mostRows;
    Buffer<char> m_carried;
    std::int64_t m_offset;
    std::int64_t m_line;
    bool m_hasEnded = false;
    bool m_isPartial = false;
    bool m_isFull = false; ///< What is carried over has rows enough for a batch.
};

} // namespace assay::reader
