#pragma once

#include "launcher/posix.h"

#include <nlohmann/json_fwd.hpp>

namespace assay::launcher {

/// Zero means no limit.
struct Limits {
    static constexpr int maxThreads = 2048;

    double seconds = 0;
    std::int64_t memoryBytes = 0;
    int processes = 1;
    std::int64_t diskBytes = 0;
    double idleCpuSeconds = 0;
    double cpuSeconds = 0;
    std::int64_t files = 20'000;

    nlohmann::json toJson() const;
};

/// Where to ask for a scope. `busctl` is empty where there is no systemd.
struct Systemd {
    std::string busctl;
    std::string sessionDir;
    std::string cgroupRoot;
};

/// The project's persistent workspace. `dir` is empty when code does not get it.
struct ProjectFiles {
    std::string dir;
    bool writable = false;
    bool isUsersOwn = false;
};

/// What to run, and what it may reach.
struct Policy {
    Strings command;
    Strings readOnly; ///< Canonical, as is the workspace.
    std::string workspace; ///< May be empty.
    std::string bubblewrap;
    bool mountProc = false;
    Limits limits;
    bool sharesFolders = false; ///< Some of `readOnly` are the user's own.
    std::string proxySocket; ///< Empty for no network.
    Strings moreEnvironment;
    Systemd systemd;
    ProjectFiles files; ///< Also in `readOnly`, unless it is writable.

    /// Throws when a field is missing or a path does not exist.
    static Policy fromJson(const nlohmann::json& json);

    /// The workspace and the project's files, as far as they are given and writable.
    Strings writable() const;
    /// False when one of the user's folders is granted, because a socket may lie in it.
    bool allowsUnixSockets() const { return !sharesFolders && !files.isUsersOwn; }
    /// The sandbox's whole environment. `proxyPort` is 0 for no network.
    Strings environment(const std::string& scratchDir, int proxyPort = 0) const;
};

} // namespace assay::launcher
