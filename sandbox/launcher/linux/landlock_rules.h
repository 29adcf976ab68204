#pragma once

#include "launcher/policy.h"

namespace assay::launcher {

/// The files of /proc that a process may read about itself and the machine.
Strings readableProcFiles(pid_t pid);

/// Limits this process, for good, to the system's files and those of the policy. Throws if it
/// cannot. It uses nothing newer than ABI 3, so that every kernel behaves alike.
void restrictFiles(const Policy& policy, const std::string& scratchDir);

} // namespace assay::launcher
