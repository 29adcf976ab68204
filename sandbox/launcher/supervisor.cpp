#include "launcher/supervisor.h"

#include "launcher/container/container_jail.h"
#include "launcher/control.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <limits>

using namespace std::chrono_literals;

namespace assay::launcher {
namespace {

constexpr auto busyPoll = 10ms;
constexpr auto idlePoll = 250ms;
constexpr auto diskPoll = 50ms;
constexpr auto interruptGrace = 2s;
// An interrupt is lost when it arrives before the step's code has begun.
constexpr auto interruptRepeat = 700ms;
constexpr std::int64_t warmUpBytes = std::int64_t(1) << 30;
// The share of one core that housekeeping threads may use for ever between steps.
constexpr double freeIdleShare = 0.02;
constexpr double housekeepingSeconds = 0.1;
constexpr size_t logBytes = 4096;
constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

int childSignalFd = -1;

/// A pipe that becomes readable when a child exits.
Pipe watchChildren()
{
    Pipe pipe = Pipe::open();
    fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK);
    fcntl(pipe.writer.get(), F_SETFL, O_NONBLOCK);
    childSignalFd = pipe.writer.get();
    signal(SIGCHLD, [](int) {
        const int saved = errno;
        writeAll(childSignalFd, "x");
        errno = saved;
    });
    return pipe;
}

} // namespace

Supervisor::Supervisor(const Policy& policy)
    : m_childSignals(watchChildren())
    , m_errors(Pipe::open())
    , m_jail(
          policy.container ? startContainerJail(policy, m_errors) : Jail::start(policy, m_errors))
    , m_limits(m_jail->limits())
    , m_disk(m_jail->writableDirs(), m_limits.diskBytes, m_limits.files)
{
    if (policy.sharesFolders)
        m_grants.emplace_back("shared_folders");
    if (!policy.files.dir.empty())
        m_grants.emplace_back(policy.files.writable ? "project_files_writable" : "project_files");
    if (policy.files.writable && m_limits.diskBytes > 0)
        m_filesGrowth.emplace(policy.files.dir);
    fcntl(m_errors.reader.get(), F_SETFL, O_NONBLOCK);
}

void Supervisor::run()
{
    sendStarted();
    while (!m_killing && !m_jail->hasEnded()) {
        waitForEvents();
        checkClock();
        if (!m_killing && Clock::now() >= m_nextPoll) {
            checkUsage();
            const bool due = Clock::now() - m_lastDiskPoll
                >= std::max<Clock::duration>(diskPoll, 4 * m_diskPollCost);
            if (due && m_lastActivity > m_lastDiskPoll)
                checkDisk();
            else if (m_filesGrowth)
                m_filesGrowth->latest(); // Its last pass ends the period that is the sandbox's.
        }
    }

    if (m_jail->ranOutOfMemory())
        killFor("memory");
    const Exit exit = m_jail->stop();
    readErrors();
    sendControl({{"type", "exit"}, {"killed", m_killing}, {"limit", m_killing ? m_limitHit : ""},
        {"code", exit.code}, {"signal", exit.signal}, {"peak_bytes", m_peakBytes}, {"log", m_log}});
}

void Supervisor::waitForEvents()
{
    std::array<pollfd, 3> watched{{{controlFd, POLLIN, 0}, {m_errors.reader.get(), POLLIN, 0},
        {m_childSignals.reader.get(), POLLIN, 0}}};
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(m_nextPoll - Clock::now());
    if (poll(watched.data(), watched.size(), int(std::max(wait, 0ms).count())) <= 0)
        return;
    if (watched[0].revents != 0) {
        const auto frame = receiveControl();
        obey(frame ? frame->at("type").get<std::string>() : "kill");
    }
    if (watched[1].revents != 0)
        readErrors();
    if (watched[2].revents != 0)
        readToEnd(m_childSignals.reader.get());
}

void Supervisor::readErrors()
{
    std::array<char, 65536> buffer;
    const ssize_t count = read(m_errors.reader.get(), buffer.data(), buffer.size());
    if (count == 0)
        m_errors.reader.close();
    if (count <= 0)
        return;
    m_log.append(buffer.data(), size_t(count));
    m_log.erase(0, m_log.size() - std::min(m_log.size(), logBytes));
}

void Supervisor::obey(const std::string& command)
{
    if (command == "ready") {
        const Usage usage = m_jail->measure(unlimited);
        m_baselineBytes = m_baselineBytes.value_or(usage.memoryBytes);
        m_cpuSeconds = usage.cpuSeconds;
    } else if (command == "begin") {
        beginStep();
    } else if (command == "end") {
        endStep();
    } else if (command == "interrupt") {
        interrupt();
    } else if (command == "measure") {
        sendUsage();
    } else if (command == "kill") {
        m_killing = true;
    } else {
        throw std::invalid_argument("unknown control frame: " + command);
    }
}

void Supervisor::beginStep()
{
    const auto now = Clock::now();
    m_step = Step();
    if (m_limits.seconds > 0)
        m_step->deadline = now + std::chrono::milliseconds(std::int64_t(m_limits.seconds * 1000));
    m_peakBytes = 0;
    noteActivity();
    m_nextPoll = std::min(m_nextPoll, now + busyPoll);
}

