#pragma once

#include "launcher/policy.h"

namespace assay::launcher {

/// The compiled seccomp program, in a file for bubblewrap to read.
Descriptor compileSyscallFilter(const Policy& policy);

/// Puts the same rules on this process, with no sockets and no children, over an allowlist.
void loadFiltersWithoutNamespaces();

} // namespace assay::launcher
