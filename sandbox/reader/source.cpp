#include "reader/source.h"

#include "reader/refusal.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace assay::reader {

Source::Read Source::fromDescriptor(int descriptor)
{
    return [descriptor, offset = off_t{0}](char* buffer, std::size_t size) mutable {
        ssize_t count = 0;
        while ((count = pread(descriptor, buffer, size, offset)) < 0) {
            if (errno != EINTR)
                throw Refusal("unexpected", {{"detail", std::generic_category().message(errno)}});
        }
        offset += count;
        return static_cast<std::size_t>(count);
    };
}

Text Source::peek(std::size_t size)
{
    if (m_peeked.size() - m_peekedFrom < size && !m_hasEnded) {
        m_peeked.erase(0, std::exchange(m_peekedFrom, 0));
        const std::size_t had = m_peeked.size();
        m_peeked.resize(size);
        m_peeked.resize(had + fill(m_peeked.data() + had, size - had));
    }
    return Text(m_peeked).substr(m_peekedFrom, size);
}

void Source::skip(std::size_t size)
{
    m_peekedFrom += size;
    m_position += static_cast<std::int64_t>(size);
}

std::size_t Source::read(char* buffer, std::size_t size)
{
    std::size_t count = m_peeked.copy(buffer, size, m_peekedFrom);
    m_peekedFrom += count;
    count += fill(buffer + count, size - count);
    m_position += static_cast<std::int64_t>(count);
    return count;
}

std::size_t Source::fill(char* buffer, std::size_t size)
{
    std::size_t filled = 0;
    while (filled < size && !m_hasEnded) {
        const std::size_t count = m_read(buffer + filled, size - filled);
        m_hasEnded = count == 0;
        filled += count;
    }
    return filled;
}

} // namespace assay::reader
