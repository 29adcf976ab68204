#pragma once

#include "launcher/jail.h"

namespace assay::launcher {

std::unique_ptr<Jail> startBubblewrapJail(const Policy& policy, Pipe& errors);

/// Whether this kernel's Landlock can stand in. Before ABI 3 it lets any file be truncated.
bool isLandlockUsable();
/// Offline and with no child process, whatever the policy asks. `reason` is the code of the
/// StartError that bubblewrap gave.
std::unique_ptr<Jail> startLandlockJail(const Policy& policy, Pipe& errors, const char* reason);

} // namespace assay::launcher
