#pragma once

#include "claude/usage.h"

#include <optional>

namespace assay {

/// List price in dollars, or nothing when the model's price is unknown. A rate can depend on the
/// prompt's size, so price each reply and add the costs, not the usage.
std::optional<double> costOf(const QString& modelId, const Usage& usage);

} // namespace assay
