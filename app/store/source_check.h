#pragma once

#include "data/source.h"

#include <atomic>

namespace assay {

enum class SourceState { Unchanged, Changed, Missing };

struct SourceCheck {
    QString fileId;
    SourceState state = SourceState::Unchanged;
    SourceStamp stamp; ///< Set when files were touched but hold the same bytes.
};

/// Compares a table with its source. It may read the whole of it, so call it off the UI thread.
SourceCheck checkSource(const Table& table, const std::atomic_bool& stop);

void applyStamp(Table& table, const SourceStamp& stamp);

} // namespace assay
