#pragma once

#include "launcher/policy.h"

namespace assay::launcher {

/// The sandbox-exec command line that runs the policy's command. Paths travel as -D parameters and
/// never enter the profile's text.
Strings seatbeltCommand(const Policy& policy, const std::string& scratchDir);

} // namespace assay::launcher
