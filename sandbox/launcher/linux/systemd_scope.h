#pragma once

#include "launcher/policy.h"

#include <optional>

namespace assay::launcher {

/// A control group from the user's systemd, whose caps on memory and tasks lie a little above the
/// polled limits. They stop what is too quick for polling, or hidden from it.
class SystemdScope {
public:
    /// Moves running processes into a new scope. Empty unless the control group's own files then
    /// show the processes and every cap: systemd ignores a cap that it cannot apply.
    static std::optional<SystemdScope> enter(const Policy& policy, const std::vector<pid_t>& pids);

    bool ranOutOfMemory() const;

private:
    std::string m_folder;
};

} // namespace assay::launcher
