#pragma once

#include "launcher/disk_quota.h"
#include "launcher/folder_growth.h"
#include "launcher/jail.h"

#include <chrono>
#include <optional>

namespace assay::launcher {

/// Runs one jail to its end: obeys the app's control frames and enforces the limits.
class Supervisor {
public:
    explicit Supervisor(const Policy& policy);

    /// Returns when nothing is left in the jail and the app has been told why.
    void run();

private:
    using Clock = std::chrono::steady_clock;

    struct Step {
        Clock::time_point deadline = Clock::time_point::max();
        Clock::time_point nextInterrupt = Clock::time_point::max();
        Clock::time_point killAt = Clock::time_point::max();
        double cpuSeconds = 0;
    };

    void waitForEvents();
    void readErrors();
    void obey(const std::string& command);
    void beginStep();
    void endStep();
    void interrupt();
    void checkClock();
    void checkUsage();
    void checkStepCpu(double usedSeconds);
    void checkIdleCpu(double usedSeconds, Clock::duration elapsed);
    void noteActivity();
    void checkDisk();
    void sendStarted();
    void sendUsage();
    void report(const std::string& limit);
    void killFor(const std::string& limit);

    Pipe m_childSignals;
    Pipe m_errors;
    std::unique_ptr<Jail> m_jail;
    Limits m_limits;
    DiskQuota m_disk;
    std::optional<FolderGrowth> m_filesGrowth;
    Strings m_grants;
    Clock::time_point m_started = Clock::now();

    std::string m_log;
    std::string m_limitHit;
    bool m_killing = false;
    std::optional<Step> m_step;

    std::optional<std::int64_t> m_baselineBytes;
    std::int64_t m_peakBytes = 0;
    std::int64_t m_memoryBytes = 0;
    double m_cpuSeconds = 0;
    double m_idleCpuSeconds = 0;
    Clock::time_point m_lastPoll;
    Clock::time_point m_nextPoll;
    Clock::time_point m_lastActivity;
    Clock::time_point m_lastDiskPoll;
    Clock::duration m_diskPollCost{};
};

} // namespace assay::launcher
