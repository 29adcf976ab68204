#pragma once

#include "launcher/jail.h"

namespace assay::launcher {

/// Runs the policy's command in a new container, offline whatever the policy asks. The container
/// may lie in a virtual machine, so its first process does the measuring.
std::unique_ptr<Jail> startContainerJail(const Policy& policy, Pipe& errors);

} // namespace assay::launcher