void Supervisor::endStep()
{
    checkUsage();
    if (m_filesGrowth)
        m_filesGrowth->catchUp();
    // A workspace with many files is slow to measure, so a short step does not wait for that.
    if (m_diskPollCost < 1ms || Clock::now() - m_lastDiskPoll > 4 * m_diskPollCost
        || m_limitHit == "disk")
        checkDisk();
    if (m_disk.isIncomplete())
        report("disk");
    if (m_killing)
        return;
    if (m_limitHit == "disk")
        m_disk.acceptPresentUse();
    m_step.reset();
    m_limitHit.clear();
    m_idleCpuSeconds = 0;
    sendControl({{"type", "ended"}, {"peak_bytes", m_peakBytes}});
}

void Supervisor::interrupt()
{
    if (!m_step || m_step->killAt != Clock::time_point::max())
        return;
    m_step->nextInterrupt = Clock::now();
    m_step->killAt = Clock::now() + interruptGrace;
    m_step->deadline = Clock::time_point::max();
}

void Supervisor::checkClock()
{
    if (!m_step)
        return;
    if (Clock::now() >= m_step->deadline) {
        report("time");
        interrupt();
    }
    const auto now = Clock::now();
    if (now >= m_step->killAt) {
        m_killing = true;
    } else if (now >= m_step->nextInterrupt) {
        m_jail->interrupt();
        m_step->nextInterrupt = now + interruptRepeat;
    }
}

void Supervisor::checkUsage()
{
    const auto now = Clock::now();
    const std::int64_t ceiling = m_limits.memoryBytes > 0
        ? m_limits.memoryBytes + m_baselineBytes.value_or(warmUpBytes)
        : unlimited;
    const Usage usage = m_jail->measure(ceiling);
    if (m_baselineBytes) {
        m_memoryBytes = std::max<std::int64_t>(0, usage.memoryBytes - *m_baselineBytes);
        m_peakBytes = std::max(m_peakBytes, m_memoryBytes);
    }

    const bool tooMany = m_limits.processes > 0 && usage.processes > m_limits.processes;
    if (tooMany || usage.threads > Limits::maxThreads)
        killFor("processes");
    else if (usage.memoryBytes > ceiling)
        killFor("memory");

    if (m_step || usage.cpuSeconds != m_cpuSeconds)
        noteActivity();
    const double usedSeconds = std::max(0.0, usage.cpuSeconds - m_cpuSeconds);
    if (m_step)
        checkStepCpu(usedSeconds);
    else if (m_baselineBytes)
        checkIdleCpu(usedSeconds, now - m_lastPoll);
    m_cpuSeconds = usage.cpuSeconds;
    m_lastPoll = now;
    m_nextPoll = Clock::now() + (now - m_lastActivity < idlePoll ? busyPoll : idlePoll);
}

void Supervisor::checkStepCpu(double usedSeconds)
{
    m_step->cpuSeconds += usedSeconds;
    if (m_limits.cpuSeconds > 0 && m_step->cpuSeconds > m_limits.cpuSeconds && m_limitHit.empty()) {
        report("cpu");
        interrupt();
    }
}

void Supervisor::checkIdleCpu(double usedSeconds, Clock::duration elapsed)
{
    const double freeSeconds = freeIdleShare * std::chrono::duration<double>(elapsed).count();
    m_idleCpuSeconds = std::max(0.0, m_idleCpuSeconds + usedSeconds - freeSeconds);
    if (m_limits.idleCpuSeconds > 0 && m_idleCpuSeconds > m_limits.idleCpuSeconds)
        killFor("time");
}

void Supervisor::noteActivity()
{
    m_lastActivity = Clock::now();
    // Housekeeping threads write nothing, and the user may be adding files.
    if (m_filesGrowth && (m_step || m_idleCpuSeconds > housekeepingSeconds))
        m_filesGrowth->noteActivity();
}

void Supervisor::checkDisk()
{
    if (m_limits.diskBytes == 0)
        return;
    const auto began = Clock::now();
    const FolderGrowth::Amount added
        = m_filesGrowth ? m_filesGrowth->latest() : FolderGrowth::Amount();
    const DiskQuota::State state
        = m_disk.measure(m_jail->unlinkedBytes() + added.bytes, added.files);
    m_lastDiskPoll = Clock::now();
    m_diskPollCost = m_lastDiskPoll - began;
    if (state == DiskQuota::State::Within)
        return;
    if (state == DiskQuota::State::FarOver || !m_step) {
        killFor("disk");
    } else {
        report("disk");
        interrupt();
    }
}

void Supervisor::sendStarted()
{
    Strings mechanisms = m_jail->mechanisms();
    mechanisms.insert(mechanisms.end(), m_grants.begin(), m_grants.end());
    sendControl({{"type", "started"}, {"backend", m_jail->backend()}, {"mechanisms", mechanisms},
        {"limits", m_limits.toJson()}, {"reduced_because", m_jail->reducedBecause()}});
}

void Supervisor::sendUsage()
{
    checkUsage();
    sendControl({{"type", "usage"}, {"memory_bytes", m_memoryBytes},
        {"disk_bytes", m_disk.usedBytes()}, {"cpu_seconds", m_cpuSeconds},
        {"age_seconds", std::chrono::duration<double>(Clock::now() - m_started).count()}});
}

void Supervisor::report(const std::string& limit)
{
    if (m_killing || m_limitHit == limit)
        return;
    m_limitHit = limit;
    sendControl({{"type", "limit"}, {"limit", limit}});
}

void Supervisor::killFor(const std::string& limit)
{
    report(limit);
    m_killing = true;
}

} // namespace assay::launcher
