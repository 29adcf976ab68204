#include "reader/scheme.h"

namespace assay::reader {
namespace {

Markers markersFor(const Options& options)
{
    const bool isVerbatim = options.isAllText && !options.missing;
    return Markers(isVerbatim ? std::vector<std::string>() : options.missing);
}

Options withKnowledge(Options options, const Knowledge& known)
{
    if (known.usesBackslashes && !options.backslashEscapes)
        options.backslashEscapes = true;
    return options;
}

/// The evidence of a column's first cells, and the reading that most of them have.
struct FirstCells {
    FirstCells(const Scheme& scheme, std::size_t column)
    {
        constexpr std::array candidates{
            reading::point, reading::comma, reading::dayFirst, reading::monthFirst, reading::time};
        std::array<int, candidates.size()> votes{};
        int cells = 0;
        for (const std::vector<std::string>& row : scheme.layout.firstRows) {
            const Text cell = column < row.size() ? row[column] : Text();
            const MarkerSet marker = cell.empty() ? 0 : scheme.markers.find(cell);
            evidence.markers |= marker;
            if ((marker & scheme.markers.na()) != 0 && std::ranges::count(row, "NA") == 1)
                evidence.traits |= trait::loneNa;
            if (cell.empty() || marker != 0)
                continue;
            const Value value(cell, scheme.rules[column].leeway);
            evidence.addText(cell);
            evidence.add(value);
            ++cells;
            for (std::size_t i = 0;
                i < candidates.size() && (value.traits & trait::codeLikeExponent) == 0; ++i)
                votes[i] += (value.readings & candidates[i]) != 0;
        }
        const auto most = std::ranges::max_element(votes);
        const bool isUsual = *most >= 2 && (cells - *most == 1 || *most * 5 >= cells * 4);
        if (isUsual && scheme.rules[column].identifierDigits == 0)
            usualReading = candidates[static_cast<std::size_t>(most - votes.begin())];
    }

    Evidence evidence;
    Readings usualReading = 0;
};

} // namespace

Scheme::Scheme(Source& source, Options chosen, Knowledge earlier, Settings how)
    : options(withKnowledge(std::move(chosen), earlier))
    , known(std::move(earlier))
    , settings(std::move(how))
    , markers(markersFor(options))
    , layout(readLayout(source, options, markers, settings.isSheet))
{
    std::size_t width = std::max({layout.width(), layout.shape.width, known.width});
    for (const std::vector<std::string>& row : layout.firstRows)
        width = std::max(width, row.size());
    rules = makeRules(layout.names, std::min(width, maxColumns), options);
    std::vector<Evidence> evidence;
    for (std::size_t column = 0; column < rules.size(); ++column) {
        const FirstCells first(*this, column);
        const auto found = known.columns.find(rules[column].name);
        evidence.push_back(found == known.columns.end() ? first.evidence : found->second);
        usualReadings.push_back(first.usualReading);
    }
    plan = makePlan(rules, evidence, planContext());
    layout.firstRows = {};
}

} // namespace assay::reader
