#pragma once

#include "agent/tracing/mentions.h"
#include "agent/tracing/result_numbers.h"

namespace assay {

/// A result that an answer may be quoting.
struct Evidence {
    const ResultPart* part = nullptr;
    int row = 0; ///< Its step's, in the transcript.
    bool recent = false; ///< Of the latest turn that ran a step.
    bool stale = false;
};

struct FigureMatch {
    Figure figure; ///< Without its span, text and receipt.
    const Evidence* evidence = nullptr; ///< Null when nothing computed it.
    const ResultPart::Number* number = nullptr;
};

/// Takes the result that the sentence names best, unless so many results lie near the figure that
/// a wrong one would have matched as easily. docs/receipts.md gives the rule.
FigureMatch matchMention(const Mention& mention, const QList<Evidence>& evidence);

} // namespace assay
