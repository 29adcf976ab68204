#include "reader/feeder.h"

#include "reader/tokenizer.h"

namespace assay::reader {
namespace {

BlockScanner scannerNamed(const std::string& name)
{
    const auto& sets = instructionSets();
    const auto found
        = name.empty() ? sets.begin() : std::ranges::find(sets, name, &InstructionSet::name);
    if (found == sets.end())
        throw Refusal("unexpected", {{"detail", "this processor lacks " + name}});
    return found->scan;
}

/// Small enough for the cache, but with rows enough that a wide table's batches are worth writing.
std::size_t chunkBytesFor(std::size_t width)
{
    return std::clamp<std::size_t>(width << 14, 1 << 20, 8 << 20);
}

} // namespace

Feeder::Feeder(Source& source, const Scheme& scheme)
    : m_source(source)
    , m_scheme(scheme)
    , m_scan(scannerNamed(scheme.settings.instructionSet))
    , m_chunkBytes(scheme.settings.chunkBytes > 0 ? scheme.settings.chunkBytes
                                                  : chunkBytesFor(scheme.rules.size()))
    // Short rows under a wide header would otherwise fill the memory with missing values.
    , m_mostRows((std::size_t{2} << 20) / scheme.rules.size())
    , m_offset(source.position())
    , m_line(scheme.layout.firstDataLine)
{
    if (scheme.settings.limitBytes > 0)
        m_chunkBytes = std::min(m_chunkBytes, static_cast<std::size_t>(scheme.settings.limitBytes));
}

std::size_t Feeder::next(Chunk& chunk)
{
    chunk.bytes.assign(m_carried.data(), m_carried.size());
    std::size_t count = 0;
    for (std::size_t fresh = m_isFull ? 0 : m_chunkBytes;;
        fresh = std::max(m_chunkBytes, chunk.bytes.size())) {
        load(chunk, fresh);
        count = m_isPartial ? chunk.rowCount() : firstHeldBack(chunk);
        if (count > 0 || m_hasEnded)
            break;
        if (chunk.bytes.size() - chunk.startOf(chunk.rowCount()) > maxRowBytes) {
            throw Refusal(
                "row_too_long", {{"line", chunk.lineOf(chunk.rowCount())}, {"limit", maxRowBytes}});
        }
    }
    m_isFull = count > 2 * m_mostRows;
    count = std::min(count, m_mostRows);
    const std::size_t used = chunk.startOf(count);
    m_carried.assign(chunk.bytes.data() + used, chunk.bytes.size() - used);
    m_offset += static_cast<std::int64_t>(used);
    m_line = chunk.lineOf(count);
    return count;
}

void Feeder::takeTail(Chunk& chunk)
{
    chunk.bytes.assign(m_carried.data(), m_isPartial ? 0 : m_carried.size());
    split(chunk);
}

void Feeder::load(Chunk& chunk, std::size_t freshBytes)
{
    if (!m_hasEnded && freshBytes > 0) {
        const std::size_t had = chunk.bytes.size();
        chunk.bytes.reserve(had + freshBytes);
        const std::size_t count = m_source.read(chunk.bytes.data() + had, freshBytes);
        chunk.bytes.resize(had + count);
        const std::int64_t limit = m_scheme.settings.limitBytes;
        m_isPartial = limit > 0 && m_source.position() >= limit && !m_source.peek(1).empty();
        m_hasEnded = count < freshBytes || m_isPartial;
    }
    split(chunk);
}

void Feeder::split(Chunk& chunk) const
{
    chunk.offset = m_offset;
    chunk.firstLine = m_line;
    chunk.countsRecordsAsLines = m_scheme.settings.isSheet;
    tokenize(chunk, m_scheme.layout.dialect, m_hasEnded && !m_isPartial, m_scan);
}

/// Whatever is held back at the end of the file was also held back from every earlier chunk.
std::size_t Feeder::firstHeldBack(const Chunk& chunk) const
{
    // One more than a footer may have, to see whether a blank line comes before it.
    constexpr std::size_t mostRows = maxFooterRows + 1;
    const std::size_t mostBytes = m_scheme.options.footerRows ? 2 * maxRowBytes : 256 << 10;
    const std::size_t end = chunk.startOf(chunk.rowCount());
    std::size_t first = chunk.rowCount();
    for (std::size_t held = 0;
        first > 0 && held < mostRows && end - chunk.startOf(first - 1) <= mostBytes;)
        held += !chunk.isBlank(chunk.row(--first), m_scheme.layout.dialect);
    return first;
}

} // namespace assay::reader
