#include "launcher/linux/syscall_filter.h"

#include "launcher/jail.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace assay::launcher {
namespace {

// Newer than some libseccomp releases, but numbered alike on every architecture.
constexpr int fchmodat2Number = 452;

scmp_arg_cmp hasBits(unsigned argument, scmp_datum_t bits)
{
    return {argument, SCMP_CMP_MASKED_EQ, bits, bits};
}

/// The kernel ignores the upper half of an int argument, so the filter must too.
scmp_arg_cmp intEquals(unsigned argument, scmp_datum_t value)
{
    return {argument, SCMP_CMP_MASKED_EQ, 0xffffffff, value};
}

class Filter {
public:
    void deny(int error, int number, std::initializer_list<scmp_arg_cmp> conditions = {})
    {
        check(seccomp_rule_add_array(m_context.get(), SCMP_ACT_ERRNO(unsigned(error)), number,
            unsigned(conditions.size()), conditions.begin()));
    }

    void deny(int error, const char* name, std::initializer_list<scmp_arg_cmp> conditions = {})
    {
        const int number = seccomp_syscall_resolve_name(name);
        if (number == __NR_SCMP_ERROR)
            throw StartError("other", std::string("libseccomp does not know ") + name);
        deny(error, number, conditions);
    }

    void denyAll(int error, std::initializer_list<const char*> names)
    {
        for (const char* name : names)
            deny(error, name);
    }

    Descriptor compile()
    {
        Descriptor file(memfd_create("seccomp", MFD_CLOEXEC));
        check(seccomp_export_bpf(m_context.get(), file.get()));
        lseek(file.get(), 0, SEEK_SET);
        return file;
    }

private:
    static void check(int result)
    {
        if (result < 0)
            throw StartError("other", std::string("seccomp: ") + std::strerror(-result));
    }

    // A call of another architecture, x32 included, kills the caller.
    std::unique_ptr<void, void (*)(void*)> m_context{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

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
    for (const char* name : {"socket", "socketpair"})
        filter.deny(EPERM, name, {{0, SCMP_CMP_NE, AF_UNIX, 0}});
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

} // namespace

Descriptor compileSyscallFilter(bool allowChildProcesses)
{
    Filter filter;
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
    return filter.compile();
}

} // namespace assay::launcher
