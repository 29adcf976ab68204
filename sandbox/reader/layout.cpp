#include "reader/layout.h"

#include "reader/dialect_guess.h"
#include "reader/footer.h"
#include "reader/tokenizer.h"

namespace assay::reader {
namespace {

constexpr std::size_t headBytes = 128 << 10;
constexpr std::size_t fewestHeadRows = 24;
constexpr std::size_t mostSampleRows = 1'000;

class LayoutReader {
public:
    LayoutReader(Source& source, Options options, const Markers& markers, bool isSheet)
        : m_source(source)
        , m_options(std::move(options))
        , m_markers(markers)
    {
        m_head.countsRecordsAsLines = isSheet;
    }

    Layout read()
    {
        if (m_source.peek(byteOrderMark.size()) == byteOrderMark)
            m_source.skip(byteOrderMark.size());
        if (m_head.countsRecordsAsLines) {
            m_options.separator = ',';
            m_options.quote = '"';
            m_options.backslashEscapes = false;
        } else {
            takeSeparatorHint();
        }
        while (
            m_head.firstLine <= m_options.skippedLines.value_or(0) && skipLine(Reason::Skipped)) {}
        readHead();
        const SampleRows rows = sampleRows(m_head, m_layout.dialect, mostSampleRows);
        if (rows.empty())
            throw Refusal(m_options.skippedLines.value_or(0) > 0 ? "nothing_left" : "no_table");
        m_layout.shape = Shape(rows, m_markers);
        takeHeader(rows);
        return std::move(m_layout);
    }

private:
    void takeSeparatorHint()
    {
        Text start = m_source.peek(256);
        Text line = takeLine(start);
        if (removePrefix(line, "\"") && line.size() > 5 && line[5] == '"')
            line = line.substr(0, 5);
        // A spreadsheet that saves the file again pads the line.
        const bool isHint = line.size() >= 5 && lowered(line.substr(0, 4)) == "sep="
            && !isLetter(line[4]) && !isDigit(line[4]) && line[4] != '"'
            && line.find_first_not_of(",;\t ", 5) == Text::npos;
        if (!isHint)
            return;
        m_options.separator = m_options.separator.value_or(line[4]);
        skipLine(Reason::Hint);
    }

    /// The length of the first line, or in a sheet of the first record, with its end.
    std::size_t lineLength(Text text, bool isLast)
    {
        m_head.bytes.assign(text.data(), text.size());
        const char quote = m_head.countsRecordsAsLines ? '"' : Dialect::noQuote;
        tokenize(m_head, {',', quote}, isLast, instructionSets().front().scan);
        return m_head.rowCount() > 0 ? m_head.startOf(1) : 0;
    }

    bool skipLine(Reason reason)
    {
        for (std::size_t size = 256; size <= maxRowBytes; size *= 2) {
            Text text = m_source.peek(size);
            if (text.empty())
                return false;
            if (const std::size_t length = lineLength(text, text.size() < size); length > 0) {
                m_head.offset = m_source.position();
                m_head.requireUtf8(length);
                m_layout.findings.setAside(
                    reason, m_head.firstLine, m_head.firstLine, takeLine(text));
                m_source.skip(length);
                ++m_head.firstLine;
                return true;
            }
        }
        throw Refusal("row_too_long", {{"line", m_head.firstLine}, {"limit", maxRowBytes}});
    }

