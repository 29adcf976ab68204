#include "reader/header.h"

#include <charconv>
#include <set>
#include <span>

namespace assay::reader {
namespace {

std::optional<int> wholeNumber(Text cell)
{
    int number = 0;
    const auto read = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    const bool isWhole = read.ec == std::errc() && read.ptr == cell.data() + cell.size();
    return isWhole ? std::optional(number) : std::nullopt;
}

bool isYear(Text cell)
{
    const int year = wholeNumber(cell).value_or(0);
    return year >= 1800 && year <= 2100;
}

/// A unit or a survey's question, such as a second header row holds.
bool isGloss(Text cell)
{
    return cell.starts_with('(') || cell.starts_with('[') || cell.starts_with("°")
        || cell.starts_with("in ") || (cell.ends_with('?') && cell.find(' ') != Text::npos)
        || cell.starts_with("{\"")
        || isListed(cell,
            "% $ € £ EUR USD GBP CHF kg g mg t km m cm mm l ml s ms min h kWh kW W V A Hz Pa hPa K "
            "m/s km/h");
}

std::size_t firstFilled(const SampleRow& row)
{
    std::size_t column = 0;
    while (column < row.cells.size() && row.cells[column].empty())
        ++column;
    return column;
}

bool hasRepeats(const SampleRow& row)
{
    std::set<Text> seen;
    return std::ranges::any_of(
        row.cells, [&](Text cell) { return !cell.empty() && !seen.insert(cell).second; });
}

class HeaderFinder {
public:
    HeaderFinder(const SampleRows& rows, const Shape& shape)
        : m_rows(rows)
        , m_shape(shape)
    {
    }

    std::size_t firstAfterTitles() const
    {
        constexpr std::size_t mostTitles = 60;
        std::size_t titles = 0;
        for (std::size_t at = 0; at < m_rows.size() && titles < mostTitles; ++at) {
            if (isComment(at))
                continue;
            if (!isTitle(at))
                return at;
            ++titles;
        }
        return 0;
    }

    std::size_t headerRowsFrom(std::size_t first) const
    {
        if (!isGroupRow(first) && !isHeader(first))
            return 0;
        std::size_t count = 1;
        while (count < maxHeaderRows && continuesHeader(first + count))
            ++count;
        return count;
    }

    /// Whether a header would fit as a row, and has no run of years to speak for it.
    bool couldBeData(std::size_t at) const
    {
        const Fit fit = m_shape.fitOf(m_rows[at]);
        return exists(at + 1) && fit.fits > 0 && fit.misfits == 0
            && (fit.fits == 1 || !countsUp(m_rows[at], true));
    }

private:
    bool exists(std::size_t at) const { return at < m_rows.size(); }

    bool namesYears(std::size_t at) const
    {
        return countsUp(m_rows[at], true)
            && (!exists(at + 1) || (!countsUp(m_rows[at + 1], true) && !areYearsBelow(at)));
    }

    /// Such as months from 1 to 12.
    bool namesOrdinals(std::size_t at) const
    {
        return exists(at + 1) && countsUp(m_rows[at], false) && !countsUp(m_rows[at + 1], false)
            && !countsUp(m_rows.back(), false);
    }

    /// Whether all its numbers are years, or else count up from 0 or 1.
    bool countsUp(const SampleRow& row, bool inYears) const
    {
        std::vector<int> numbers;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Text cell = row.cells[column];
            if (m_shape.family(column) != reading::number || familyOf(cell) == 0)
                continue;
            if (inYears ? !isYear(cell) : !wholeNumber(cell))
                return false;
            numbers.push_back(*wholeNumber(cell));
        }
        if (inYears)
            return !numbers.empty();
        return numbers.size() > 3 && numbers[0] <= 1
            && std::ranges::adjacent_find(
                   numbers, [](int a, int b) { return b != std::int64_t{a} + 1; })
            == numbers.end();
    }

    bool areYearsBelow(std::size_t at) const
    {
        std::size_t cells = 0;
        std::size_t years = 0;
        for (std::size_t column = 0; column < m_rows[at].cells.size(); ++column) {
            for (std::size_t below = at + 1;
                isYear(m_rows[at].cells[column]) && exists(below) && below < at + 20;
                ++below, ++cells)
                years += isYear(m_rows[below].cell(column));
        }
        return years * 3 >= cells;
    }

    /// Whether the row holds names where the others hold values.
    bool hasNames(std::size_t at) const
    {
        if (!exists(at))
            return false;
        const Fit fit = m_shape.fitOf(m_rows[at]);
        return fit.misfits > fit.fits || namesYears(at)
            || (m_rows[at].cell(0).empty() && namesOrdinals(at));
    }

