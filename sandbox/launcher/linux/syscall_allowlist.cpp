#include "launcher/linux/syscall_allowlist.h"

#include "launcher/linux/seccomp_filter.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>

#include <cerrno>

namespace assay::launcher {
namespace {

void allowFiles(Filter& filter)
{
    filter.allow({"open", "openat", "creat", "close", "close_range", "read", "readv", "pread64",
        "preadv", "preadv2", "write", "writev", "pwrite64", "pwritev", "pwritev2", "lseek",
        "sendfile", "splice", "copy_file_range", "fadvise64", "readahead", "fsync", "fdatasync",
        "sync_file_range", "flock", "truncate", "ftruncate", "dup", "dup2", "dup3", "pipe", "pipe2",
        "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs", "access", "faccessat",
        "faccessat2", "readlink", "readlinkat", "getdents", "getdents64", "getcwd", "chdir",
        "fchdir", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat",
        "renameat2", "link", "linkat", "symlink", "symlinkat", "mknod", "mknodat", "umask"});
    // Not F_SETOWN, which aims signals at another process, nor leases, which stall one.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK,
             F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW, F_GETPIPE_SZ})
        filter.allow({"fcntl"}, {intEquals(1, scmp_datum_t(command))});
    // Others change a file's flags even through a read-only descriptor.
    for (const int request : {FIOCLEX, FIONCLEX, FIONBIO, FIONREAD, TCGETS, TIOCGWINSZ})
        filter.allow({"ioctl"}, {intEquals(1, scmp_datum_t(request))});

    // Landlock does not guard these, and a filter cannot read a path. They succeed and do nothing,
    // as on a file system without permissions, so that copying and unpacking files still work.
    filter.denyAll(0, {"chmod", "fchmod", "fchmodat", "utime", "utimes", "futimesat"});
    filter.deny(0, "utimensat", {{2, SCMP_CMP_NE, 0, 0}});
    // Path.touch() creates the file only if setting its time to now fails.
    filter.deny(EPERM, "utimensat", {{2, SCMP_CMP_EQ, 0, 0}});
    filter.denyAll(EPERM, {"chown", "fchown", "lchown", "fchownat"});
    filter.denyAll(EOPNOTSUPP,
        {"getxattr", "lgetxattr", "fgetxattr", "listxattr", "llistxattr", "flistxattr", "setxattr",
            "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"});
}

void allowOwnProcess(Filter& filter)
{
    filter.allow({"brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "msync", "mincore",
        "membarrier", "clone", "execve", "exit", "exit_group", "wait4", "waitid", "arch_prctl",
        "set_tid_address", "set_robust_list", "rseq", "futex", "sched_yield", "sched_getaffinity",
        "sched_getparam", "sched_getscheduler", "sched_get_priority_min", "sched_get_priority_max",
        "getcpu", "getpid", "gettid", "getppid", "getpgrp", "getuid", "geteuid", "getgid",
        "getegid", "getresuid", "getresgid", "getgroups", "getrlimit", "setrlimit", "getrusage",
        "times", "uname", "sysinfo", "getrandom", "seccomp", "rt_sigaction", "rt_sigprocmask",
        "rt_sigreturn", "rt_sigpending", "rt_sigsuspend", "rt_sigtimedwait", "sigaltstack",
        "restart_syscall"});
    filter.allow({"kill", "tgkill"}, {intEquals(0, scmp_datum_t(getpid()))});
    filter.allow({"prlimit64", "sched_setaffinity"}, {intEquals(0, 0)});
    for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS, PR_CAPBSET_READ})
        filter.allow({"prctl"}, {intEquals(0, scmp_datum_t(option))});
}

void allowWaitingAndFrames(Filter& filter)
{
    filter.allow({"poll", "ppoll", "select", "pselect6", "epoll_create", "epoll_create1",
        "epoll_ctl", "epoll_wait", "epoll_pwait", "epoll_pwait2", "eventfd", "eventfd2", "pause",
        "nanosleep", "clock_nanosleep", "clock_gettime", "clock_getres", "gettimeofday", "time",
        "alarm", "getitimer", "setitimer", "timerfd_create", "timerfd_settime", "timerfd_gettime"});
    // Only connected streams exist here, so an address given to these leads nowhere.
    filter.allow({"socketpair", "sendto", "sendmsg", "recvfrom", "recvmsg", "shutdown",
        "getsockname", "getpeername", "getsockopt", "setsockopt"});
}

} // namespace

void loadSyscallAllowlist()
{
    Filter filter(SCMP_ACT_ERRNO(ENOSYS));
    allowFiles(filter);
    allowOwnProcess(filter);
    allowWaitingAndFrames(filter);
    filter.load();
}

} // namespace assay::launcher
