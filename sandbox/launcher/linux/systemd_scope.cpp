#include "launcher/linux/systemd_scope.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

namespace assay::launcher {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto scopePatience = std::chrono::seconds(2);

/// What busctl printed. Empty when it failed or took too long.
std::string askSystemd(const Systemd& systemd, const Strings& request, Clock::time_point deadline)
{
    Strings arguments{systemd.busctl, "--user"};
    arguments.insert(arguments.end(), request.begin(), request.end());
    Pipe output = Pipe::open();
    const pid_t child = spawn({.arguments = arguments,
        .environment = {"XDG_RUNTIME_DIR=" + systemd.sessionDir},
        .output = output.writer.get()});
    output.writer.close();

    std::string answer;
    std::array<char, 1024> buffer;
    for (ssize_t count = 1; count > 0 && Clock::now() < deadline;) {
        pollfd watched{output.reader.get(), POLLIN, 0};
        if (poll(&watched, 1, 20) > 0
            && (count = read(watched.fd, buffer.data(), buffer.size())) > 0)
            answer.append(buffer.data(), size_t(count));
    }
    while (!hasExited(child) && Clock::now() < deadline)
        usleep(500);
    kill(-child, SIGKILL);
    return reap(child) == 0 ? answer : std::string();
}

std::string betweenQuotes(const std::string& text)
{
    const size_t first = text.find('"');
    const size_t last = text.rfind('"');
    return first == last ? std::string() : text.substr(first + 1, last - first - 1);
}

bool holdsAll(const std::string& folder, const std::vector<pid_t>& pids)
{
    const std::string members = '\n' + readFile(folder + "/cgroup.procs");
    return std::ranges::all_of(pids, [&](pid_t pid) {
        return members.find('\n' + std::to_string(pid) + '\n') != std::string::npos;
    });
}

} // namespace

std::optional<SystemdScope> SystemdScope::enter(
    const Policy& policy, const std::vector<pid_t>& pids)
{
    const Systemd& systemd = policy.systemd;
    if (systemd.busctl.empty() || policy.limits.memoryBytes == 0)
        return std::nullopt;
    // In whole megabytes, because the system rounds to pages.
    const std::string memory = std::to_string(policy.limits.memoryCap() >> 20 << 20);
    const std::string tasks = std::to_string(Limits::taskCap);
    const std::string number = std::to_string(getpid());
    const std::string service = "org.freedesktop.systemd1";
    const std::string root = "/org/freedesktop/systemd1";

    Strings start{"call", service, root, service + ".Manager", "StartTransientUnit",
        "ssa(sv)a(sa(sv))", "assay-sandbox-" + number + ".scope", "fail", "5", "MemoryMax", "t",
        memory, "MemorySwapMax", "t", "0", "TasksMax", "t", tasks, "CollectMode", "s",
        "inactive-or-failed", "PIDs", "au", std::to_string(pids.size())};
    for (const pid_t pid : pids)
        start.push_back(std::to_string(pid));
    start.emplace_back("0");
    const auto deadline = Clock::now() + scopePatience;
    if (askSystemd(systemd, start, deadline).empty())
        return std::nullopt;

    // The call only queues a job.
    const Strings locate{"get-property", service,
        root + "/unit/assay_2dsandbox_2d" + number + "_2escope", service + ".Scope",
        "ControlGroup"};
    for (; Clock::now() < deadline; usleep(5000)) {
        const std::string group = betweenQuotes(askSystemd(systemd, locate, deadline));
        SystemdScope scope;
        scope.m_folder = systemd.cgroupRoot + group;
        if (group.empty() || !holdsAll(scope.m_folder, pids))
            continue;
        const auto shows = [&](const char* file, const std::string& value) {
            return readFile(scope.m_folder + file) == value + '\n';
        };
        if (shows("/memory.max", memory) && shows("/memory.swap.max", "0")
            && shows("/pids.max", tasks))
            return scope;
        break;
    }
    return std::nullopt;
}

bool SystemdScope::ranOutOfMemory() const
{
    const std::string events = readFile(m_folder + "/memory.events");
    return events.find("\noom_kill ") != std::string::npos
        && events.find("\noom_kill 0\n") == std::string::npos;
}

} // namespace assay::launcher