    /// The share of a row's text cells that come again further down their column.
    double recurrence(std::size_t at) const
    {
        const SampleRow& row = m_rows[at];
        double texts = 0;
        double again = 0;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (m_shape.family(column) != 0 || row.cells[column].empty())
                continue;
            ++texts;
            again += std::any_of(m_rows.begin() + static_cast<std::ptrdiff_t>(at) + 1, m_rows.end(),
                [&](const SampleRow& other) {
                    return other.cell(column) == row.cells[column] && other.cells != row.cells;
                });
        }
        return texts > 0 ? again / texts : 0;
    }

    bool isHeader(std::size_t at) const
    {
        const Fit fit = m_shape.fitOf(m_rows[at]);
        if (hasNames(at) || namesOrdinals(at))
            return true;
        if (fit.fits > 0)
            return fit.misfits > 0 && recurrence(at) == 0;
        return recurrence(at) <= 0.5;
    }

    bool isComment(std::size_t at) const
    {
        const SampleRow& row = m_rows[at];
        if (!row.startsWithHash() || !exists(at + 1))
            return false;
        const bool isSpaced = row.raw.starts_with("# ") || row.raw.starts_with("##");
        if (row.cells.size() + 1 < m_shape.width
            || row.filled < std::min<std::size_t>(m_shape.width, 2))
            return true;
        // The last comment may be the header.
        const bool isLast = !m_rows[at + 1].startsWithHash() && !hasNames(at + 1);
        return isSpaced && !(isLast && hasNames(at) && row.cells.size() == m_shape.width);
    }

    /// Whether a sparse row holds names that span, or complete, those of the row below.
    bool isGroupRow(std::size_t at) const
    {
        if (!exists(at + 2) || m_rows[at + 1].followsBlank)
            return false;
        const SampleRow& row = m_rows[at];
        const SampleRow& below = m_rows[at + 1];
        const std::size_t start = firstFilled(below);
        const bool areNamesBelow = m_shape.typedColumns() > 0
            ? hasNames(at + 1)
            : hasRepeats(below) && recurrence(at + 1) == 0;
        if (!areNamesBelow || row.filled >= m_shape.usualFill || below.filled < 2
            || row.label().ends_with(':') || row.cells.size() * 2 <= below.cells.size())
            return false;
        const std::size_t first = firstFilled(row);
        if (row.filled == 1)
            return first > start && hasRepeats(below);
        const bool isKeyAndValue
            = row.filled == 2 && !row.cell(first + 1).empty() && first == start;
        const bool hasGap = std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(first),
            row.cells.begin() + static_cast<std::ptrdiff_t>(first + row.filled),
            [](Text cell) { return cell.empty(); });
        return !isKeyAndValue && (first != start || hasGap || hasRepeats(below));
    }

    /// Whether a blank line comes soon, with the table's header only after it.
    bool precedesTable(std::size_t at) const
    {
        if (m_shape.isDoubleSpaced)
            return false;
        std::size_t dataRows = 0;
        for (std::size_t next = at + 1; exists(next + 1) && next < at + 40 && dataRows < 3;
            ++next) {
            const SampleRow& row = m_rows[next];
            if (row.followsBlank) {
                const bool isWider = row.filled > m_rows[at].filled && m_shape.typedColumns() == 0;
                const bool repeatsNames = row.cells == m_rows[at].cells;
                const bool isFullHeader = hasNames(next) && row.filled >= m_rows[at].filled
                    && row.filled * 2 > m_shape.usualFill;
                if (!repeatsNames
                    && (isWider
                        || (isFullHeader
                            && (dataRows == 0 || !hasNames(at) || m_shape.usualFill <= 2))))
                    return true;
            }
            const Fit fit = m_shape.fitOf(row);
            dataRows += row.filled >= m_shape.usualFill && fit.misfits == 0
                && !row.label().ends_with(':');
        }
        return false;
    }

    bool isTitle(std::size_t at) const
    {
        const SampleRow& row = m_rows[at];
        if (!exists(at + 1) || isGroupRow(at))
            return false;
        if (row.isRule() || precedesTable(at))
            return true;
        if (row.filled >= m_shape.usualFill)
            return row.label().ends_with(':') && hasNames(at + 1)
                && !m_rows[at + 1].label().ends_with(':') && !hasNames(at);
        if (hasNames(at + 1) && m_rows[at + 1].filled > row.filled)
            return true;
        const Fit fit = m_shape.fitOf(row);
        const bool isDataBelow = !hasNames(at + 1) && m_shape.fitOf(m_rows[at + 1]).fits > 0
            && m_rows[at + 1].filled * 2 > m_shape.usualFill;
        // Straight above the data, a sparse row is a header with blank names, or data with gaps.
        if (isDataBelow
            && (row.filled > 1 || firstFilled(row) > 0 || (fit.fits > 0 && fit.misfits == 0)))
            return false;
        const bool namesAnIndex = row.filled + 1 == m_shape.usualFill && firstFilled(row) == 1;
        return row.filled * 2 <= m_shape.usualFill && !namesAnIndex;
    }

    bool continuesHeader(std::size_t at) const
    {
        if (!exists(at + 1) || m_rows[at].followsBlank || m_rows[at].isRule()
            || m_rows[at].cells == m_rows[at - 1].cells)
            return false;
        if (isGroupRow(at - 1))
            return true;
        const SampleRow& row = m_rows[at];
        const Fit fit = m_shape.fitOf(row);
        if (!hasNames(at) || recurrence(at) > 0 || row.startsWithHash())
            return false;
        if (fit.fits > 0) {
            const bool needsMore = hasRepeats(m_rows[at - 1]) || m_rows[at - 1].filled < row.filled;
            return needsMore && (row.cell(0).empty() || namesYears(at));
        }
        // Otherwise it could be a first row of data with words for values.
        std::size_t glosses = 0;
        std::set<Text> names;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            glosses += m_shape.family(column) != 0 && isGloss(row.cells[column]);
            if (m_shape.family(column) != 0 && !row.cells[column].empty())
                names.insert(row.cells[column]);
        }
        return glosses > 0 || (names.size() > 1 && fit.misfits * 2 > m_shape.typedColumns());
    }

    const SampleRows& m_rows;
    const Shape& m_shape;
};

