#include "launcher/companion.h"
#include "launcher/jail.h"
#include "launcher/macos/seatbelt_profile.h"
#include "launcher/proxy_relay.h"

#include <fcntl.h>
#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <filesystem>

namespace assay::launcher {
namespace {

std::string makeScratchDir()
{
    std::array<char, PATH_MAX> base{};
    if (confstr(_CS_DARWIN_USER_TEMP_DIR, base.data(), base.size()) == 0)
        throwErrno("the temporary folder");
    std::string path = std::filesystem::canonical(base.data()) / "assay-sandbox-XXXXXX";
    if (!mkdtemp(path.data()))
        throwErrno(path);
    return path;
}

double secondsOfTicks(std::uint64_t ticks)
{
    mach_timebase_info_data_t timebase{};
    mach_timebase_info(&timebase);
    return double(ticks) * timebase.numer / timebase.denom / 1e9;
}

class SeatbeltJail final : public Jail {
public:
    explicit SeatbeltJail(Policy policy)
        : m_policy(std::move(policy))
    {
        m_policy.limits.processes = 1;
    }
    ~SeatbeltJail() override
    {
        stop();
        std::error_code ignored;
        std::filesystem::remove_all(m_scratchDir, ignored);
    }

    void launch(Pipe& errors);

    std::string backend() const override { return "seatbelt"; }
    Strings mechanisms() const override
    {
        return {"private_files", m_relay ? "proxy" : "no_network", "polled_limits"};
    }
    Limits limits() const override { return m_policy.limits; }
    Strings writableDirs() const override
    {
        return m_policy.workspace.empty() ? Strings{m_scratchDir}
                                          : Strings{m_scratchDir, m_policy.workspace};
    }

    Usage measure(std::int64_t) override;
    std::int64_t unlinkedBytes() override;

    void interrupt() override { kill(m_command, SIGINT); }
    bool hasEnded() const override { return hasExited(m_command); }
    Exit stop() override;

private:
    void tryProfile() const;

    Policy m_policy;
    std::string m_scratchDir = makeScratchDir();
    pid_t m_command = 0;
    std::unique_ptr<Companion> m_watchdog;
    std::unique_ptr<Companion> m_relay;
};

void SeatbeltJail::launch(Pipe& errors)
{
    tryProfile();
    Descriptor listener = m_policy.proxySocket.empty() ? Descriptor() : listenOnLoopback(0);
    const int port = listener.get() < 0 ? 0 : portOf(listener);
    m_command = spawn({.arguments = seatbeltCommand(m_policy, m_scratchDir, port),
        .environment = m_policy.environment(m_scratchDir, port),
        .errors = errors.writer.get(),
        .directory = writableDirs().back(),
        .maxFileBytes = m_policy.limits.diskBytes});
    errors.writer.close();
    // macOS has no parent-death signal.
    m_watchdog = Companion::watchdog([this] { kill(m_command, SIGKILL); });
    if (port != 0)
        m_relay = Companion::relay([&] { return std::move(listener); }, m_policy.proxySocket);
}

/// sandbox-exec cannot say when it has applied a profile, so a trial run shows that it does.
void SeatbeltJail::tryProfile() const
{
    Policy trial = m_policy;
    trial.command = {"/usr/bin/true"};
    trial.readOnly.push_back(trial.command.front());
    Pipe log = Pipe::open();
    const pid_t child = spawn({.arguments = seatbeltCommand(trial, m_scratchDir),
        .output = log.writer.get(),
        .errors = log.writer.get()});
    log.writer.close();
    const std::string detail = readToEnd(log.reader.get());
    if (reap(child) != 0)
        throw StartError("seatbelt", detail);
}

Usage SeatbeltJail::measure(std::int64_t)
{
    Usage usage{.processes = 1};
    rusage_info_v2 resources{};
    if (proc_pid_rusage(m_command, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&resources))
        == 0) {
        usage.memoryBytes = std::int64_t(resources.ri_phys_footprint);
        usage.cpuSeconds = secondsOfTicks(resources.ri_user_time + resources.ri_system_time);
    }
    proc_taskinfo task{};
    if (proc_pidinfo(m_command, PROC_PIDTASKINFO, 0, &task, sizeof task) > 0)
        usage.threads = task.pti_threadnum;
    return usage;
}

std::int64_t SeatbeltJail::unlinkedBytes()
{
    const int size = proc_pidinfo(m_command, PROC_PIDLISTFDS, 0, nullptr, 0);
    if (size <= 0)
        return 0;
    std::vector<proc_fdinfo> files(size_t(size) / sizeof(proc_fdinfo));
    const int filled = proc_pidinfo(m_command, PROC_PIDLISTFDS, 0, files.data(), size);
    files.resize(filled > 0 ? size_t(filled) / sizeof(proc_fdinfo) : 0);

    std::int64_t bytes = 0;
    for (const proc_fdinfo& file : files) {
        vnode_fdinfo info{};
        if (file.proc_fdtype == PROX_FDTYPE_VNODE
            && proc_pidfdinfo(m_command, file.proc_fd, PROC_PIDFDVNODEINFO, &info, sizeof info) > 0
            && info.pvi.vi_stat.vst_nlink == 0 && (info.pfi.fi_openflags & FWRITE) != 0)
            bytes += info.pvi.vi_stat.vst_blocks * 512;
    }
    return bytes;
}

Exit SeatbeltJail::stop()
{
    if (m_command == 0)
        return {};
    kill(m_command, SIGKILL);
    m_relay.reset();
    m_watchdog.reset();
    const int status = reap(std::exchange(m_command, 0));
    return WIFSIGNALED(status) ? Exit{0, WTERMSIG(status)} : Exit{WEXITSTATUS(status), 0};
}

} // namespace

std::unique_ptr<Jail> Jail::start(const Policy& policy, Pipe& errors)
{
    auto jail = std::make_unique<SeatbeltJail>(policy);
    jail->launch(errors);
    return jail;
}

} // namespace assay::launcher
