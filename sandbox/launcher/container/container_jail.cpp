#include "launcher/container/container_jail.h"

#include "launcher/companion.h"
#include "launcher/container/engine.h"
#include "launcher/container/init_link.h"
#include "launcher/control.h"
#include "launcher/syscall_rules.h"

#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

using namespace std::chrono_literals;

namespace assay::launcher {
namespace {

using Clock = std::chrono::steady_clock;

// At the first use of an image, Podman may copy all of it for the user's ids.
constexpr auto startPatience = 10min;
constexpr auto exitPatience = 1s;
constexpr auto removalPatience = 20s;
constexpr int reportPatienceMs = 250;
constexpr int maxMissedReports = 80;

nlohmann::json rulesAsJson(const Policy& policy)
{
    nlohmann::json rules = nlohmann::json::array();
    for (const SyscallRule& rule : syscallRules({.childProcesses = policy.limits.processes != 1,
             .unixSockets = policy.allowsUnixSockets()})) {
        nlohmann::json conditions = nlohmann::json::array();
        for (const auto& [argument, test, first, second] : rule.conditions)
            conditions.push_back({argument, int(test), first, second});
        rules.push_back({rule.error, rule.name, conditions});
    }
    return rules;
}

/// Before the start, no other request has a meaning.
bool isCalledOff()
{
    pollfd control{controlFd, POLLIN, 0};
    if (poll(&control, 1, 0) <= 0)
        return false;
    const std::optional<nlohmann::json> frame = receiveControl();
    return !frame || frame->at("type") == "kill";
}

class ContainerJail final : public Jail {
public:
    ContainerJail(Policy policy, Descriptor errors)
        : m_policy(std::move(policy))
        , m_engine(m_policy)
        , m_errors(std::move(errors))
    {
    }
    ~ContainerJail() override { stop(); }

    void launch();

    std::string backend() const override { return m_policy.container->engine; }
    Strings mechanisms() const override { return m_mechanisms; }
    Limits limits() const override { return m_policy.limits; }
    Strings writableDirs() const override
    {
        return m_policy.workspace.empty() ? Strings() : Strings{m_policy.workspace};
    }

    Usage measure(std::int64_t exactAbove) override;
    std::int64_t unlinkedBytes() override
    {
        m_wantsUnlinked = true;
        return m_usage.value("unlinked_bytes", std::int64_t(0));
    }
    bool ranOutOfMemory() const override { return m_exit.value("out_of_memory", false); }

    void interrupt() override { m_link->send({{"request", "interrupt"}}); }
    bool hasEnded() const override
    {
        return !m_exit.empty() || !m_link->isOpen() || m_missedReports > maxMissedReports;
    }
    Exit stop() override;

private:
    nlohmann::json plan() const;
    /// The first report, or none if the engine started nothing.
    std::optional<nlohmann::json> tryStart(bool capCpu);
    /// False when no report came.
    bool takeReport(int milliseconds);

