#pragma once

#include "agent/desk.h"

namespace assay {

/// Audits the connections of the desk's kernel, and shows each denied one in the conversation, for
/// as long as `context` lives.
void noteConnections(const Desk& desk, QObject* context);

} // namespace assay
