#pragma once

#include "reader/text.h"

#include <atomic>
#include <functional>

namespace assay::reader {

/// The text, read once from start to end.
class Source {
public:
    /// Fills some of the buffer and gives the count, which is 0 only at the end. It may throw.
    using Read = std::function<std::size_t(char* buffer, std::size_t size)>;

    explicit Source(Read read)
        : m_read(std::move(read))
    {
    }

    /// Reads from its start, without moving its position.
    static Read fromDescriptor(int descriptor);

    /// The next `size` bytes, or fewer at the end. They stay to be read.
    Text peek(std::size_t size);
    /// Passes over bytes that peek() has shown.
    void skip(std::size_t size);
    /// Gives less than `size` only at the end.
    std::size_t read(char* buffer, std::size_t size);

    /// May be asked from any thread.
    std::int64_t position() const { return m_position; }

private:
    std::size_t fill(char* buffer, std::size_t size);

    Read m_read;
    std::string m_peeked;
    std::size_t m_peekedFrom = 0;
    std::atomic<std::int64_t> m_position = 0;
    bool m_hasEnded = false;
};

} // namespace assay::reader
