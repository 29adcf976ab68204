#pragma once

#include <QString>

namespace assay {

/// What a new API history starts with. Each conversation stores its own copy, because thinking
/// signatures cover it, so it may hold no fact that changes.
QString systemPrompt();

/// The system prompt for summarising a conversation that has grown too long.
QString summaryPrompt();

} // namespace assay
