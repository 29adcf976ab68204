#pragma once

#include "reader/chunk.h"
#include "reader/markers.h"
#include "reader/value.h"

namespace assay::reader {

/// A record near the start or the end of the file, taken apart for a close look.
struct SampleRow {
    SampleRow(const Chunk& chunk, std::size_t index, const Dialect& dialect);

    /// Empty past the end.
    Text cell(std::size_t column) const { return column < cells.size() ? cells[column] : Text(); }
    /// The first cell that is not empty.
    Text label() const;
    bool startsWithHash() const { return raw.starts_with('#'); }
    /// Such as "-----,---".
    bool isRule() const;

    std::size_t index;
    Text raw; ///< Lies in the chunk.
    std::vector<std::string> cells; ///< Trimmed.
    std::size_t filled = 0;
    bool followsBlank = false;
};

using SampleRows = std::vector<SampleRow>;

/// The first rows that are not blank.
SampleRows sampleRows(const Chunk& chunk, const Dialect& dialect, std::size_t limit);

/// The usual count of cells, favouring wide rows over the narrow lines around a table.
std::size_t usualWidth(const SampleRows& rows);

/// reading::number, date, time or boolean for a cell that could be one; otherwise 0.
Readings familyOf(Text cell);

/// How a row's cells agree with the columns that have a type.
struct Fit {
    std::size_t fits = 0;
    std::size_t misfits = 0;
};

/// What most rows of the table look like.
class Shape {
public:
    Shape() = default;
    Shape(const SampleRows& rows, const Markers& markers);

    Fit fitOf(const SampleRow& row) const;
    /// 0 for text.
    Readings family(std::size_t column) const
    {
        return column < m_families.size() ? m_families[column] : 0;
    }
    std::size_t typedColumns() const;

    std::size_t width = 0;
    std::size_t usualFill = 0;
    bool isDoubleSpaced = false;

private:
    Readings usualFamily(const SampleRows& rows, std::size_t column) const;

    const Markers* m_markers = nullptr;
    std::vector<Readings> m_families;
};

} // namespace assay::reader
