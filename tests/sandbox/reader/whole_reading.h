#pragma once

#include "reader/arrow_export.h"
#include "reader/pass.h"

#include <cstring>

namespace assay::reader::testing {

template <typename T> T elementOf(const void* buffer, std::int64_t index)
{
    T element;
    std::memcpy(
        &element, static_cast<const char*>(buffer) + index * sizeof element, sizeof element);
    return element;
}

inline bool bitOf(const void* buffer, std::int64_t index)
{
    return (elementOf<std::uint8_t>(buffer, index / 8) >> index % 8 & 1) != 0;
}

/// Text as it is, and anything else as the digits of its bits, so that nothing is rounded.
inline Json storedCell(const ArrowArray& column, Text format, std::int64_t row)
{
    const void* values = column.buffers[1];
    if (column.null_count > 0 && !bitOf(column.buffers[0], row))
        return nullptr;
    if (format == "u") {
        const char* texts = static_cast<const char*>(column.buffers[2]);
        return std::string(texts + elementOf<std::int32_t>(values, row),
            texts + elementOf<std::int32_t>(values, row + 1));
    }
    if (format == "b")
        return toString(bitOf(values, row));
    if (format == "tdD")
        return toString(elementOf<std::int32_t>(values, row));
    return toString(format.starts_with("d:") ? elementOf<Int128>(values, row)
                                             : elementOf<std::int64_t>(values, row));
}

/// The report of one pass, with `formats` and `cells` for each column.
inline Json readOnce(
    Text text, const Options& options, const Knowledge& known, const Settings& settings)
{
    const auto read = [text](char* buffer, std::size_t size) mutable {
        const std::size_t count = text.copy(buffer, size);
        text.remove_prefix(count);
        return count;
    };
    Pass pass(read, options, known, settings);
    ArrowSchema schema = exportSchema(pass.scheme());
    std::vector<std::string> formats;
    for (const ArrowSchema* field : std::span(schema.children, schema.n_children))
        formats.emplace_back(field->format);
    schema.release(&schema);

    std::vector<Json> cells(formats.size(), Json::array());
    while (const std::shared_ptr<Batch> batch = pass.next()) {
        ArrowArray array = exportBatch(batch, pass.scheme().plan);
        for (std::size_t column = 0; column < formats.size(); ++column) {
            for (std::int64_t row = 0; row < array.length; ++row)
                cells[column].push_back(storedCell(*array.children[column], formats[column], row));
        }
        array.release(&array);
    }
    Json report = pass.report();
    report["formats"] = formats;
    report["cells"] = cells;
    return report;
}

/// The settled report, or `refusal` and `args`.
inline Json readWhole(Text text, const Json& options, const Settings& settings)
{
    constexpr int mostPasses = 6;
    try {
        Knowledge known;
        for (int count = 0; count < mostPasses; ++count) {
            Json report = readOnce(text, Options::parse(options), known, settings);
            known = report["known"].get<Knowledge>();
            report.erase("known");
            if (report["settled"].get<bool>())
                return report;
        }
    } catch (const Refusal& refusal) {
        return {{"refusal", refusal.what()}, {"args", refusal.args()}};
    }
    throw std::logic_error("the reading does not settle");
}

} // namespace assay::reader::testing
