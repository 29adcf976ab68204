#pragma once

#include "reader/chunk.h"

#include <vector>

namespace assay::reader {

/// Lists the cells and records from `start`, 64 bytes at a time, until the text ends or its quotes
/// stop following RFC 4180. Entries after the last whole record are the caller's to drop.
using BlockScanner = void (*)(Chunk& chunk, std::size_t start, const Dialect& dialect);

struct InstructionSet {
    Text name;
    BlockScanner scan; ///< Null for "scalar".
};

/// Those that this processor has, the fastest first. The last is "scalar".
const std::vector<InstructionSet>& instructionSets();

} // namespace assay::reader
