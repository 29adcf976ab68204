#pragma once

#include "agent/desk.h"

namespace assay {

/// The one way out to a model. The other files in this folder decide what a request may hold.
/// Refuses once the conversation's spending cap is reached, or when it could not be kept.
Result<ReplyStream*> sendToModel(const Desk& desk, const Request& request, QObject* parent);

} // namespace assay
