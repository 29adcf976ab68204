#pragma once

#include "launcher/posix.h"

namespace assay::launcher {

/// The compiled seccomp program, in a file for bubblewrap to read.
Descriptor compileSyscallFilter(bool allowChildProcesses);

} // namespace assay::launcher
