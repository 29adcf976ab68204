#include "launcher/companion.h"
#include "launcher/linux/bubblewrap_arguments.h"
#include "launcher/linux/jails.h"
#include "launcher/linux/process_tree.h"
#include "launcher/linux/syscall_filter.h"
#include "launcher/linux/systemd_scope.h"
#include "launcher/proxy_relay.h"

#include <nlohmann/json.hpp>

#include <fcntl.h>
#include <linux/nsfs.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <optional>

namespace assay::launcher {
namespace {

constexpr auto setUpPatience = std::chrono::seconds(30);
// Roughly what the system spends on each file of a tmpfs, however empty.
constexpr std::int64_t bytesPerInode = 1024;
constexpr int proxyPort = 3128;

/// Moves this process into the jail's network, but not its files, and listens there.
Descriptor listenInside(pid_t init)
{
    const Descriptor network(open(procPath(init, "ns/net").c_str(), O_RDONLY | O_CLOEXEC));
    const Descriptor owner(ioctl(network.get(), NS_GET_USERNS));
    if (setns(owner.get(), CLONE_NEWUSER) != 0 || setns(network.get(), CLONE_NEWNET) != 0)
        throwErrno("entering the sandbox's network");
    return listenOnLoopback(proxyPort);
}

/// Passed in a file, so that host paths stay out of the process list.
Descriptor argumentFile(const Strings& arguments)
{
    Descriptor file(memfd_create("arguments", MFD_CLOEXEC));
    for (const std::string& argument : arguments) {
        if (!writeAll(file.get(), {argument.c_str(), argument.size() + 1}))
            throwErrno("bubblewrap's arguments");
    }
    lseek(file.get(), 0, SEEK_SET);
    return file;
}

/// From bubblewrap's first status line; 0 when it failed before that.
pid_t readInitPid(int statusFd)
{
    std::string line;
    for (char byte = 0; read(statusFd, &byte, 1) == 1 && byte != '\n';)
        line += byte;
    const auto status = nlohmann::json::parse(line, nullptr, false);
    return status.is_object() ? status.value("child-pid", 0) : 0;
}

StartError diagnose(const std::string& log)
{
    const auto says = [&](const char* words) { return log.find(words) != std::string::npos; };
    const bool restricted
        = readFile("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").starts_with('1');
    if (says("RTM_NEWADDR") || (restricted && (says("uid map") || says("namespace"))))
        return {"apparmor", log};
    // The last three are how containers refuse.
    if (says("uid map") || says("namespace") || says("mount proc") || says("make / slave")
        || says("pivot_root"))
        return {"namespaces", log};
    return {"other", log};
}

class BubblewrapJail final : public Jail {
public:
    explicit BubblewrapJail(Policy policy)
        : m_policy(std::move(policy))
    {
    }
    ~BubblewrapJail() override { stop(); }

    void launch(Pipe& errors);

    std::string backend() const override { return "bubblewrap"; }
    Strings mechanisms() const override
    {
        Strings codes{"private_files", m_relay ? "proxy" : "no_network", "private_processes",
            "no_privileges", "syscall_filter", "polled_limits"};
        if (m_scope)
            codes.emplace_back("systemd_scope");
        return codes;
    }
    Limits limits() const override { return m_policy.limits; }
    Strings writableDirs() const override
    {
        return m_policy.workspace.empty() ? Strings() : Strings{m_policy.workspace};
    }

    Usage measure(std::int64_t exactAbove) override;
    std::int64_t unlinkedBytes() override { return m_tree->unlinkedBytes(m_policy.writable()); }
    bool ranOutOfMemory() const override { return m_scope && m_scope->ranOutOfMemory(); }

    void interrupt() override { kill(m_command, SIGINT); }
    bool hasEnded() const override { return hasExited(m_bubblewrap); }
    Exit stop() override;

private:
    bool awaitConfinedCommand();
    bool isConfined(pid_t pid) const;
    std::int64_t tmpfsBytes() const;

