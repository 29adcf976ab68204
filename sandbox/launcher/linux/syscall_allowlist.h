#pragma once

namespace assay::launcher {

/// Limits this process to the calls that touch only itself and what Landlock guards. Any other,
/// even one that a later kernel adds, fails with ENOSYS.
void loadSyscallAllowlist();

} // namespace assay::launcher
