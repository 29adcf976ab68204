#include "reader/dialect_guess.h"

#include "reader/sample.h"
#include "reader/tokenizer.h"

#include <span>

namespace assay::reader {
namespace {

constexpr Text commonSeparators = ",;\t|";
constexpr Text rareSeparators = "\x01\x1F^~: ";

/// How well one dialect suits the start of the file.
struct Trial {
    Dialect dialect;
    double regularity = 0; ///< The share of the table's rows that have its width.
    double score = 0; ///< 0 when the file is no table in this dialect.
    std::size_t width = 0;
    std::size_t rows = 0;
    std::size_t strayQuotes = 0;
    std::size_t singleQuoted = 0;
};

/// A typed cell speaks for the dialect, and one that still holds a separator against it.
double cellQuality(Text cell)
{
    if (cell.empty() || familyOf(cell) != 0)
        return 1;
    if (cell.find_first_of(";\t|") != Text::npos)
        return 0.3;
    const std::size_t comma = cell.find(',');
    return comma == Text::npos || cell.substr(comma).starts_with(", ") ? 0.85 : 0.6;
}

class Judge {
public:
    Judge(Chunk& head, bool isWholeFile, const Dialect& dialect)
        : m_head(head)
    {
        constexpr std::size_t mostRows = 400;
        m_trial.dialect = dialect;
        tokenize(head, dialect, isWholeFile, instructionSets().front().scan);
        m_rows = sampleRows(head, dialect, mostRows);
        const auto isComment = [](const SampleRow& row) { return row.raw.starts_with("# "); };
        if (!std::ranges::all_of(m_rows, isComment))
            std::erase_if(m_rows, isComment);
        m_trial.width = usualWidth(m_rows);
        m_trial.strayQuotes = head.strayQuoteRows.size();
        const auto hasWidth
            = [&](const SampleRow& row) { return row.cells.size() == m_trial.width; };
        m_table = {std::ranges::find_if(m_rows, hasWidth),
            std::find_if(m_rows.rbegin(), m_rows.rend(), hasWidth).base()};
    }

    Trial verdict()
    {
        double quality = 0;
        double cells = 0;
        for (const SampleRow& row : m_table) {
            const std::size_t width = row.cells.size();
            m_trial.regularity += width == m_trial.width ? 1 : width > 1 ? 0.6 : 0;
            for (std::size_t column = 0; column < width && cells < 2'000; ++column, ++cells) {
                const Text cell = row.cells[column];
                quality += cellQuality(cell);
                m_trial.singleQuoted
                    += cell.size() > 1 && cell.starts_with('\'') && cell.ends_with('\'');
            }
        }
        m_trial.rows = m_table.size();
        m_trial.regularity /= static_cast<double>(std::max<std::size_t>(m_trial.rows, 1));
        m_trial.dialect.isPadded = m_trial.dialect.separator == ' ' || isPadded();
        if (isTable()) {
            const auto soundShare = 1 - share(m_trial.strayQuotes, m_head.rowCount()) / 2;
            const double fromTop = m_rows.front().cells.size() > 1 ? 1 : 0.9;
            m_trial.score = m_trial.regularity * (0.5 + coverage() / 2) * soundShare * fromTop
                * quality / cells;
        }
        return m_trial;
    }

private:
    static double share(std::size_t part, std::size_t whole)
    {
        return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
    }

    double coverage() const
    {
        const auto split = std::ranges::count_if(
            m_rows, [](const SampleRow& row) { return row.cells.size() > 1; });
        return share(static_cast<std::size_t>(split), m_rows.size());
    }

    /// Whether a space follows nearly every separator, or lines the columns up.
    bool isPadded() const
    {
        std::size_t cells = 0;
        std::size_t padded = 0;
        for (const SampleRow& sample : m_table) {
            const Row row = m_head.row(sample.index);
            for (std::size_t column = 1; column < row.cells; ++column) {
                const Text raw = m_head.rawCell(row, column);
                cells += !raw.empty();
                padded += raw.starts_with(' ')
                    || (!raw.empty() && m_head.rawCell(row, column - 1).ends_with(' '));
            }
        }
        return cells > 0 && share(padded, cells) >= 0.75;
    }

