#include "launcher/linux/landlock_rules.h"

#include "launcher/linux/jails.h"
#include "launcher/linux/process_tree.h"
#include "launcher/linux/system_paths.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace assay::launcher {
namespace {

using Rights = std::uint64_t;

// Older headers lack LANDLOCK_ACCESS_FS_TRUNCATE, which is the last right of ABI 3.
constexpr Rights truncateRight = Rights(1) << 14;
constexpr Rights allRights = 2 * truncateRight - 1;
constexpr Rights readRights
    = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr Rights writeRights
    = allRights & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK);
constexpr Rights fileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE
    | LANDLOCK_ACCESS_FS_EXECUTE | truncateRight;

// Landlock cannot hide a file, and libraries fail on one that exists but will not open.
constexpr std::array expectedPaths{"/etc/mime.types", "/etc/httpd/mime.types",
    "/etc/httpd/conf/mime.types", "/etc/apache2/mime.types", "/etc/timezone", "/sys/fs/cgroup",
    "/sys/devices/system/cpu", "/dev/random", "/dev/urandom"};

/// A path that does not exist is left out.
void grant(const Descriptor& ruleset, const std::string& path, Rights rights)
{
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat info{};
    if (fstat(file.get(), &info) != 0)
        return;
    const landlock_path_beneath_attr rule{
        S_ISDIR(info.st_mode) ? rights : rights & fileRights, file.get()};
    if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
        throwErrno("Landlock: " + path);
}

} // namespace

bool isLandlockUsable()
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 3;
}

Strings readableProcFiles(pid_t pid)
{
    // Not the process's whole folder, which also lists the host's mounts and connections.
    Strings files{"/proc/cpuinfo", "/proc/meminfo"};
    for (const char* name : {"cgroup", "maps", "stat", "statm", "status"})
        files.push_back(procPath(pid, name));
    return files;
}

void restrictFiles(const Policy& policy, const std::string& scratchDir)
{
    landlock_ruleset_attr handled{};
    handled.handled_access_fs = allRights;
    const Descriptor ruleset(
        int(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (ruleset.get() < 0)
        throwErrno("Landlock");

    Strings readable = readableProcFiles(getpid());
    readable.insert(readable.end(), systemPaths.begin(), systemPaths.end());
    readable.insert(readable.end(), expectedPaths.begin(), expectedPaths.end());
    readable.insert(readable.end(), policy.readOnly.begin(), policy.readOnly.end());
    for (const std::string& path : readable)
        grant(ruleset, path, readRights);
    Strings writable = policy.writable();
    writable.insert(writable.end(), {"/dev/null", "/dev/zero", scratchDir});
    for (const std::string& path : writable)
        grant(ruleset, path, writeRights);
    if (syscall(SYS_landlock_restrict_self, ruleset.get(), 0) != 0)
        throwErrno("Landlock");
}

} // namespace assay::launcher