/// One line, with single spaces.
std::string tidyName(Text cell)
{
    std::string name;
    while (!cell.empty()) {
        if (!isLineEnd(cell.front()) && cell.front() != '\t' && cell.front() != '\0') {
            name += cell.front();
            cell.remove_prefix(1);
            continue;
        }
        name = std::string(trimmed(name)) + ' ';
        cell = trimmed(cell.substr(1));
    }
    return std::string(trimmed(name));
}

/// A blank in an upper row continues the name to its left, as a merged cell does.
std::vector<std::string> joinedNames(std::span<const SampleRow> rows)
{
    std::size_t width = 0;
    for (const SampleRow& row : rows)
        width = std::max(width, row.cells.size());
    std::vector<std::string> names(width);
    std::vector<std::string> lastParts(width);
    for (const SampleRow& row : rows) {
        Text spanning;
        for (std::size_t column = 0; column < width; ++column) {
            Text part = row.cell(column);
            const bool hasOwnBelow = &row != &rows.back() && !(&row + 1)->cell(column).empty();
            spanning = part.empty() && hasOwnBelow ? spanning : part;
            part = spanning;
            if (column == 0 && row.startsWithHash() && part.size() > 2)
                removePrefix(part, "# ");
            // Survey tools add a row of identifiers in JSON, and a row of units has dashes.
            const bool isFiller
                = &row != rows.data() && (part.starts_with("{\"") || isListed(part, "- [-] (-)"));
            if (part.empty() || part == lastParts[column] || isFiller)
                continue;
            lastParts[column] = part;
            names[column] = tidyName(names[column] + ' ' + lastParts[column]);
        }
    }
    return names;
}

/// R leaves out the header's first cell when it writes row names.
bool lacksFirstName(std::span<const SampleRow> body, std::size_t names)
{
    std::set<Text> seen;
    return !body.empty() && std::ranges::all_of(body, [&](const SampleRow& row) {
        return row.cells.size() == names + 1 && !row.cells.back().empty()
            && row.raw.starts_with('"') && seen.insert(row.cells.front()).second;
    });
}

} // namespace

Header findHeader(const SampleRows& rows, const Shape& shape, const Options& options)
{
    const HeaderFinder finder(rows, shape);
    Header header;
    header.firstRow = options.skippedLines ? 0 : finder.firstAfterTitles();
    header.rowCount = options.headerRows ? static_cast<std::size_t>(*options.headerRows)
                                         : finder.headerRowsFrom(header.firstRow);
    header.rowCount = std::min(header.rowCount, rows.size() - header.firstRow);
    const auto table = std::span(rows).subspan(header.firstRow);
    header.names = joinedNames(table.first(header.rowCount));
    header.looksLikeData
        = header.rowCount == 1 && !options.headerRows && finder.couldBeData(header.firstRow);
    if (header.rowCount > 0 && lacksFirstName(table.subspan(header.rowCount), header.names.size()))
        header.names.emplace(header.names.begin());
    return header;
}

} // namespace assay::reader