    /// Whether the lines are values such as 1,5 or 09:30 as they stand.
    bool areLinesTyped() const
    {
        const auto typed = std::ranges::count_if(
            m_table, [](const SampleRow& row) { return familyOf(trimmed(row.raw)) != 0; });
        return share(static_cast<std::size_t>(typed), m_table.size()) > 0.6;
    }

    bool isTable() const
    {
        const char separator = m_trial.dialect.separator;
        if (m_trial.width < 2 || m_trial.regularity < 0.6)
            return false;
        const bool startsWithOneCell = m_rows.front().cells.size() == 1;
        const bool isRare = commonSeparators.find(separator) == Text::npos;
        if (!startsWithOneCell && !isRare)
            return true;
        if (areLinesTyped())
            return false;
        const Markers markers(std::nullopt);
        const std::size_t typed = Shape({m_table.begin(), m_table.end()}, markers).typedColumns();
        if (isRare) {
            const bool isAligned = m_table.back().raw.find("  ") != Text::npos;
            return m_trial.rows > 1 && m_trial.regularity > 0.9 && coverage() > 0.9
                && m_table.data() - m_rows.data() < 1 + static_cast<int>(typed > 1)
                && (separator != ' ' || typed > 1 || (typed > 0 && isAligned));
        }
        // One cell first: a title over a table, or the name of a column of sentences or lists.
        if (m_trial.rows < 2)
            return false;
        const bool standsApart = m_table.front().followsBlank || separator == '\t';
        if (typed > 0 && (m_trial.regularity > 0.9 || !m_trial.dialect.isPadded))
            return standsApart || m_trial.regularity > 0.75;
        return m_trial.regularity > 0.9
            && (standsApart || (!m_trial.dialect.isPadded && coverage() >= 0.5));
    }

    Chunk& m_head;
    SampleRows m_rows;
    std::span<const SampleRow> m_table;
    Trial m_trial;
};

class DialectSearch {
public:
    DialectSearch(Chunk& head, bool isWholeFile, const Options& options)
        : m_head(head)
        , m_isWholeFile(isWholeFile)
        , m_options(options)
    {
    }

    DialectGuess find()
    {
        if (m_options.separator)
            return {withSeparator(*m_options.separator).dialect};
        for (const Text separators : {commonSeparators, rareSeparators}) {
            std::vector<Trial> trials;
            for (const char separator : separators) {
                if (holds({&separator, 1}))
                    trials.push_back(withSeparator(separator));
            }
            std::ranges::stable_sort(trials, std::greater(), &Trial::score);
            if (trials.empty() || trials[0].score == 0)
                continue;
            const bool isClose = trials.size() > 1 && trials[1].score > 0.9 * trials[0].score;
            const char best = trials[0].dialect.separator;
            return {trials[0].dialect, isClose || best == ' ' || best == ':'};
        }
        return {withSeparator(Dialect::noSeparator).dialect};
    }

private:
    bool holds(Text part) const
    {
        return Text(m_head.bytes.data(), m_head.bytes.size()).find(part) != Text::npos;
    }

    Trial judge(const Dialect& dialect) { return Judge(m_head, m_isWholeFile, dialect).verdict(); }

    Trial withSeparator(char separator)
    {
        Dialect dialect{
            separator, m_options.quote.value_or('"'), m_options.backslashEscapes.value_or(false)};
        Trial best = judge(dialect);
        if (!m_options.quote && holds("'") && !holds(std::string{separator, '"'})) {
            dialect.quote = '\'';
            const Trial single = judge(dialect);
            const bool areManyQuoted = best.singleQuoted >= std::max<std::size_t>(2, best.rows / 2);
            const bool isTidier = single.regularity > best.regularity || single.rows > best.rows;
            if (single.strayQuotes <= best.strayQuotes && (areManyQuoted || isTidier))
                best = single;
        }
        if (!m_options.backslashEscapes && holds("\\")) {
            dialect = best.dialect;
            dialect.backslashEscapes = true;
            const Trial escaped = judge(dialect);
            if (escaped.strayQuotes < best.strayQuotes
                || (escaped.strayQuotes == best.strayQuotes && escaped.regularity > best.regularity
                    && escaped.regularity == 1))
                best = escaped;
        }
        return best;
    }

    Chunk& m_head;
    bool m_isWholeFile;
    const Options& m_options;
};

} // namespace

DialectGuess guessDialect(Chunk& head, bool isWholeFile, const Options& options)
{
    return DialectSearch(head, isWholeFile, options).find();
}

} // namespace assay::reader
