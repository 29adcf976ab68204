#pragma once

#include "reader/chunk.h"
#include "reader/refusal.h"

#include <map>

namespace assay::reader {

/// Why a line is not in the table.
enum class Reason : std::uint8_t {
    Hint,
    Skipped,
    Title,
    Comment,
    Blank,
    Rule,
    RepeatedHeader,
    Total,
    Footer,
    CutOff,
    Stray,
};

/// What the user is told of some lines, in the order of telling.
enum class Remark : std::uint8_t {
    TitleLines,
    Comments,
    RepeatedHeaders,
    TotalSetAside,
    FooterLines,
    CutOff,
    StrayLines,
    LongRows,
    ShortRows,
    StrayQuotes,
    TotalsKept,
    BlankRows,
};

/// What happened to single lines. Add them in the file's order.
class Findings {
public:
    static constexpr std::size_t maxListed = 1'000;

    void setAside(Reason reason, std::int64_t firstLine, std::int64_t lastLine, Text text);
    void setAside(Reason reason, const Chunk& chunk, std::size_t row);
    void remark(Remark remark, std::int64_t line);
    void append(const Findings& later);

    Json skipped() const;
    std::int64_t skippedCount() const { return m_skippedCount; }
    std::int64_t footerRows() const;
    Json notices() const;

private:
    struct Range {
        Reason reason;
        std::int64_t first;
        std::int64_t last;
        std::string text;
    };
    struct Lines {
        static constexpr std::size_t maxNamed = 5;
        std::int64_t count = 0;
        std::vector<std::int64_t> first;
    };

    void list(Range range, std::size_t limit);

    std::vector<Range> m_skipped;
    std::int64_t m_skippedCount = 0;
    std::map<Remark, Lines> m_remarks;
};

Json makeNotice(const char* kind, Json args = Json::object());

} // namespace assay::reader
