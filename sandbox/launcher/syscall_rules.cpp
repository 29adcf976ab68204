#include "launcher/syscall_rules.h"

#ifdef __linux__
#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cerrno>
#endif

namespace assay::launcher {
namespace {

// Linux's numbers on x86-64 and ARM64, whatever system this is built on.
#ifdef __linux__
#define LINUX_NUMBER(name, value, header)                                                          \
    constexpr int name = value;                                                                    \
    static_assert(name == (header))
#else
#define LINUX_NUMBER(name, value, header) constexpr int name = value
#endif
LINUX_NUMBER(notPermitted, 1, EPERM);
LINUX_NUMBER(tryAgain, 11, EAGAIN);
LINUX_NUMBER(noSuchCall, 38, ENOSYS);
LINUX_NUMBER(notSupported, 95, EOPNOTSUPP);
LINUX_NUMBER(unixFamily, 1, AF_UNIX);
LINUX_NUMBER(internetFamily, 2, AF_INET);
LINUX_NUMBER(datagramType, 2, SOCK_DGRAM);
LINUX_NUMBER(rawType, 3, SOCK_RAW);
LINUX_NUMBER(injectInput, 0x5412, TIOCSTI);
LINUX_NUMBER(consoleRequest, 0x541c, TIOCLINUX);
LINUX_NUMBER(setDumpable, 4, PR_SET_DUMPABLE);
LINUX_NUMBER(createFlag, 0100, O_CREAT);
LINUX_NUMBER(unnamedFileFlag, 020000000, O_TMPFILE & ~O_DIRECTORY);
LINUX_NUMBER(threadFlag, 0x10000, CLONE_THREAD);
LINUX_NUMBER(newUserFlag, 0x10000000, CLONE_NEWUSER);

using Rules = std::vector<SyscallRule>;
using Condition = SyscallRule::Condition;
using Test = Condition::Test;

Condition withBits(unsigned argument, std::uint64_t bits)
{
    return {argument, Test::MaskedEqual, bits, bits};
}

/// The kernel ignores the upper half of an int argument, so the filter must too.
Condition withInt(unsigned argument, std::uint64_t value)
{
    return {argument, Test::MaskedEqual, 0xffffffff, value};
}

void deny(Rules& rules, int error, std::initializer_list<const char*> names,
    std::initializer_list<Condition> conditions = {})
{
    for (const char* name : names)
        rules.push_back({error, name, conditions});
}

void denyEscapes(Rules& rules)
{
    deny(rules, notPermitted,
        {"unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "ptrace",
            "process_vm_readv", "process_vm_writev", "pidfd_getfd", "add_key", "keyctl",
            "request_key", "syslog", "acct", "quotactl", "perf_event_open", "modify_ldt", "uselib",
            "personality", "mbind", "move_pages", "migrate_pages", "get_mempolicy", "set_mempolicy",
            "bpf", "userfaultfd", "io_uring_setup", "io_uring_enter", "io_uring_register",
            "open_by_handle_at", "kexec_load", "init_module", "finit_module", "delete_module"});
    // ENOSYS makes libc fall back to the older calls, whose arguments a filter can see.
    deny(rules, noSuchCall,
        {"clone3", "openat2", "open_tree", "move_mount", "fsopen", "fsconfig", "fsmount", "fspick",
            "mount_setattr"});
    deny(rules, notPermitted, {"ioctl"}, {withInt(1, injectInput)});
    deny(rules, notPermitted, {"ioctl"}, {withInt(1, consoleRequest)});
}

/// A Unix socket could reach any that lies in a readable folder.
void denySockets(Rules& rules, const SyscallAllowances& allowed)
{
    for (std::uint64_t family = 0; family <= internetFamily; ++family) {
        if (!(family == unixFamily && allowed.unixSockets)
            && !(family == internetFamily && allowed.internetSockets))
            deny(rules, notPermitted, {"socket"}, {{0, Test::Equal, family, 0}});
    }
    deny(rules, notPermitted, {"socket"}, {{0, Test::Greater, internetFamily, 0}});
    deny(rules, notPermitted, {"socketpair"}, {{0, Test::NotEqual, unixFamily, 0}});
    if (allowed.unixSockets)
        return;
    // One of a pair of datagram sockets can send to any address.
    for (const std::uint64_t type : {datagramType, rawType})
        deny(rules, notPermitted, {"socketpair"}, {{1, Test::MaskedEqual, 0xf, type}});
}

/// Ways to hold memory or disk space that polling would miss, or see too late.
void denyUnmeasuredUse(Rules& rules)
{
    deny(rules, notPermitted,
        {"memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open"});
    deny(rules, notSupported, {"fallocate"});
    // FS_IOC_RESVSP, FS_IOC_RESVSP64 and FS_IOC_ZERO_RANGE, which are fallocate by other names.
    for (const std::uint64_t request : {0x40305828U, 0x4030582aU, 0x40305839U})
        deny(rules, notSupported, {"ioctl"}, {withInt(1, request)});
    // It would hide the process's open files from the launcher.
    deny(rules, notPermitted, {"prctl"}, {withInt(0, setDumpable)});
}

/// Workspace files belong to the real user, so a set-id bit would hold outside.
void denySetIdFiles(Rules& rules)
{
    for (const std::uint64_t bit : {04000U, 02000U}) {
        deny(rules, notPermitted, {"chmod", "fchmod", "creat", "mknod"}, {withBits(1, bit)});
        deny(rules, notPermitted, {"fchmodat", "mknodat"}, {withBits(2, bit)});
        for (const std::uint64_t creating : {createFlag, unnamedFileFlag}) {
            deny(rules, notPermitted, {"open"}, {withBits(1, creating), withBits(2, bit)});
            deny(rules, notPermitted, {"openat"}, {withBits(2, creating), withBits(3, bit)});
        }
    }
    // fchmodat2 is newer than some libseccomp releases, but numbered alike on every architecture.
    deny(rules, noSuchCall, {"452"});
}

} // namespace

std::vector<SyscallRule> syscallRules(const SyscallAllowances& allowed)
{
    Rules rules;
    denyEscapes(rules);
    denyUnmeasuredUse(rules);
    denySetIdFiles(rules);
    denySockets(rules, allowed);
    if (allowed.childProcesses) {
        deny(rules, notPermitted, {"clone"}, {withBits(0, newUserFlag)});
    } else {
        // EAGAIN is what a process limit gives, so the kernel can name it.
        deny(rules, tryAgain, {"fork", "vfork"});
        deny(rules, tryAgain, {"clone"}, {{0, Test::MaskedEqual, threadFlag, 0}});
    }
    return rules;
}

} // namespace assay::launcher
