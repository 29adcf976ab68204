#include "reader/tokenizer.h"

namespace assay::reader {
namespace {

/// Reads one record a byte at a time. This defines the syntax, including what becomes of bad
/// quotes: a quote opens a cell only at its start, and a cell that is not closed is plain text.
class RecordReader {
public:
    RecordReader(Chunk& chunk, const Dialect& dialect, bool isLast)
        : m_chunk(chunk)
        , m_text(chunk.bytes.data(), chunk.bytes.size())
        , m_dialect(dialect)
        , m_isLast(isLast)
    {
    }

    /// False when the text ends before the record surely has.
    bool read(std::size_t at)
    {
        m_hasStrayQuote = m_hasEscapedQuote = false;
        for (;; ++at) {
            at = cellEnd(at);
            if (at + 1 >= m_text.size() && !m_isLast)
                return false;
            m_chunk.ends.push(static_cast<std::uint32_t>(at));
            if (at == m_text.size() || isLineEnd(m_text[at]))
                break;
        }
        const auto row = static_cast<std::uint32_t>(m_chunk.rowCount());
        if (m_hasStrayQuote)
            m_chunk.strayQuoteRows.push_back(row);
        if (m_hasEscapedQuote)
            m_chunk.escapedQuoteRows.push_back(row);
        m_chunk.hasInnerQuotes = true;
        m_chunk.rowEnds.push(static_cast<std::uint32_t>(m_chunk.ends.size() - 1));
        return true;
    }

private:
    static constexpr std::size_t notClosed = Text::npos;

    bool endsCell(std::size_t at) const
    {
        return at == m_text.size() || m_text[at] == m_dialect.separator || isLineEnd(m_text[at]);
    }

    std::size_t afterSpaces(std::size_t at) const
    {
        return std::min(m_text.find_first_not_of(' ', at), m_text.size());
    }

    std::size_t cellEnd(std::size_t start)
    {
        const std::size_t first = afterSpaces(start);
        std::size_t end = notClosed;
        if (first < m_text.size() && m_text[first] == m_dialect.quote) {
            end = quotedEnd(first + 1);
            m_hasStrayQuote |= end == notClosed;
        }
        const bool isQuoted = end != notClosed;
        if (!isQuoted)
            end = plainEnd(first);
        if (isQuoted || m_dialect.backslashEscapes)
            listLineEnds(first, end);
        if (m_dialect.separator != ' ')
            return end;
        const std::size_t next = afterSpaces(end);
        return endsCell(next) ? next : end;
    }

    std::size_t afterEscape(std::size_t at) const
    {
        if (!m_dialect.backslashEscapes || m_text[at] != '\\')
            return at + 1;
        return std::min(at + (m_text.substr(at + 1, 2) == "\r\n" ? 3 : 2), m_text.size());
    }

    std::size_t plainEnd(std::size_t at) const
    {
        while (!endsCell(at))
            at = afterEscape(at);
        return at;
    }

    /// A lone quote within is taken as text if the cell is still closed on that line.
    std::size_t quotedEnd(std::size_t at)
    {
        bool afterLoneQuote = false;
        for (; at < m_text.size(); at = afterEscape(at)) {
            if (afterLoneQuote && isLineEnd(m_text[at]))
                return notClosed;
            if (m_text[at] != m_dialect.quote)
                continue;
            if (at + 1 < m_text.size() && m_text[at + 1] == m_dialect.quote) {
                ++at;
                continue;
            }
            if (const std::size_t end = endsCell(at + 1) ? at + 1 : afterSpaces(at + 1);
                endsCell(end))
                return end;
            if (endsCell(at - 1))
                return notClosed;
            afterLoneQuote = m_hasStrayQuote = true;
            m_hasEscapedQuote |= m_text[at - 1] == '\\';
        }
        return m_isLast ? notClosed : at;
    }

    void listLineEnds(std::size_t at, std::size_t end)
    {
        for (const std::size_t first = at; at < end; ++at) {
            if (m_text[at] == '\r'
                || (m_text[at] == '\n' && (at == first || m_text[at - 1] != '\r')))
                m_chunk.innerLineEnds.push_back(static_cast<std::uint32_t>(at));
        }
    }

    Chunk& m_chunk;
    Text m_text;
    const Dialect& m_dialect;
    bool m_isLast;
    bool m_hasStrayQuote = false;
    bool m_hasEscapedQuote = false;
};

/// Forgets all after the last whole record, and gives the place where the next one starts.
std::size_t dropPartialRecord(Chunk& chunk)
{
    const std::uint32_t before = chunk.entryBefore(chunk.rowCount());
    chunk.ends.resize(before + std::size_t{1});
    if (!chunk.rowEnds.empty() && before != chunk.rowEnds.back())
        chunk.ends[before] = chunk.ends[before - 1] + 1;
    const std::size_t start = chunk.startOf(chunk.rowCount());
    while (!chunk.innerLineEnds.empty() && chunk.innerLineEnds.back() >= start)
        chunk.innerLineEnds.pop_back();
    return start;
}

} // namespace

void tokenize(Chunk& chunk, const Dialect& dialect, bool isLast, BlockScanner scan)
{
    chunk.bytes.clearSlack();
    chunk.ends.resize(1);
    chunk.ends[0] = UINT32_MAX;
    chunk.rowEnds.resize(0);
    chunk.hasInnerQuotes = false;
    chunk.innerLineEnds.clear();
    chunk.strayQuoteRows.clear();
    chunk.escapedQuoteRows.clear();
    if (dialect.backslashEscapes || dialect.separator == ' ' || dialect.separator == '\0')
        scan = nullptr;

    RecordReader reader(chunk, dialect, isLast);
    const std::size_t size = chunk.bytes.size();
    for (std::size_t start = 0; start < size; start = dropPartialRecord(chunk)) {
        if (scan) {
            scan(chunk, start, dialect);
            // A CR at the very end may be half of a CRLF.
            if (!isLast && chunk.rowCount() > 0 && chunk.ends[chunk.rowEnds.back()] == size - 1)
                chunk.rowEnds.resize(chunk.rowCount() - 1);
            start = dropPartialRecord(chunk);
        }
        if (start == size || !reader.read(start))
            break;
    }
    dropPartialRecord(chunk);
}

} // namespace assay::reader
