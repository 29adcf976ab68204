#pragma once

#include "launcher/posix.h"

#include <nlohmann/json_fwd.hpp>

namespace assay::launcher {

/// Zero means no limit.
struct Limits {
    double seconds = 0;
    std::int64_t memoryBytes = 0;
    int processes = 1;
    std::int64_t diskBytes = 0;
    double idleCpuSeconds = 0;

    nlohmann::json toJson() const;
};

/// What to run, and what it may reach.
struct Policy {
    Strings command;
    Strings readOnly; ///< Canonical, as is the workspace.
    std::string workspace; ///< May be empty.
    std::string bubblewrap;
    bool mountProc = false;
    Limits limits;

    /// Throws when a field is missing or a path does not exist.
    static Policy fromJson(const nlohmann::json& json);

    /// The sandbox's whole environment.
    Strings environment(const std::string& scratchDir) const;
};

} // namespace assay::launcher
