#pragma once

#include "launcher/posix.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace assay::launcher {

/// Zero means no limit.
struct Limits {
    static constexpr int maxThreads = 2048;
    /// For a control group, whose caps lie a little above the polled limits.
    static constexpr int taskCap = maxThreads + 64;

    double seconds = 0;
    std::int64_t memoryBytes = 0;
    int processes = 1;
    std::int64_t diskBytes = 0;
    double idleCpuSeconds = 0;
    double cpuSeconds = 0;
    std::int64_t files = 20'000;

    /// The polled limit counts from a warm interpreter, and a control group's cap from nothing.
    std::int64_t memoryCap() const { return memoryBytes + (256 << 20); }
    /// A little over the memory limit, so that filling it is reported as that limit.
    std::int64_t tmpfsSize() const { return memoryBytes + (16 << 20); }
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

/// Asks for a container in place of this system's own sandbox.
struct Container {
    std::string engine; ///< "podman" or "docker".
    std::string program;
    Strings options; ///< Before the subcommand.
    Strings runOptions;
    Strings environment; ///< The engine's own. None of it reaches the command.
    std::string image;
    std::string sources; ///< The folder of run.py.
    std::string sourcesCopy; ///< Where to mount them from instead. It is made if missing.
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
    std::optional<Container> container;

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