    void readHead()
    {
        m_head.offset = m_source.position();
        for (std::size_t size = headBytes;; size *= 4) {
            const Text text = m_source.peek(size);
            m_isWholeFile = text.size() < size;
            m_head.bytes.assign(text.data(), text.size());
            // The last character may have been cut.
            if (validUtf8Length(text) + (m_isWholeFile ? 0 : 3) < text.size())
                m_head.requireUtf8(text.size());
            const bool isAll = m_isWholeFile || size >= maxRowBytes;
            if (!isAll && countLineEnds(text) < std::int64_t{fewestHeadRows})
                continue;
            const DialectGuess guess = guessDialect(m_head, m_isWholeFile, m_options);
            m_layout.dialect = guess.dialect;
            m_layout.dialect.isPadded &= !m_head.countsRecordsAsLines;
            tokenize(m_head, m_layout.dialect, m_isWholeFile, instructionSets().front().scan);
            if (!isAll
                && sampleRows(m_head, m_layout.dialect, fewestHeadRows).size() < fewestHeadRows)
                continue;
            if (m_head.rowCount() == 0 && !m_isWholeFile)
                throw Refusal("row_too_long", {{"line", m_head.firstLine}, {"limit", maxRowBytes}});
            if (guess.isDoubtful)
                tell("separator_guessed", {{"separator", separatorName(guess.dialect.separator)}});
            return;
        }
    }

    void takeHeader(const SampleRows& rows)
    {
        const Header header = findHeader(rows, m_layout.shape, m_options);
        const auto table = std::span(rows).subspan(header.firstRow);
        auto body = table.subspan(header.rowCount);
        setAsideTitles(table.front().index);
        m_layout.linesBeforeHeader = m_head.lineOf(table.front().index) - 1;
        m_layout.names = header.names;
        keepHeaderRows(table.first(header.rowCount));
        if (m_layout.width() > maxColumns) {
            throw Refusal("too_many_columns",
                {{"found",
                     std::max<std::size_t>(m_head.row(table.front().index).cells, maxColumns + 1)},
                    {"limit", maxColumns}});
        }
        if (!m_options.headerRows && header.rowCount != 1)
            tell(header.rowCount == 0 ? "no_header" : "header_rows_joined",
                {{"count", header.rowCount}});

        if (header.looksLikeData)
            tell("header_looks_like_data", Json::object());

        std::size_t next
            = header.rowCount > 0 ? table[header.rowCount - 1].index + 1 : table.front().index;
        if (header.rowCount > 0 && !body.empty() && body.front().index == next
            && body.front().isRule()) {
            setAside(Reason::Rule, next++);
            body = body.subspan(1);
        }
        m_layout.firstDataLine = m_head.lineOf(next);
        m_source.skip(m_head.startOf(next));

        if (m_isWholeFile)
            body = body.first(findFooter(body, m_layout.shape, m_options).firstTotal);
        for (const SampleRow& row : body) {
            if (row.cells != table.front().cells || header.rowCount == 0)
                m_layout.firstRows.push_back(row.cells);
        }
    }

    void keepHeaderRows(std::span<const SampleRow> rows)
    {
        for (std::size_t at = 0; at < rows.size(); ++at) {
            m_layout.headerTexts.emplace_back(rows[at].raw);
            const std::size_t next = rows[std::min(at + 1, rows.size() - 1)].index;
            for (std::size_t index = rows[at].index + 1; index < next; ++index)
                setAside(Reason::Blank, index);
        }
    }

    void setAsideTitles(std::size_t end)
    {
        for (std::size_t index = 0; index < end; ++index) {
            const Row row = m_head.row(index);
            const bool isComment = m_head.rawRow(row).starts_with('#');
            m_layout.hasComments |= isComment;
            const Reason reason = isComment ? Reason::Comment : Reason::Title;
            setAside(m_head.isBlank(row, m_layout.dialect) ? Reason::Blank : reason, index);
        }
    }

    void setAside(Reason reason, std::size_t index)
    {
        m_layout.findings.setAside(reason, m_head, index);
    }

    void tell(const char* kind, Json args)
    {
        m_layout.notices.push_back(makeNotice(kind, std::move(args)));
    }

    Source& m_source;
    Options m_options;
    const Markers& m_markers;
    Chunk m_head;
    bool m_isWholeFile = false;
    Layout m_layout;
};

} // namespace

Layout readLayout(Source& source, Options options, const Markers& markers, bool isSheet)
{
    return LayoutReader(source, std::move(options), markers, isSheet).read();
}

} // namespace assay::reader
