#include "launcher/linux/syscall_filter.h"

#include "launcher/linux/seccomp_filter.h"
#include "launcher/linux/syscall_allowlist.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <cerrno>

namespace assay::launcher {
namespace {

// Newer than some libseccomp releases, but numbered alike on every architecture.
constexpr int fchmodat2Number = 452;

void denyEscapes(Filter& filter)
{
    filter.denyAll(EPERM,
        {"unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "ptrace",
            "process_vm_readv", "process_vm_writev", "pidfd_getfd", "add_key", "keyctl",
            "request_key", "syslog", "acct", "quotactl", "perf_event_open", "modify_ldt", "uselib",
            "personality", "mbind", "move_pages", "migrate_pages", "get_mempolicy", "set_mempolicy",
            "bpf", "userfaultfd", "io_uring_setup", "io_uring_enter", "io_uring_register",
            "open_by_handle_at", "kexec_load", "init_module", "finit_module", "delete_module"});
    // ENOSYS makes libc fall back to the older calls, whose arguments a filter can see.
    filter.denyAll(ENOSYS,
        {"clone3", "openat2", "open_tree", "move_mount", "fsopen", "fsconfig", "fsmount", "fspick",
            "mount_setattr"});
    filter.deny(EPERM, "ioctl", {intEquals(1, TIOCSTI)});
    filter.deny(EPERM, "ioctl", {intEquals(1, TIOCLINUX)});
}

/// A Unix socket could reach any that lies in a readable folder.
void denySockets(Filter& filter, bool allowUnix, bool allowInternet)
{
    for (scmp_datum_t family = 0; family <= AF_INET; ++family) {
        if (!(family == AF_UNIX && allowUnix) && !(family == AF_INET && allowInternet))
            filter.deny(EPERM, "socket", {{0, SCMP_CMP_EQ, family, 0}});
    }
    filter.deny(EPERM, "socket", {{0, SCMP_CMP_GT, AF_INET, 0}});
    filter.deny(EPERM, "socketpair", {{0, SCMP_CMP_NE, AF_UNIX, 0}});
    if (allowUnix)
        return;
    // One of a pair of datagram sockets can send to any address.
    for (const scmp_datum_t type : {SOCK_DGRAM, SOCK_RAW})
        filter.deny(EPERM, "socketpair", {{1, SCMP_CMP_MASKED_EQ, 0xf, type}});
}

/// Ways to hold memory or disk space that polling would miss, or see too late.
void denyUnmeasuredUse(Filter& filter)
{
    filter.denyAll(
        EPERM, {"memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open"});
    filter.deny(EOPNOTSUPP, "fallocate");
    // FS_IOC_RESVSP, FS_IOC_RESVSP64 and FS_IOC_ZERO_RANGE, which are fallocate by other names.
    for (const scmp_datum_t request : {0x40305828U, 0x4030582aU, 0x40305839U})
        filter.deny(EOPNOTSUPP, "ioctl", {intEquals(1, request)});
    // It would hide the process's open files from the launcher.
    filter.deny(EPERM, "prctl", {intEquals(0, PR_SET_DUMPABLE)});
}

/// Workspace files belong to the real user, so a set-id bit would hold outside.
void denySetIdFiles(Filter& filter)
{
    for (const mode_t bit : {S_ISUID, S_ISGID}) {
        for (const char* name : {"chmod", "fchmod", "creat", "mknod"})
            filter.deny(EPERM, name, {hasBits(1, bit)});
        for (const char* name : {"fchmodat", "mknodat"})
            filter.deny(EPERM, name, {hasBits(2, bit)});
        for (const scmp_datum_t creating : {O_CREAT, O_TMPFILE}) {
            filter.deny(EPERM, "open", {hasBits(1, creating), hasBits(2, bit)});
            filter.deny(EPERM, "openat", {hasBits(2, creating), hasBits(3, bit)});
        }
    }
    filter.deny(ENOSYS, fchmodat2Number);
}

Filter commonFilter(bool allowChildProcesses)
{
    Filter filter(SCMP_ACT_ALLOW);
    denyEscapes(filter);
    denyUnmeasuredUse(filter);
    denySetIdFiles(filter);
    if (allowChildProcesses) {
        filter.deny(EPERM, "clone", {hasBits(0, CLONE_NEWUSER)});
    } else {
        // EAGAIN is what a process limit gives, so the kernel can name it.
        filter.denyAll(EAGAIN, {"fork", "vfork"});
        filter.deny(EAGAIN, "clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
    }
    return filter;
}

} // namespace

Descriptor compileSyscallFilter(const Policy& policy)
{
    Filter filter = commonFilter(policy.limits.processes != 1);
    denySockets(filter, policy.allowsUnixSockets(), !policy.proxySocket.empty());
    return filter.compile();
}

void loadFiltersWithoutNamespaces()
{
    Filter filter = commonFilter(false);
    denySockets(filter, false, false);
    // Where both refuse a call, the later filter's error is the one returned.
    loadSyscallAllowlist();
    filter.load();
}

} // namespace assay::launcher