    Policy m_policy;
    Engine m_engine;
    Descriptor m_errors;
    std::unique_ptr<Companion> m_watchdog;
    std::unique_ptr<InitLink> m_link;
    Strings m_mechanisms;
    nlohmann::json m_usage = nlohmann::json::object();
    nlohmann::json m_exit = nlohmann::json::object();
    bool m_awaitsUsage = false;
    bool m_wantsUnlinked = false;
    int m_missedReports = 0;
};

nlohmann::json ContainerJail::plan() const
{
    Policy inside = m_policy;
    inside.command = m_engine.command();
    return {{"command", inside.command}, {"environment", inside.environment("/tmp")},
        {"directory", m_policy.workspace.empty() ? "/tmp" : m_policy.workspace},
        {"read_only", m_policy.readOnly}, {"writable", m_policy.writable()},
        {"rules", rulesAsJson(m_policy)}, {"file_bytes", m_policy.limits.diskBytes},
        {"memory_cap", m_policy.limits.memoryCap()}, {"task_cap", Limits::taskCap},
        {"cpu_cap", m_engine.cpuCap()}};
}

void ContainerJail::launch()
{
    if (access(m_policy.container->program.c_str(), X_OK) != 0)
        throw StartError("no_engine", m_policy.container->program);
    // The end of its input ends a container too, but only while its first process gets to run.
    m_watchdog = Companion::watchdog([this] { m_engine.remove(); });
    std::optional<nlohmann::json> report = tryStart(true);
    if (!report && Engine::refusedCpuCap(m_link->log()))
        report = tryStart(false);
    if (!report)
        throw m_engine.diagnose(m_link->log());
    if (report->at("report") == "other_image")
        throw StartError("other_image", m_policy.container->image);
    if (report->at("report") != "started")
        throw StartError("unconfined", report->value("detail", ""));

    report->at("mechanisms").get_to(m_mechanisms);
    m_mechanisms.emplace_back("polled_limits");
    if (!m_policy.proxySocket.empty())
        m_mechanisms.emplace_back("no_domains");
    m_link->forwardFrames();
}

std::optional<nlohmann::json> ContainerJail::tryStart(bool capCpu)
{
    m_link = std::make_unique<InitLink>(m_engine.run(capCpu), plan());
    const auto deadline = Clock::now() + startPatience;
    while (m_link->isOpen()) {
        if (auto report = m_link->receive(reportPatienceMs))
            return report;
        if (isCalledOff())
            throw StartError("engine", "stopped");
        if (Clock::now() > deadline)
            throw StartError("engine", "no answer in 10 minutes");
    }
    return std::nullopt;
}

bool ContainerJail::takeReport(int milliseconds)
{
    const std::optional<nlohmann::json> report = m_link->receive(milliseconds);
    if (!report)
        return false;
    (report->at("report") == "exit" ? m_exit : m_usage).update(*report);
    m_awaitsUsage = false;
    return true;
}

Usage ContainerJail::measure(std::int64_t exactAbove)
{
    if (!std::exchange(m_awaitsUsage, true)) {
        m_link->send({{"request", "measure"}, {"exact_above", exactAbove},
            {"max_processes", m_policy.limits.processes},
            {"unlinked", std::exchange(m_wantsUnlinked, false)}});
    }
    // A container that can no longer be measured counts as ended, and is then killed.
    m_missedReports = takeReport(m_exit.empty() ? reportPatienceMs : 0) ? 0 : m_missedReports + 1;
    return {m_usage.value("memory_bytes", std::int64_t(0)), m_usage.value("cpu_seconds", 0.0),
        m_usage.value("processes", 0), m_usage.value("threads", 0)};
}

Exit ContainerJail::stop()
{
    if (!m_link)
        return {};
    m_link->hangUp();
    const auto waitUntil = [this](Clock::duration patience, const auto& isDone) {
        for (const auto deadline = Clock::now() + patience; !isDone() && Clock::now() < deadline;) {
            if (!takeReport(10) && !m_link->isOpen())
                usleep(2000);
        }
    };
    waitUntil(exitPatience, [this] { return !m_exit.empty() || !m_link->isOpen(); });
    if (m_exit.empty())
        m_engine.remove();
    // The client passes on the last frames, and removes the container, before it exits.
    waitUntil(removalPatience, [this] { return m_link->hasClientExited(); });
    writeAll(m_errors.get(), m_exit.value("log", m_link->log()));
    m_link.reset();
    m_watchdog.reset();
    return {m_exit.value("code", 0), m_exit.value("signal", SIGKILL)};
}

} // namespace

std::unique_ptr<Jail> startContainerJail(const Policy& policy, Pipe& errors)
{
    auto jail = std::make_unique<ContainerJail>(policy, std::move(errors.writer));
    jail->launch();
    return jail;
}

} // namespace assay::launcher
