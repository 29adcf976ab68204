#include "reader/sample.h"

#include "reader/refusal.h"

#include <map>

namespace assay::reader {

SampleRow::SampleRow(const Chunk& chunk, std::size_t rowIndex, const Dialect& dialect)
    : index(rowIndex)
{
    const Row row = chunk.row(index);
    raw = chunk.rawRow(row);
    Buffer<char> scratch;
    // One more than the limit is enough to refuse by.
    for (std::size_t column = 0; column < std::min<std::size_t>(row.cells, maxColumns + 1);
        ++column) {
        cells.emplace_back(trimmed(dialect.cellText(chunk.rawCell(row, column), scratch)));
        filled += !cells.back().empty();
    }
}

Text SampleRow::label() const
{
    const auto found = std::ranges::find_if(cells, [](Text each) { return !each.empty(); });
    return found == cells.end() ? Text() : *found;
}

bool SampleRow::isRule() const
{
    constexpr std::size_t shortest = 4;
    return raw.size() >= shortest && std::ranges::all_of(cells, [](Text each) {
        return each.empty() || (each.size() > 1 && each.find_first_not_of("-=_+: ") == Text::npos);
    }) && std::ranges::any_of(cells, [](Text each) { return each.size() > 2; });
}

SampleRows sampleRows(const Chunk& chunk, const Dialect& dialect, std::size_t limit)
{
    SampleRows rows;
    bool followsBlank = false;
    for (std::size_t index = 0; index < chunk.rowCount() && rows.size() < limit; ++index) {
        const bool isBlank = chunk.isBlank(chunk.row(index), dialect);
        if (!isBlank)
            rows.emplace_back(chunk, index, dialect).followsBlank = followsBlank;
        followsBlank = isBlank;
    }
    return rows;
}

std::size_t usualWidth(const SampleRows& rows)
{
    std::map<std::size_t, std::size_t> counts;
    for (const SampleRow& row : rows)
        counts[row.cells.size()] += row.raw.starts_with("# ") ? 0 : 1;
    std::size_t width = 0;
    std::size_t heaviest = 0;
    for (const auto& [cells, count] : counts) {
        const std::size_t weight
            = count > 1 && cells > 1 ? count * std::min<std::size_t>(cells, 8) : 1;
        if (weight >= heaviest && (count > 0 || width == 0)) {
            width = cells;
            heaviest = weight;
        }
    }
    return width;
}

Readings familyOf(Text cell)
{
    const Readings readings = cell.empty() ? 0 : Value(cell, {.takesIdentifiers = true}).readings;
    for (const Readings family :
        {reading::number, reading::date, reading::time, reading::boolean}) {
        if ((readings & family) != 0)
            return family;
    }
    return 0;
}

Shape::Shape(const SampleRows& rows, const Markers& markers)
    : width(usualWidth(rows))
    , m_markers(&markers)
{
    std::vector<std::size_t> fills;
    std::size_t spaced = 0;
    for (const SampleRow& row : rows) {
        spaced += row.followsBlank;
        if (row.cells.size() == width)
            fills.push_back(row.filled);
    }
    // Above the middle, since titles and notes are often padded to the table's width.
    std::ranges::sort(fills);
    usualFill = fills.empty() ? 0 : fills[fills.size() * 3 / 4];
    isDoubleSpaced = rows.size() > 2 && spaced + 1 >= rows.size();
    for (std::size_t column = 0; column < width; ++column)
        m_families.push_back(usualFamily(rows, column));
}

Readings Shape::usualFamily(const SampleRows& rows, std::size_t column) const
{
    struct Tally {
        std::size_t count = 0;
        std::size_t cellsBefore = 0;
    };
    std::map<Readings, Tally> tallies;
    std::size_t seen = 0;
    for (const SampleRow& row : rows) {
        const Text cell = row.cell(column);
        if (cell.empty() || m_markers->find(cell) != 0 || (row.filled == 1 && usualFill > 2))
            continue;
        if (const Readings found = familyOf(cell))
            ++tallies.try_emplace(found, Tally{0, seen}).first->second.count;
        ++seen;
    }
    // Only a few cells above the first typed one can be titles and names.
    constexpr std::size_t mostAbove = 12;
    Readings best = 0;
    std::size_t bestCount = 0;
    for (const auto& [found, tally] : tallies) {
        const std::size_t cells
            = seen - std::min(tally.cellsBefore, std::min(mostAbove, 2 * tally.count));
        const bool isUsual
            = tally.count * 5 >= cells * 3 && (found != reading::boolean || tally.count > 1);
        if (isUsual && tally.count > bestCount) {
            best = found;
            bestCount = tally.count;
        }
    }
    return best;
}

Fit Shape::fitOf(const SampleRow& row) const
{
    Fit fit;
    for (std::size_t column = 0; column < m_families.size(); ++column) {
        const Text cell = row.cell(column);
        if (m_families[column] != 0 && !cell.empty() && m_markers->find(cell) == 0)
            ++(familyOf(cell) == m_families[column] ? fit.fits : fit.misfits);
    }
    return fit;
}

std::size_t Shape::typedColumns() const
{
    return m_families.size() - static_cast<std::size_t>(std::ranges::count(m_families, 0U));
}

} // namespace assay::reader
