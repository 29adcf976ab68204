#include "launcher/companion.h"
#include "launcher/linux/jails.h"
#include "launcher/linux/landlock_rules.h"
#include "launcher/linux/process_tree.h"
#include "launcher/linux/syscall_filter.h"
#include "launcher/linux/systemd_scope.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <optional>

namespace assay::launcher {
namespace {

void dropPrivileges()
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
        || syscall(SYS_capset, &header, none.data()) != 0)
        throwErrno("dropping privileges");
}

/// One process among the host's own, with no namespace: Landlock guards files, and seccomp the
/// rest.
class LandlockJail final : public Jail {
public:
    LandlockJail(Policy policy, const char* reason)
        : m_policy(std::move(policy))
        , m_reason(reason)
    {
        m_policy.limits.processes = 1;
        if (!mkdtemp(m_scratchDir.data()))
            throwErrno(m_scratchDir);
    }
    ~LandlockJail() override { stop(); }

    void launch(Pipe& errors);

    std::string backend() const override { return "landlock"; }
    std::string reducedBecause() const override { return m_reason; }
    Strings mechanisms() const override
    {
        Strings codes{"guarded_files", "no_network", "guarded_processes", "no_privileges",
            "syscall_filter", "polled_limits"};
        if (m_scope)
            codes.emplace_back("systemd_scope");
        return codes;
    }
    Limits limits() const override { return m_policy.limits; }
    Strings writableDirs() const override
    {
        return m_policy.workspace.empty() ? Strings{m_scratchDir}
                                          : Strings{m_scratchDir, m_policy.workspace};
    }

    Usage measure(std::int64_t exactAbove) override
    {
        Usage usage = m_tree->measure();
        if (usage.memoryBytes > exactAbove)
            usage.memoryBytes = m_tree->exactMemoryBytes();
        return usage;
    }
    std::int64_t unlinkedBytes() override
    {
        Strings folders = m_policy.writable();
        folders.push_back(m_scratchDir);
        return m_tree->unlinkedBytes(folders);
    }
    bool ranOutOfMemory() const override { return m_scope && m_scope->ranOutOfMemory(); }

    void interrupt() override { kill(m_command, SIGINT); }
    bool hasEnded() const override { return hasExited(m_command); }
    Exit stop() override;

private:
    void removeScratchDir() const
    {
        std::error_code ignored;
        std::filesystem::remove_all(m_scratchDir, ignored);
    }

    Policy m_policy;
    std::string m_reason;
    std::string m_scratchDir = "/tmp/assay-sandbox-XXXXXX";
    pid_t m_command = 0;
    std::optional<ProcessTree> m_tree;
    std::optional<SystemdScope> m_scope;
    std::unique_ptr<Companion> m_watchdog;
    std::vector<Descriptor> m_procFiles;
};

void LandlockJail::launch(Pipe& errors)
{
    // It closes on exec, so it ends without a word only if every restriction is in place.
    Pipe failure = Pipe::open();
    m_command = spawn({.arguments = m_policy.command,
        .environment = m_policy.environment(m_scratchDir),
        .errors = errors.writer.get(),
        .directory = writableDirs().back(),
        .maxFileBytes = m_policy.limits.diskBytes,
        .confine = [&] {
            try {
                dropPrivileges();
                restrictFiles(m_policy, m_scratchDir);
                loadFiltersWithoutNamespaces();
            } catch (const std::exception& error) {
                writeAll(failure.writer.get(), error.what());
                _exit(127);
            }
        }});
    errors.writer.close();
    failure.writer.close();
    // A rule names an inode, and /proc makes a new one for a file that nobody holds.
    for (const std::string& path : readableProcFiles(m_command))
        m_procFiles.emplace_back(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (const std::string detail = readToEnd(failure.reader.get()); !detail.empty())
        throw StartError("other", detail);

    // Code can shed the parent-death signal, and there is no PID namespace to end it.
    m_watchdog = Companion::watchdog([this] {
        kill(m_command, SIGKILL);
        // Its files are safe to remove only once it is gone.
        while (procField(readFile(procPath(m_command, "status")), "Threads") > 1
            || procField(readFile(procPath(m_command, "status")), "RssAnon") >= 0)
            usleep(10'000);
        removeScratchDir();
    });
    m_tree = ProcessTree::ofOneProcess(m_command);
    m_scope = SystemdScope::enter(m_policy, {m_command});
}

Exit LandlockJail::stop()
{
    if (m_command != 0)
        kill(m_command, SIGKILL);
    m_watchdog.reset();
    const int status = m_command == 0 ? 0 : reap(std::exchange(m_command, 0));
    removeScratchDir();
    return WIFSIGNALED(status) ? Exit{0, WTERMSIG(status)} : Exit{WEXITSTATUS(status), 0};
}

} // namespace

std::unique_ptr<Jail> startLandlockJail(const Policy& policy, Pipe& errors, const char* reason)
{
    auto jail = std::make_unique<LandlockJail>(policy, reason);
    jail->launch(errors);
    return jail;
}

} // namespace assay::launcher
