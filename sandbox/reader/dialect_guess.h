#pragma once

#include "reader/chunk.h"
#include "reader/options.h"

namespace assay::reader {

struct DialectGuess {
    Dialect dialect;
    bool isDoubtful = false;
};

/// Works out from the file's first bytes, in `head`, what `options` leave open.
DialectGuess guessDialect(Chunk& head, bool isWholeFile, const Options& options);

} // namespace assay::reader
