#pragma once

#include "report/document.h"

namespace assay {

class OpenProject;

// Both read and trace on another thread, run no code and change nothing. The project must outlive
// the context that they are given.

/// The conversation's branch in view, without Claude's remarks between steps and failed attempts.
DocumentSource conversationSource(OpenProject& project, qint64 conversationId);
/// The project's pins, in their order.
DocumentSource reportSource(OpenProject& project);

} // namespace assay
