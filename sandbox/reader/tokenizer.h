#pragma once

#include "reader/block_scanner.h"

namespace assay::reader {

/// Finds the whole records in `chunk.bytes`. Unless `isLast`, a record counts only when no text
/// that may follow could change it. `scan` may be null, and changes nothing but the speed.
void tokenize(Chunk& chunk, const Dialect& dialect, bool isLast, BlockScanner scan);

} // namespace assay::reader
