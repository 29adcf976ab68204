#include "reader/column_reader.h"

#include "reader/conversion.h"

#include <limits>

namespace assay::reader {
namespace {

std::size_t storedBytes(Type type)
{
    switch (type) {
    case Type::Boolean:
        return 1;
    case Type::Date:
        return sizeof(std::int32_t);
    case Type::Exact:
        return sizeof(Int128);
    case Type::String:
    case Type::Dropped:
        return 0;
    default:
        return sizeof(std::int64_t);
    }
}

void markMissing(ColumnData& data, std::size_t row)
{
    data.validity[row / 8] &= static_cast<std::uint8_t>(~(1U << row % 8));
    ++data.missing;
}

/// Turns a byte for each value into a bit.
void packBits(Buffer<char>& values, std::size_t count)
{
    values.clearSlack();
    for (std::size_t at = 0; at < count; at += 8)
        values[at / 8]
            = static_cast<char>((quick::load(values.data() + at) * 0x0102040810204080) >> 56);
}

/// The extremes and the sum of some values.
template <typename Stored> struct Range {
    // The sum only has to recognise a total, so it may wrap round or be rounded.
    using Sum = std::conditional_t<std::is_same_v<Stored, double>, double, UInt128>;

    void add(Stored value)
    {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        sum += static_cast<Sum>(value);
    }

    void addTo(ColumnFacts& facts) const
    {
        if constexpr (std::is_same_v<Stored, double>) {
            facts.lowestReal = std::min(facts.lowestReal, lowest);
            facts.highestReal = std::max(facts.highestReal, highest);
            facts.sum += sum;
        } else if (lowest <= highest) {
            facts.lowest = std::min<Int128>(facts.lowest, lowest);
            facts.highest = std::max<Int128>(facts.highest, highest);
            facts.sum += static_cast<double>(static_cast<Int128>(sum));
        }
    }

    using Limits = std::numeric_limits<Stored>;
    Stored lowest = Limits::has_infinity ? Limits::infinity() : Limits::max();
    Stored highest = Limits::has_infinity ? -Limits::infinity() : Limits::min();
    Sum sum = 0;
};

} // namespace

ColumnReader::ColumnReader(const Scheme& scheme, std::size_t column)
    : m_scheme(scheme)
    , m_column(column)
    , m_takesShortCuts(!scheme.markers.haveDigits() && scheme.settings.instructionSet != "scalar")
{
    if (column < scheme.rules.size()) {
        m_rules = scheme.rules[column];
        m_plan = scheme.plan.columns[column];
        m_usualReading = scheme.usualReadings[column];
    }
    m_facts.evidence.readings = m_rules.leeway.allowed;
}

void ColumnReader::begin(ColumnData& data, std::size_t rowCount) const
{
    data.missing = 0;
    data.validity.resize((rowCount + 7) / 8);
    std::fill_n(data.validity.data(), data.validity.size(), 0xFF);
    data.values.resize(rowCount * storedBytes(m_plan.type));
    data.offsets.resize(m_plan.type == Type::String ? rowCount + 1 : 1);
    data.offsets[0] = 0;
}

void ColumnReader::read(const Tile& tile, ColumnData& data)
{
    const auto never = [](Text, auto&) { return quick::Pattern{0}; };
    if (m_plan.hasNanoseconds)
        return readValues<std::int64_t>(tile, data, never);
    switch (m_plan.type) {
    case Type::String:
        return readTexts(tile, data);
    case Type::Integer:
        return readValues<std::int64_t>(
            tile, data, [](Text cell, auto& value) { return quick::integer(cell, value); });
    case Type::Decimal:
        return readValues<double>(tile, data,
            [mark = m_plan.reading == reading::comma ? ',' : '.'](
                Text cell, auto& value) { return quick::decimal(cell, mark, value); });
    case Type::Exact:
        return readValues<Int128>(tile, data, never);
    case Type::Boolean:
        return readValues<std::uint8_t>(
            tile, data, [this](Text cell, auto& value) { return knownBoolean(cell, value); });
    case Type::Date:
        return readValues<std::int32_t>(
            tile, data, [](Text cell, auto& value) { return quick::date(cell, value); });
    case Type::DateTime:
        return readValues<std::int64_t>(
            tile, data, [](Text cell, auto& value) { return quick::dateTime(cell, value); });
    case Type::Time:
        return readValues<std::int64_t>(
            tile, data, [](Text cell, auto& value) { return quick::time(cell, value); });
    case Type::Dropped:
        for (const Row row : tile.rows)
            expectEmpty(tile.chunk, row);
    }
}

void ColumnReader::end(ColumnData& data, std::size_t rowCount)
{
    m_facts.missing += data.missing;
    m_facts.count += static_cast<std::int64_t>(rowCount) - data.missing;
    if (m_plan.type == Type::Boolean)
        packBits(data.values, rowCount);
}

void ColumnReader::expectEmpty(const Chunk& chunk, Row row)
{
    const Text raw = chunk.rawCell(row, m_column);
    const Text cell = raw.empty() ? raw : trimmed(m_scheme.layout.dialect.cellText(raw, m_scratch));
    if (cell.empty())
        return;
    m_scheme.isPlanBroken = true;
    examineText(chunk, row, cell);
}

template <typename Stored, typename Quick>
void ColumnReader::readValues(const Tile& tile, ColumnData& data, Quick readQuickly)
{
    Stored* const values = reinterpret_cast<Stored*>(data.values.data()) + tile.firstInBatch;
    const Cells cells(tile.chunk, m_column);
    const std::span<const Row> rows = tile.rows;
    const char quote = m_scheme.layout.dialect.quote;
    Range<Stored> range;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Text cell = cells.of(rows[i]);
        Stored value{};
        quick::Pattern pattern = 0;
        if (!cell.empty()) [[likely]] {
            if (cell.front() == quote && cell.size() > 2 && cell.back() == quote)
                cell = {cell.data() + 1, cell.size() - 2};
            pattern = readQuickly(cell, value);
        }
        if (!m_isPatternKnown[pattern]) [[unlikely]] {
            const auto read
                = cell.empty() ? std::nullopt : readFully<Stored>(tile.chunk, rows[i], pattern);
            values[i] = read.value_or(Stored{});
            if (read)
                range.add(*read);
            else
                markMissing(data, tile.firstInBatch + i);
            continue;
        }
        values[i] = value;
        range.add(value);
    }
    range.addTo(m_facts);
}

