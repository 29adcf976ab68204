#pragma once

#include "launcher/posix.h"

namespace assay::launcher {

/// A socket that listens on the loopback address. With 0 the system picks the port.
Descriptor listenOnLoopback(int port);
int portOf(const Descriptor& listener);

/// Joins each connection to `listener` with a new one to the app's proxy. It reads nothing of what
/// passes, and never returns.
[[noreturn]] void relayToProxy(int listener, const std::string& proxySocket);

} // namespace assay::launcher
