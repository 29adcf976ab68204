#pragma once

#include "launcher/jail.h"

namespace assay::launcher {

/// The command lines of Podman or Docker for one container.
class Engine {
public:
    /// Where the image keeps its interpreter.
    static constexpr const char* python = "/opt/assay/runtime/bin/python";

    explicit Engine(const Policy& policy);

    /// Starts the container's first process, which is `run.py container`.
    Command run(bool capCpu) const;
    /// Kills and removes the container, if there is one.
    void remove() const;
    /// The StartError for what the engine printed when it started nothing.
    StartError diagnose(const std::string& log) const;
    /// An engine that was not given the CPU controller refuses a cap on it.
    static bool refusedCpuCap(const std::string& log);

    /// What the first process is to run, as the container sees it.
    Strings command() const;
    /// In cores.
    int cpuCap() const;

private:
    Command commandWith(const Strings& arguments) const;
    /// What it printed, or nothing if it failed.
    std::string ask(const Strings& arguments) const;
    Strings userOptions() const;
    Strings limitOptions(bool capCpu) const;
    Strings mountOptions() const;

    const Policy& m_policy;
    const Container& m_container;
    std::string m_name;
};

} // namespace assay::launcher
