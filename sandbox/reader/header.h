#pragma once

#include "reader/options.h"
#include "reader/sample.h"

namespace assay::reader {

/// Which of the first rows are titles, and which name the columns.
struct Header {
    std::size_t firstRow = 0; ///< Among the sample's rows. All before it are titles or comments.
    std::size_t rowCount = 0;
    bool looksLikeData = false;
    std::vector<std::string> names; ///< As the file has them: perhaps blank or repeated.
};

Header findHeader(const SampleRows& rows, const Shape& shape, const Options& options);

} // namespace assay::reader
