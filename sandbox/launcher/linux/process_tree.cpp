#include "launcher/linux/process_tree.h"

#include <linux/kcmp.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <set>
#include <sstream>

namespace assay::launcher {
namespace {

ino_t pidNamespaceOf(pid_t pid)
{
    struct stat info{};
    return stat(procPath(pid, "ns/pid").c_str(), &info) == 0 ? info.st_ino : 0;
}

pid_t idOf(const dirent& entry)
{
    return pid_t(std::strtol(entry.d_name, nullptr, 10));
}

std::int64_t bytesField(std::string_view text, std::string_view name)
{
    return std::max<std::int64_t>(0, procField(text, name)) * 1024;
}

/// A process whose first thread has exited shows its memory and files only under the others.
std::pair<pid_t, std::string> liveThreadStatus(pid_t pid)
{
    std::string status = readFile(procPath(pid, "status"));
    if (procField(status, "RssAnon") >= 0)
        return {pid, status};
    const Directory threads(opendir(procPath(pid, "task").c_str()));
    while (const dirent* entry = threads ? readdir(threads.get()) : nullptr) {
        status = readFile(procPath(idOf(*entry), "status"));
        if (procField(status, "RssAnon") >= 0)
            return {idOf(*entry), status};
    }
    return {pid, {}};
}

/// Its own time and that of the children it has reaped.
double cpuSecondsOf(pid_t pid)
{
    const std::string line = readFile(procPath(pid, "stat"));
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string field;
    double ticks = 0;
    for (int number = 3; number <= 17 && fields >> field; ++number) {
        if (number >= 14)
            ticks += std::strtod(field.c_str(), nullptr);
    }
    return ticks / double(sysconf(_SC_CLK_TCK));
}

/// Shared memory that is no file of any mounted tmpfs.
std::int64_t anonymousSharedBytes(pid_t pid)
{
    std::istringstream lines(readFile(procPath(pid, "smaps")));
    std::int64_t bytes = 0;
    bool counts = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with("/dev/zero (deleted)") || line.find("[anon_shmem:") != std::string::npos)
            counts = true;
        else if (line.starts_with("Pss:") && std::exchange(counts, false))
            bytes += bytesField(line, "Pss");
    }
    return bytes;
}

bool pointsInto(int parent, const char* link, const Strings& folders)
{
    std::array<char, PATH_MAX> target{};
    // A path too long to read can only have been made in the workspace.
    return readlinkat(parent, link, target.data(), target.size() - 1) < 0
        || std::any_of(
            folders.begin(), folders.end(),
            [&](const std::string& folder) {
                return std::string_view(target.data()).starts_with(folder + '/');
            });
}

} // namespace

std::int64_t procField(std::string_view text, std::string_view name, int base)
{
    for (size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::string_view rest = text.substr(at + name.size());
        if ((at == 0 || text[at - 1] == '\n') && rest.starts_with(':'))
            return std::strtoll(std::string(rest.substr(1, 32)).c_str(), nullptr, base);
    }
    return -1;
}

std::string procPath(pid_t pid, std::string_view file)
{
    return "/proc/" + std::to_string(pid) + '/' + std::string(file);
}

ProcessTree::ProcessTree(pid_t init)
    : m_init(init)
    , m_namespace(pidNamespaceOf(init))
{
}

ProcessTree ProcessTree::ofOneProcess(pid_t pid)
{
    ProcessTree tree(0);
    tree.m_members = {pid};
    return tree;
}

void ProcessTree::refresh()
{
    // bubblewrap's init may be unreadable while it sets the jail up.
    if (m_namespace == 0 && (m_namespace = pidNamespaceOf(m_init)) == 0)
        return;
    const Directory listing(opendir("/proc"));
    if (!listing)
        throwErrno("/proc");
    std::unordered_map<pid_t, Seen> seen;
    m_members.clear();
    while (const dirent* entry = readdir(listing.get())) {
        const pid_t pid = idOf(*entry);
        if (pid <= 0 || pid == m_init)
            continue;
        const auto known = m_seen.find(pid);
        const bool isMember = known != m_seen.end() && known->second.entry == entry->d_ino
            ? known->second.isMember
            : pidNamespaceOf(pid) == m_namespace;
        seen[pid] = {entry->d_ino, isMember};
        if (isMember)
            m_members.push_back(pid);
    }
    m_seen = std::move(seen);
}

Usage ProcessTree::measure() const
{
    Usage usage{.cpuSeconds = cpuSecondsOf(m_init), .processes = int(m_members.size())};
    for (const pid_t pid : m_members) {
        const std::string status = liveThreadStatus(pid).second;
        usage.memoryBytes += bytesField(status, "RssAnon") + bytesField(status, "RssShmem");
        usage.threads += int(std::max<std::int64_t>(1, procField(status, "Threads")));
        usage.cpuSeconds += cpuSecondsOf(pid);
    }
    return usage;
}

std::int64_t ProcessTree::exactMemoryBytes() const
{
    std::int64_t bytes = 0;
    std::vector<pid_t> counted;
    for (const pid_t member : m_members) {
        const pid_t pid = liveThreadStatus(member).first;
        // Between vfork and exec, a child has its parent's very address space.
        const auto isSameSpace
            = [pid](pid_t other) { return syscall(SYS_kcmp, pid, other, KCMP_VM, 0, 0) == 0; };
        if (std::any_of(counted.begin(), counted.end(), isSameSpace))
            continue;
        counted.push_back(pid);
        const std::string shares = readFile(procPath(pid, "smaps_rollup"));
        const std::string status = readFile(procPath(pid, "status"));
        if (procField(shares, "Pss_Anon") < 0) {
            bytes += bytesField(status, "RssAnon") + bytesField(status, "RssShmem");
            continue;
        }
        bytes += bytesField(shares, "Pss_Anon");
        if (bytesField(status, "RssShmem") > 0)
            bytes += anonymousSharedBytes(pid);
    }
    return bytes;
}

std::int64_t ProcessTree::unlinkedBytes(const Strings& folders) const
{
    std::set<ino_t> counted;
    std::int64_t bytes = 0;
    for (const pid_t pid : m_members) {
        const Directory files(opendir(procPath(liveThreadStatus(pid).first, "fd").c_str()));
        while (const dirent* entry = files ? readdir(files.get()) : nullptr) {
            struct stat info{};
            if (fstatat(dirfd(files.get()), entry->d_name, &info, 0) == 0 && S_ISREG(info.st_mode)
                && info.st_nlink == 0 && pointsInto(dirfd(files.get()), entry->d_name, folders)
                && counted.insert(info.st_ino).second)
                bytes += std::int64_t(info.st_blocks) * 512;
        }
    }
    return bytes;
}

} // namespace assay::launcher
