#include "reader/chunk_reader.h"

#include "reader/footer.h"

namespace assay::reader {

namespace {

/// Brings the next rows into the cache bit by bit. The processor cannot foresee a wide table's
/// reads, which go down each column.
class NextTile {
public:
    NextTile(const Chunk& chunk, std::span<const Row> rows, std::size_t parts)
    {
        constexpr std::size_t fewestWideColumns = 24;
        if (rows.empty() || parts < fewestWideColumns)
            return;
        const std::uint32_t* first = chunk.ends.data() + rows.front().first + 1;
        const std::uint32_t* last = chunk.ends.data() + rows.back().first + rows.back().cells;
        m_areas = {Text(chunk.bytes.data() + *first, *last - *first),
            Text(reinterpret_cast<const char*>(first), reinterpret_cast<const char*>(last))};
        m_lines = m_areas[0].size() / parts / lineBytes + 1;
    }

    void fetchSome()
    {
        for (Text& area : m_areas) {
            for (std::size_t i = 0; i < m_lines && area.size() >= lineBytes; ++i) {
                __builtin_prefetch(area.data(), 0, 2);
                area.remove_prefix(lineBytes);
            }
        }
    }

private:
    static constexpr std::size_t lineBytes = 64;

    std::array<Text, 2> m_areas;
    std::size_t m_lines = 0;
};

} // namespace

ChunkReader::ChunkReader(const Scheme& scheme)
    : m_scheme(scheme)
    , m_layout(scheme.layout)
    , m_width(m_layout.width())
    , m_fewestCells(m_width)
    , m_seeksTotals(scheme.plan.columns.front().type == Type::String
          && std::ranges::any_of(scheme.plan.columns, &ColumnPlan::isNumeric))
{
    while (
        m_fewestCells > 0 && !m_layout.names.empty() && m_layout.names[m_fewestCells - 1].empty())
        --m_fewestCells;
    m_columns.reserve(scheme.rules.size());
    for (std::size_t column = 0; column < scheme.rules.size(); ++column)
        m_columns.emplace_back(scheme, column);
}

void ChunkReader::read(const Chunk& chunk, std::size_t first, std::size_t end, Batch& batch)
{
    batch.findings = {};
    m_rows.resize(end - first);
    std::size_t count = 0;
    for (std::size_t index = first; index < end; ++index) {
        const Row& row = m_rows[count] = chunk.row(index);
        if (const std::optional<Reason> reason = reasonToSetAside(chunk, row)) [[unlikely]] {
            batch.findings.setAside(*reason, chunk, index);
            if (reason == Reason::Blank && !m_layout.shape.isDoubleSpaced)
                batch.findings.remark(Remark::BlankRows, chunk.lineOf(index));
            continue;
        }
        if (row.cells != m_width) [[unlikely]] {
            if (isStrayText(chunk, row)) {
                batch.findings.setAside(Reason::Stray, chunk, index);
                continue;
            }
            checkWidth(chunk, row, batch.findings);
        }
        if (m_seeksTotals && isTotalRow(chunk, row)) [[unlikely]]
            batch.findings.remark(Remark::TotalsKept, chunk.lineOf(index));
        ++count;
    }
    m_rows.resize(batch.rowCount = count);
    checkQuotes(chunk, batch.findings);

    const std::size_t width = m_scheme.rules.size();

    const std::size_t tileRows = std::clamp<std::size_t>(2'560 / width, 32, 256);
    batch.columns.resize(width);
    for (std::size_t column = 0; column < width; ++column)
        m_columns[column].begin(batch.columns[column], count);
    for (std::size_t at = 0; at < count; at += tileRows) {
        const Tile tile{chunk, {m_rows.data() + at, std::min(tileRows, count - at)}, at};
        NextTile next(chunk,
            {m_rows.data() + at + tile.rows.size(),
                std::min(tileRows, count - at - tile.rows.size())},
            width);
        for (std::size_t column = 0; column < width; ++column) {
            next.fetchSome();
            m_columns[column].read(tile, batch.columns[column]);
        }
    }
    for (std::size_t column = 0; column < width; ++column)
        m_columns[column].end(batch.columns[column], count);
}

void ChunkReader::mergeInto(std::vector<ColumnFacts>& all) const
{
    all.resize(std::max(all.size(), m_columns.size()));
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        all[column].merge(m_columns[column].facts());
}

inline std::optional<Reason> ChunkReader::reasonToSetAside(const Chunk& chunk, const Row& row) const
{
    Text raw = chunk.rawRow(row);
    if (raw.size() > maxRowBytes) [[unlikely]]
        throw Refusal("row_too_long", {{"line", chunk.lineOf(row.index)}, {"limit", maxRowBytes}});
    const char initial = raw.empty() ? ' ' : raw.front();
    if (static_cast<signed char>(initial) <= '\'' || initial == m_layout.dialect.separator) {
        // In a single column, a blank line is a missing value.
        const bool keepsBlanks = m_width == 1 && !m_layout.shape.isDoubleSpaced;
        if (!keepsBlanks && chunk.isBlank(row, m_layout.dialect))
            return Reason::Blank;
        const bool isSpaced = raw.starts_with("# ");
        if (initial == '#'
            && ((m_width > 1 && row.cells == 1)
                || (isSpaced && (m_layout.hasComments || row.cells < m_width))))
            return Reason::Comment;
        removePrefix(raw, byteOrderMark);
    }
    for (const std::string& header : m_layout.headerTexts) {
        if (raw.size() == header.size() && initial != ' ' && raw.front() == header.front()
            && raw == header && (m_width > 1 || m_layout.shape.family(0) != 0))
            return Reason::RepeatedHeader;
    }
    return std::nullopt;
}

/// Such as "Page 2". As a row, it would turn a column of dates or numbers into text.
bool ChunkReader::isStrayText(const Chunk& chunk, Row row) const
{
    constexpr std::size_t fewestColumns = 3;
    if (row.cells != 1 || m_width < fewestColumns || m_scheme.usualReadings.front() == 0)
        return false;
    Text text = trimmed(chunk.rawRow(row));
    if (text.size() > 1 && text.front() == m_layout.dialect.quote)
        text = text.substr(1, text.size() - 2);
    return !text.empty() && m_scheme.markers.find(text) == 0
        && (Value(text, m_scheme.rules.front().leeway).readings & m_scheme.usualReadings.front())
        == 0;
}

void ChunkReader::checkWidth(const Chunk& chunk, Row row, Findings& findings)
{
    if (row.cells < m_fewestCells)
        findings.remark(Remark::ShortRows, chunk.lineOf(row.index));
    bool isLong = false;
    for (std::size_t column = m_width; column < row.cells; ++column) {
        const Text raw = chunk.rawCell(row, column);
        if (raw.empty() || trimmed(m_layout.dialect.cellText(raw, m_scratch)).empty())
            continue;
        if (column >= maxColumns)
            throw Refusal("too_many_columns", {{"found", row.cells}, {"limit", maxColumns}});
        isLong = true;
        while (m_columns.size() <= column)
            m_columns.emplace_back(m_scheme, m_columns.size());
        if (column >= m_scheme.rules.size())
            m_columns[column].expectEmpty(chunk, row);
    }
    if (isLong)
        findings.remark(Remark::LongRows, chunk.lineOf(row.index));
}

void ChunkReader::checkQuotes(const Chunk& chunk, Findings& findings) const
{
    const auto isLoaded = [&](std::uint32_t index) {
        return std::ranges::binary_search(
            m_rows.data(), m_rows.data() + m_rows.size(), index, {}, &Row::index);
    };
    for (const std::uint32_t index : chunk.strayQuoteRows) {
        if (isLoaded(index))
            findings.remark(Remark::StrayQuotes, chunk.lineOf(index));
    }
    if (!m_scheme.options.backslashEscapes && !m_layout.dialect.backslashEscapes
        && std::ranges::any_of(chunk.escapedQuoteRows, isLoaded))
        m_scheme.needsBackslashes = true;
}

inline bool ChunkReader::isTotalRow(const Chunk& chunk, Row row)
{
    // Looking for "otal" spares nearly every row the full test.
    const Text raw = chunk.rawCell(row, 0);
    if (raw.size() < 5 || raw.size() > 14)
        return false;
    const Text end = raw.substr(raw.size() - 5 - (raw.back() == '"' && raw.size() > 5), 5);
    const bool mayBe = end.substr(1) == "otal" || end.substr(1) == "OTAL" || end.substr(1) == "umme"
        || end == "esamt";
    return mayBe && isTotalLabel(raw);
}

} // namespace assay::reader
