#pragma once

#include "agent/desk.h"

namespace assay {

enum class Purpose { Answer, Summary };

/// The one way out to a model. The other files in this folder decide what a request may hold.
/// Refuses once the conversation's spending cap is reached, or when it could not be kept. Each try
/// is recorded before it leaves, and the stream fails in place of one that cannot be recorded.
Result<ReplyStream*> sendToModel(
    const Desk& desk, const Request& request, Purpose purpose, QObject* parent);

} // namespace assay
