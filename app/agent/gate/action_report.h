#pragma once

#include "agent/gate/step_report.h"

namespace assay {

/// What a model is told of a file tool or of git: masked and capped, or only whether it worked.
StepReport reportAction(const StepResult& result, const Disclosure& disclosure);

StepReport reportCommand(const StepResult& result, bool stillRuns, const Disclosure& disclosure);

/// Only bad input is explained. Other failures may name the user's folders and servers.
StepReport reportRefusal(const Error& error, const Disclosure& disclosure);

} // namespace assay
