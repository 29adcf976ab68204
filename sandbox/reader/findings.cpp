#include "reader/findings.h"

#include <array>
#include <optional>

namespace assay::reader {
namespace {

struct ReasonInfo {
    const char* name;
    std::optional<Remark> remark; ///< None where the user asked for it, or nothing was there.
};

constexpr std::array<ReasonInfo, 11> reasonInfos{{{"hint", {}}, {"skipped", {}},
    {"title", Remark::TitleLines}, {"comment", Remark::Comments}, {"blank", {}}, {"rule", {}},
    {"repeated_header", Remark::RepeatedHeaders}, {"total", Remark::TotalSetAside},
    {"footer", Remark::FooterLines}, {"cut_off", Remark::CutOff}, {"stray", Remark::StrayLines}}};

constexpr std::array remarkKinds{"title_lines", "comment_lines", "repeated_headers",
    "total_set_aside", "footer_lines", "last_line_cut_off", "stray_lines", "long_rows",
    "short_rows", "stray_quotes", "totals_kept", "blank_rows"};

} // namespace

void Findings::setAside(Reason reason, std::int64_t firstLine, std::int64_t lastLine, Text text)
{
    m_skippedCount += lastLine - firstLine + 1;
    // One more than is shown, because the first may join a range before it.
    list(
        {reason, firstLine, lastLine, reason == Reason::Blank ? "" : excerpt(text)}, maxListed + 1);
    if (const auto told = reasonInfos[static_cast<std::size_t>(reason)].remark)
        remark(*told, firstLine);
}

void Findings::setAside(Reason reason, const Chunk& chunk, std::size_t row)
{
    setAside(reason, chunk.lineOf(row), chunk.lineOf(row + 1) - 1, chunk.rawRow(chunk.row(row)));
}

void Findings::remark(Remark remark, std::int64_t line)
{
    Lines& lines = m_remarks[remark];
    ++lines.count;
    if (lines.first.size() < Lines::maxNamed)
        lines.first.push_back(line);
}

void Findings::append(const Findings& later)
{
    m_skippedCount += later.m_skippedCount;
    for (const Range& range : later.m_skipped)
        list(range, maxListed);
    for (const auto& [remark, more] : later.m_remarks) {
        Lines& lines = m_remarks[remark];
        lines.count += more.count;
        lines.first.insert(lines.first.end(), more.first.begin(), more.first.end());
        lines.first.resize(std::min(lines.first.size(), Lines::maxNamed));
    }
}

void Findings::list(Range range, std::size_t limit)
{
    const bool continues = !m_skipped.empty() && m_skipped.back().reason == range.reason
        && m_skipped.back().last + 1 == range.first;
    if (continues && (range.reason == Reason::Blank || range.reason == Reason::Skipped))
        m_skipped.back().last = range.last;
    else if (m_skipped.size() < limit)
        m_skipped.push_back(std::move(range));
}

Json Findings::skipped() const
{
    Json ranges = Json::array();
    for (std::size_t i = 0; i < std::min(m_skipped.size(), maxListed); ++i) {
        const Range& range = m_skipped[i];
        ranges.push_back({{"first", range.first}, {"last", range.last}, {"text", range.text},
            {"reason", reasonInfos[static_cast<std::size_t>(range.reason)].name}});
    }
    return ranges;
}

std::int64_t Findings::footerRows() const
{
    std::int64_t count = 0;
    for (const Remark remark : {Remark::TotalSetAside, Remark::FooterLines, Remark::CutOff})
        count += m_remarks.contains(remark) ? m_remarks.at(remark).count : 0;
    return count;
}

Json Findings::notices() const
{
    Json told = Json::array();
    for (const auto& [remark, lines] : m_remarks) {
        told.push_back(makeNotice(remarkKinds[static_cast<std::size_t>(remark)],
            {{"lines", lines.first}, {"count", lines.count}}));
    }
    return told;
}

Json makeNotice(const char* kind, Json args)
{
    return {{"kind", kind}, {"args", std::move(args)}};
}

} // namespace assay::reader
