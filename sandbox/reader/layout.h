#pragma once

#include "reader/evidence.h"
#include "reader/findings.h"
#include "reader/header.h"
#include "reader/source.h"

namespace assay::reader {

/// How the file is laid out, as its start shows.
struct Layout {
    Dialect dialect;
    Shape shape;
    std::vector<std::string> names; ///< Empty without a header.
    std::vector<std::string> headerTexts; ///< To know the header when it comes again.
    std::int64_t linesBeforeHeader = 0;
    std::int64_t firstDataLine = 1;
    bool hasComments = false;
    Findings findings;
    Json notices = Json::array();

    /// The first rows of data, less any footer, which give the first guess at the types.
    std::vector<std::vector<std::string>> firstRows;

    /// The number of cells that a row should have.
    std::size_t width() const { return names.empty() ? shape.width : names.size(); }
};

/// Leaves `source` at the first row of data. With `isSheet`, records count as lines.
Layout readLayout(Source& source, Options options, const Markers& markers, bool isSheet);

} // namespace assay::reader