    Policy m_policy;
    pid_t m_bubblewrap = 0;
    pid_t m_init = 0;
    pid_t m_command = 0;
    Pipe m_status = Pipe::open();
    std::optional<ProcessTree> m_tree;
    std::vector<Descriptor> m_tmpfs;
    std::optional<SystemdScope> m_scope;
    std::unique_ptr<Companion> m_relay;
};

void BubblewrapJail::launch(Pipe& errors)
{
    if (access(m_policy.bubblewrap.c_str(), X_OK) != 0)
        throw StartError("no_bubblewrap", m_policy.bubblewrap);
    // Orphans come to this process, so stop() can wait for the last of them.
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    const Descriptor filter = compileSyscallFilter(m_policy);
    const Descriptor options = argumentFile(
        bubblewrapArguments(m_policy, BubblewrapFeatures::probe(m_policy.bubblewrap)));
    Strings arguments{m_policy.bubblewrap, "--args", std::to_string(options.get()), "--seccomp",
        std::to_string(filter.get()), "--json-status-fd", std::to_string(m_status.writer.get()),
        "--"};
    arguments.insert(arguments.end(), m_policy.command.begin(), m_policy.command.end());
    m_bubblewrap = spawn({.arguments = arguments,
        .environment = m_policy.environment("/tmp", m_policy.proxySocket.empty() ? 0 : proxyPort),
        .errors = errors.writer.get(),
        .inherited = {options.get(), filter.get(), m_status.writer.get()},
        .maxFileBytes = m_policy.limits.diskBytes});
    m_status.writer.close();
    errors.writer.close();

    m_init = readInitPid(m_status.reader.get());
    if (m_init == 0 || !awaitConfinedCommand()) {
        stop();
        throw diagnose(readToEnd(errors.reader.get()));
    }
    for (const char* path : {"root/tmp", "root/dev/shm"}) {
        const int fd = open(procPath(m_init, path).c_str(), O_PATH | O_CLOEXEC);
        if (fd < 0 && errno == EACCES)
            throwErrno("measuring the sandbox's temporary folders");
        m_tmpfs.emplace_back(fd);
    }
    if (!m_policy.proxySocket.empty())
        m_relay = Companion::relay([this] { return listenInside(m_init); }, m_policy.proxySocket);
    m_scope = SystemdScope::enter(m_policy, {m_init, m_command});
}

bool BubblewrapJail::awaitConfinedCommand()
{
    m_tree.emplace(m_init);
    const auto deadline = std::chrono::steady_clock::now() + setUpPatience;
    while (!hasEnded()) {
        m_tree->refresh();
        // The command is the init's first child. It forks nothing before the app's first frame.
        const std::vector<pid_t>& members = m_tree->members();
        if (!members.empty() && isConfined(members.front())) {
            m_command = members.front();
            return true;
        }
        if (std::chrono::steady_clock::now() > deadline)
            throw StartError("other", "the command's confinement could not be confirmed");
        usleep(1000);
    }
    return false;
}

/// Asks the system, so that what is reported as enforced is what holds.
bool BubblewrapJail::isConfined(pid_t pid) const
{
    const std::string status = readFile(procPath(pid, "status"));
    // A container may have put a filter on this process already.
    const std::int64_t inherited = procField(readFile("/proc/self/status"), "Seccomp_filters");
    return procField(status, "PPid") == m_init && procField(status, "Seccomp") == 2
        && (inherited < 0 || procField(status, "Seccomp_filters") > inherited)
        && procField(status, "NoNewPrivs") == 1 && procField(status, "CapEff", 16) == 0;
}

std::int64_t BubblewrapJail::tmpfsBytes() const
{
    std::int64_t bytes = 0;
    for (const Descriptor& folder : m_tmpfs) {
        struct statvfs info{};
        if (fstatvfs(folder.get(), &info) == 0) {
            bytes += std::int64_t((info.f_blocks - info.f_bfree) * info.f_frsize)
                + std::int64_t(info.f_files - info.f_ffree) * bytesPerInode;
        }
    }
    return bytes;
}

Usage BubblewrapJail::measure(std::int64_t exactAbove)
{
    const bool mayFork = m_policy.limits.processes != 1;
    if (mayFork)
        m_tree->refresh();
    Usage usage = m_tree->measure();
    const std::int64_t files = tmpfsBytes();
    usage.memoryBytes += files;
    if (m_policy.limits.processes > 0 && usage.processes > m_policy.limits.processes)
        return usage;
    // Shares that are read while a process forks can add up to too much, so look twice.
    for (int look = 0; look < 2 && usage.memoryBytes > exactAbove; ++look)
        usage.memoryBytes = m_tree->exactMemoryBytes() + files;
    return usage;
}

Exit BubblewrapJail::stop()
{
    m_relay.reset();
    if (m_bubblewrap == 0)
        return {};
    if (!hasEnded()) {
        // The death of a namespace's init takes every process in it along.
        if (m_init != 0)
            kill(m_init, SIGKILL);
        kill(-m_bubblewrap, SIGKILL);
        kill(m_bubblewrap, SIGKILL);
    }
    const int status = reap(std::exchange(m_bubblewrap, 0));
    if (m_init != 0 && waitpid(m_init, nullptr, WNOHANG) == 0) {
        kill(m_init, SIGKILL);
        reap(m_init);
    }
    if (WIFSIGNALED(status))
        return {0, WTERMSIG(status)};
    // bubblewrap passes the command's signal on as a shell would.
    const int code = WEXITSTATUS(status);
    return code > 128 && code < 128 + NSIG ? Exit{0, code - 128} : Exit{code, 0};
}

} // namespace

std::unique_ptr<Jail> startBubblewrapJail(const Policy& policy, Pipe& errors)
{
    auto jail = std::make_unique<BubblewrapJail>(policy);
    jail->launch(errors);
    return jail;
}

} // namespace assay::launcher
