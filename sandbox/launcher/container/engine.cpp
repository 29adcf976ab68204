#include "launcher/container/engine.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <random>
#include <set>
#include <thread>

namespace assay::launcher {
namespace {

namespace fs = std::filesystem;

constexpr const char* sourcesInside = "/opt/assay/python";
constexpr int answerPatienceMs = 20'000;
constexpr int cpuPeriod = 100'000;

void append(Strings& arguments, const Strings& more)
{
    arguments.insert(arguments.end(), more.begin(), more.end());
}

/// `--mount` is read as CSV, and a path may hold a comma or a quote.
std::string csvField(const std::string& text)
{
    std::string quoted = "\"";
    for (const char c : text)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string bindOption(const std::string& source, const std::string& target, bool writable)
{
    return "--mount=type=bind," + csvField("source=" + source) + ',' + csvField("target=" + target)
        + (writable ? "" : ",readonly");
}

/// The engines' defaults can lie above what this process may grant, and then nothing starts.
std::string ulimitOption(const char* name, int resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    return std::string("--ulimit=") + name + '=' + std::to_string(std::min(limit.rlim_max, most));
}

/// Copies them first, if the engine cannot mount them where they are installed.
std::string mountableSources(const Container& container)
{
    if (container.sourcesCopy.empty())
        return container.sources;
    if (!fs::exists(container.sourcesCopy)) {
        const fs::path partial = container.sourcesCopy + '.' + std::to_string(getpid());
        fs::create_directories(partial);
        fs::copy(container.sources, partial, fs::copy_options::recursive);
        std::error_code another;
        fs::rename(partial, container.sourcesCopy, another);
        fs::remove_all(partial);
    }
    return container.sourcesCopy;
}

bool saysAny(const std::string& log, std::initializer_list<const char*> phrases)
{
    return std::any_of(phrases.begin(), phrases.end(),
        [&](const char* phrase) { return log.find(phrase) != std::string::npos; });
}

/// Warnings come before the error, whose cause is at the end of what may be a long line.
std::string gistOf(const std::string& log)
{
    constexpr size_t keptAtEachEnd = 180;
    const size_t error = log.rfind("\nError");
    std::string gist = error == std::string::npos ? log : log.substr(error + 1);
    if (gist.size() > 2 * keptAtEachEnd)
        gist.replace(keptAtEachEnd, gist.size() - 2 * keptAtEachEnd, " … ");
    return gist;
}

} // namespace

Engine::Engine(const Policy& policy)
    : m_policy(policy)
    , m_container(*policy.container)
    , m_name("assay-" + std::to_string(getpid()) + '-' + std::to_string(std::random_device()()))
{
}

Command Engine::run(bool capCpu) const
{
    // With a log driver, the engine would keep every frame, and so the data, on disk.
    Strings arguments{"run", "--rm", "--interactive", "--name=" + m_name, "--label=assay=sandbox",
        "--pull=never", "--log-driver=none", "--stop-signal=KILL", "--network=none", "--read-only",
        "--cap-drop=ALL", "--security-opt=no-new-privileges", "--security-opt=label=disable",
        "--ipc=private", "--init=false", "--no-healthcheck", "--hostname=sandbox", "--workdir=/",
        std::string("--entrypoint=") + python};
    if (m_container.engine == "podman")
        append(arguments,
            {"--read-only-tmpfs=false", "--pid=private", "--image-volume=ignore", "--no-hosts"});
    append(arguments, userOptions());
    append(arguments, limitOptions(capCpu));
    append(arguments, mountOptions());
    append(arguments, m_container.runOptions);
    append(arguments,
        {m_container.image, "-I", "-S", "-B", std::string(sourcesInside) + "/run.py", "container"});
    return commandWith(arguments);
}

Strings Engine::command() const
{
    Strings words = m_policy.command;
    words.front() = python;
    for (std::string& word : words) {
        if (word.starts_with(m_container.sources + '/'))
            word.replace(0, m_container.sources.size(), sourcesInside);
    }
    return words;
}

/// Whoever runs inside must be the user outside, or files would belong to someone else.
Strings Engine::userOptions() const
{
    const std::string user = "--user=" + std::to_string(getuid()) + ':' + std::to_string(getgid());
    if (m_container.engine == "docker") {
        // Rootless Docker maps the user to the container's root, and to nothing else.
        if (saysAny(ask({"info", "--format={{.SecurityOptions}}"}), {"rootless"}))
            return {"--user=0:0"};
        return {user, "--userns=host"};
    }
    if (getuid() != 0)
        return {user, "--userns=keep-id"};
    // With a gap in the ids, Podman copies the whole image, and 4.3 then fails to mount the copy.
    return {
        "--user=1000:1000", "--uidmap=0:1:1000", "--uidmap=1000:0:1", "--uidmap=1001:1001:64535"};
}

int Engine::cpuCap() const
{
    const std::int64_t cores = std::max(1U, std::thread::hardware_concurrency());
    const std::int64_t memory = m_policy.limits.memoryBytes;
    // As many as the kernel gives DuckDB threads.
    return int(memory == 0 ? cores : std::clamp<std::int64_t>(memory >> 28, 1, cores));
}

Strings Engine::limitOptions(bool capCpu) const
{
    Strings options{"--pids-limit=" + std::to_string(Limits::taskCap),
        ulimitOption("nofile", RLIMIT_NOFILE, 1 << 16),
        // Podman first lowers its own limit to kernel.pid_max, which is this or more.
        ulimitOption("nproc", RLIMIT_NPROC, 1 << 15)};
    std::string tmpfs = "--tmpfs=/tmp:rw,exec,nosuid,nodev,mode=1777";
    if (m_policy.limits.memoryBytes > 0) {
        const std::string cap = std::to_string(m_policy.limits.memoryCap());
        const std::string size = std::to_string(m_policy.limits.tmpfsSize());
        append(options, {"--memory=" + cap, "--memory-swap=" + cap, "--shm-size=" + size});
        tmpfs += ",size=" + size;
    }
    options.push_back(tmpfs);
    if (capCpu) {
        // Not --cpus, which Docker refuses when its machine has fewer.
        append(options,
            {"--cpu-period=" + std::to_string(cpuPeriod),
                "--cpu-quota=" + std::to_string(cpuCap() * cpuPeriod)});
    }
    return options;
}

Strings Engine::mountOptions() const
{
    Strings options{bindOption(mountableSources(m_container), sourcesInside, false)};
    std::set<std::string> mounted;
    for (const std::string& path : m_policy.writable()) {
        if (mounted.insert(path).second)
            options.push_back(bindOption(path, path, true));
    }
    for (const std::string& path : m_policy.readOnly) {
        if (mounted.insert(path).second)
            options.push_back(bindOption(path, path, false));
    }
    return options;
}

Command Engine::commandWith(const Strings& arguments) const
{
    Command command{.arguments = {m_container.program},
        .environment = m_container.environment,
        .isSandbox = false};
    append(command.arguments, m_container.options);
    append(command.arguments, arguments);
    return command;
}

std::string Engine::ask(const Strings& arguments) const
{
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    Pipe output = Pipe::open();
    Command command = commandWith(arguments);
    command.input = nothing.get();
    command.output = output.writer.get();
    const pid_t child = spawn(command);
    output.writer.close();
    std::string answer;
    while (readSome(output.reader.get(), answer, answerPatienceMs) == ReadOutcome::Data) {}
    for (int waited = 0; waited < 1000 && !hasExited(child); ++waited)
        usleep(1000);
    kill(child, SIGKILL);
    return reap(child) == 0 ? answer : std::string();
}

void Engine::remove() const
{
    ask({"rm", "--force", m_name});
}

bool Engine::refusedCpuCap(const std::string& log)
{
    return saysAny(log, {"controller `cpu`", "cpu.max", "CPU cfs", "CPU CFS"});
}

StartError Engine::diagnose(const std::string& log) const
{
    if (saysAny(log, {"image not known", "No such image", "Unable to find image"}))
        return {"no_image", m_container.image};
    if (saysAny(log, {"permission denied while trying to connect"}))
        return {"engine_denied", log};
    if (saysAny(log, {"Cannot connect to", "unable to connect to", "failed to connect to"}))
        return {"engine_stopped", log};
    if (saysAny(log, {python}) && saysAny(log, {"no such file", "No such file", "not found"}))
        return {"other_image", m_container.image};
    return {"engine", gistOf(log)};
}

} // namespace assay::launcher
