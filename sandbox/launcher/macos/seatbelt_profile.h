#pragma once

#include "launcher/policy.h"

namespace assay::launcher {

/// The sandbox-exec command line that runs the policy's command. Paths travel as -D parameters and
/// never enter the profile's text. `proxyPort` is the one loopback port to allow, or 0.
Strings seatbeltCommand(const Policy& policy, const std::string& scratchDir, int proxyPort = 0);

} // namespace assay::launcher