template <typename Stored>
std::optional<Stored> ColumnReader::readFully(const Chunk& chunk, Row row, quick::Pattern pattern)
{
    const Text cell
        = trimmed(m_scheme.layout.dialect.cellText(chunk.rawCell(row, m_column), m_scratch));
    if (cell.empty() || takeMarker(chunk, row, cell))
        return std::nullopt;
    Evidence& evidence = m_facts.evidence;
    evidence.addText(cell);
    const Value value(cell, m_rules.leeway);
    takeValue(chunk, row, cell, value);
    std::optional<Stored> stored;
    if constexpr (std::is_same_v<Stored, double>)
        stored = storedReal(value, m_plan);
    else if (const auto whole = storedWhole(value, m_plan))
        stored = static_cast<Stored>(*whole);
    if (!stored) {
        if (m_facts.misfit.line == 0)
            m_facts.misfit = {chunk.lineOf(row.index), excerpt(cell, 60)};
        if (m_rules.forced && value.readings == 0)
            throw misfitRefusal(m_rules, m_facts.misfit);
        m_scheme.isPlanBroken.store(true, std::memory_order_relaxed);
        return stored;
    }
    // Whether eight digits are a date depends on more than their pattern.
    const bool mayBeCompactDate = m_rules.leeway.takesCompactDates && m_plan.isNumeric()
        && (evidence.readings & reading::date) != 0;
    m_isPatternKnown[pattern] = pattern != 0 && m_takesShortCuts && !mayBeCompactDate;
    if (m_plan.type == Type::Boolean)
        m_booleanSpellings[*stored != 0] = cell;
    return stored;
}

quick::Pattern ColumnReader::knownBoolean(Text cell, std::uint8_t& value) const
{
    value = cell.front() == m_booleanSpellings[1].c_str()[0];
    return cell == m_booleanSpellings[value] ? 1 : 0;
}

