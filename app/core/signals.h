#pragma once

#include <QObject>

#include <functional>

namespace assay {

/// Calls `handler` from the event loop on SIGINT, SIGTERM or SIGHUP. The same signal a second time
/// ends the process. Call it once per process.
void onEndSignal(QObject* context, std::function<void()> handler);

} // namespace assay
