// The libFuzzer target of `./dev fuzz`. Besides crashes it looks for any input that reads
// differently with SIMD, threads and small chunks than byte by byte.

#include "whole_reading.h"

#include <cstdlib>
#include <iostream>

namespace {

using namespace assay::reader;

const std::vector<Json> fuzzedOptions{Json::object(), Json::object(), Json::object(),
    {{"separator", "comma"}, {"header", "0"}}, {{"types", "text"}}, {{"escape", "backslash"}},
    {{"separator", "space"}, {"footer", "2"}}, {{"decimal", "comma"}, {"dates", "ymd"}},
    {{"missing", "-99|x"}, {"skip", "1"}}, {{"header", "0"}, {"type.column_1", "exact"}},
    {{"header", "0"}, {"type.column_1", "datetime"}}, {{"quote", "single"}, {"header", "2"}}};

/// Each line is in a row or set aside. Without quotes and escapes, a row is one line.
bool accountsForEveryLine(Text text, const Json& report)
{
    if (text.find_first_of("\"'\\") != Text::npos)
        return true;
    const std::int64_t lines = countLineEnds(text) + !isLineEnd(text.back());
    const std::int64_t header = std::stoi(report["used"]["header"].get<std::string>());
    const auto listed
        = report["row_count"].get<std::int64_t>() + report["skipped_count"].get<std::int64_t>();
    return listed + header == lines;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (size < 2)
        return 0;
    const Json& options = fuzzedOptions[data[0] % fuzzedOptions.size()];
    const Text text(reinterpret_cast<const char*>(data) + 2, size - 2);
    const bool isSheet = data[0] >= 240;
    const auto& sets = instructionSets();
    const Json plain = testing::readWhole(
        text, options, {.isSheet = isSheet, .threads = 1, .instructionSet = "scalar"});
    const Json quick = testing::readWhole(text, options,
        {.isSheet = isSheet,
            .threads = 2,
            .chunkBytes = 16U + data[1],
            .instructionSet = std::string(sets[data[1] % sets.size()].name)});
    // Which of several faults is met first may differ.
    const bool isRefused = plain.contains("refusal") && quick.contains("refusal");
    if (!isRefused && (plain != quick || !accountsForEveryLine(text, plain))) {
        std::cerr << options << '\n' << plain << '\n' << quick << '\n';
        std::abort();
    }
    return 0;
}