void ColumnReader::readTexts(const Tile& tile, ColumnData& data)
{
    constexpr std::size_t shortCopy = 32;
    const Dialect dialect = m_scheme.layout.dialect;
    const Markers& markers = m_scheme.markers;
    const FewValues& few = m_facts.few;
    const Cells cells(tile.chunk, m_column);
    const std::span<const Row> rows = tile.rows;
    // Once nothing is left to learn, a cell only has to be told from a missing one.
    const bool isSettled = few.areMany() && m_facts.evidence.readings == 0
        && m_facts.evidence.has(trait::notCode) && !seeksStray();
    const bool hasPlainQuotes = !tile.chunk.hasInnerQuotes;
    std::int32_t* const ends = data.offsets.data() + tile.firstInBatch + 1;
    std::size_t used = data.values.size();
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Text text = cells.of(rows[i]);
        const bool isEmpty = text.empty();
        if (!isEmpty && text.front() == dialect.quote && hasPlainQuotes)
            text = {text.data() + 1, text.size() - 2};
        else if (!isEmpty && dialect.mayChange(text))
            text = dialect.cellText(text, m_scratch);
        const bool isOrdinary = !text.empty()
            && (isSettled ? isBare(text) && markers.find(text) == 0 : few.surelyHolds(text));
        if (!isOrdinary && (isEmpty || examineText(tile.chunk, rows[i], text))) {
            markMissing(data, tile.firstInBatch + i);
        } else {
            data.values.reserve(used + text.size());
            if (text.size() <= shortCopy)
                std::memcpy(data.values.data() + used, text.data(), shortCopy);
            else
                std::memcpy(data.values.data() + used, text.data(), text.size());
            used += text.size();
        }
        ends[i] = static_cast<std::int32_t>(used);
    }
    data.values.resize(used);
}

bool ColumnReader::examineText(const Chunk& chunk, Row row, Text text)
{
    const Text cell = trimmed(text);
    if (cell.empty())
        return !m_scheme.options.isAllText;
    if (const MarkerSet marker = m_scheme.markers.find(cell)) [[unlikely]] {
        takeMarker(chunk, row, cell);
        if ((marker & m_plan.missing) == 0)
            m_facts.few.add(text, false);
        return (marker & m_plan.missing) != 0;
    }
    Evidence& evidence = m_facts.evidence;
    if (!evidence.has(trait::notCode))
        evidence.addText(cell);
    if (evidence.readings != 0 || seeksStray()) [[unlikely]]
        takeValue(chunk, row, cell, Value(cell, m_rules.leeway));
    if (!m_facts.few.areMany())
        m_facts.few.add(text);
    return false;
}

bool ColumnReader::takeMarker(const Chunk& chunk, Row row, Text cell)
{
    const MarkerSet marker = m_scheme.markers.find(cell);
    Evidence& evidence = m_facts.evidence;
    evidence.markers |= marker;
    if (marker != 0 && !evidence.has(trait::notCode | trait::loneNa) && cell == "NA") {
        std::size_t count = 0;
        for (std::size_t column = 0; column < row.cells; ++column)
            count += isListed(trimmed(chunk.rawCell(row, column)), "NA \"NA\"");
        evidence.traits |= count < 2 ? Traits{trait::loneNa} : 0;
    }
    return marker != 0;
}

void ColumnReader::takeValue(const Chunk& chunk, Row row, Text cell, const Value& value)
{
    m_facts.evidence.add(value);
    if (!seeksStray() || (value.readings & m_usualReading) != 0)
        return;
    // 007 among numbers is no accident, so it needs no notice.
    const Leeway loose{m_usualReading, true};
    if (Value(cell, loose).readings == 0)
        m_facts.stray = {chunk.lineOf(row.index), excerpt(cell, 60)};
}

Refusal misfitRefusal(const ColumnRules& rules, const CellPlace& cell)
{
    return Refusal("value_does_not_fit",
        {{"column", rules.name}, {"type", typeName(rules.forced.value_or(Type::String))},
            {"line", cell.line}, {"value", cell.text}});
}

} // namespace assay::reader
