#include "launcher/folder_growth.h"

#include "launcher/disk_quota.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>

using namespace std::chrono_literals;

namespace assay::launcher {
namespace {

using WallClock = std::chrono::system_clock;

constexpr auto quickWalk = 100ms;
constexpr auto catchUpPatience = 500ms;

bool isSince(std::int64_t seconds, std::int64_t nanoseconds, WallClock::time_point since)
{
    // File times come from a coarse clock, and on some mounts in whole seconds.
    const double slack = nanoseconds == 0 ? 1 : 0.02;
    return double(seconds) + double(nanoseconds) / 1e9 + slack
        >= std::chrono::duration<double>(since.time_since_epoch()).count();
}

bool changedSince(const struct stat& info, WallClock::time_point since)
{
#ifdef __APPLE__
    return isSince(info.st_ctimespec.tv_sec, info.st_ctimespec.tv_nsec, since);
#else
    return isSince(info.st_ctim.tv_sec, info.st_ctim.tv_nsec, since);
#endif
}

bool wasMadeSince(int parent, const char* name, WallClock::time_point since)
{
#ifdef __APPLE__
    struct stat info{};
    return fstatat(parent, name, &info, AT_SYMLINK_NOFOLLOW) == 0
        && isSince(info.st_birthtimespec.tv_sec, info.st_birthtimespec.tv_nsec, since);
#else
    struct statx info{};
    return statx(parent, name, AT_SYMLINK_NOFOLLOW, STATX_BTIME, &info) == 0
        && (info.stx_mask & STATX_BTIME) != 0
        && isSince(info.stx_btime.tv_sec, info.stx_btime.tv_nsec, since);
#endif
}

/// One pass over a folder, which tells what it held from what a sandbox added.
struct Walk {
    /// By inode, so that a file keeps its share when it is renamed.
    using Held = std::unordered_map<ino_t, std::int64_t>;
    struct Shares {
        Held others; ///< The bytes of each file that are not the sandbox's doing.
        Held added; ///< Files that it made or enlarged.
    };

    const Shares* before; ///< Null in the first pass.
    WallClock::time_point activeSince;
    Shares now;
    FolderGrowth::Amount growth;

    void addFolder(int parent, const char* name, int depth)
    {
        const Directory folder = openFolder(parent, name);
        while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
            const std::string_view child = entry->d_name;
            const int fd = dirfd(folder.get());
            struct stat info{};
            if (child == "." || child == ".."
                || fstatat(fd, entry->d_name, &info, AT_SYMLINK_NOFOLLOW) != 0)
                continue;
            addEntry(info, isSandboxes(fd, entry->d_name, info));
            if (S_ISDIR(info.st_mode) && depth < DiskQuota::maxDepth)
                addFolder(fd, entry->d_name, depth + 1);
        }
    }

    bool isSandboxes(int parent, const char* name, const struct stat& info) const
    {
        if (before)
            return before->added.contains(info.st_ino) || changedSince(info, activeSince);
        return changedSince(info, activeSince) && wasMadeSince(parent, name, activeSince);
    }

    void addEntry(const struct stat& info, bool isChanged)
    {
        const std::int64_t bytes = std::int64_t(info.st_blocks) * 512;
        if (!isChanged) {
            now.others[info.st_ino] = bytes;
            return;
        }
        std::int64_t held = 0;
        if (before && before->others.contains(info.st_ino))
            held = now.others[info.st_ino] = before->others.at(info.st_ino);
        else
            ++growth.files;
        if (now.added.emplace(info.st_ino, bytes).second)
            growth.bytes += std::max<std::int64_t>(0, bytes - held);
    }

    void creditAllToOthers()
    {
        now.others.merge(now.added);
        now.added.clear();
        growth = {};
    }
};

} // namespace

class FolderGrowth::Walker {
public:
    [[noreturn]] void run(const std::string& folder)
    {
        std::optional<Walk::Shares> shares;
        for (;;) {
            std::unique_lock lock(mutex);
            changed.wait(lock, [this] { return isWanted; });
            isWanted = false;
            ++begun;
            const auto began = WallClock::now();
            // A file can change just after this pass has seen it, so the next looks back to here.
            const auto since = activeSince.value_or(began);
            activeSince = std::exchange(isActive, false) ? std::optional(began) : std::nullopt;
            lock.unlock();

            Walk walk{.before = shares ? &*shares : nullptr, .activeSince = since};
            walk.addFolder(AT_FDCWD, folder.c_str(), 0);
            // File times alone would blame it for a file made just before it started.
            if (!wasEverActive)
                walk.creditAllToOthers();
            shares = std::move(walk.now);

            lock.lock();
            growth = walk.growth;
            cost = WallClock::now() - began;
            ++finished;
            changed.notify_all();
            if (cost > quickWalk)
                changed.wait_for(lock, cost, [] { return false; });
        }
    }

    std::atomic<bool> wasEverActive = false;
    std::mutex mutex;
    std::condition_variable changed;
    bool isWanted = true;
    bool isActive = false;
    std::optional<WallClock::time_point> activeSince;
    std::int64_t begun = 0;
    std::int64_t finished = 0;
    WallClock::duration cost = WallClock::duration::max();
    Amount growth;
};

FolderGrowth::FolderGrowth(std::string folder)
    : m_walker(std::make_shared<Walker>())
{
    // Never joined, because a mount that hangs must not hold up the launcher.
    std::thread([walker = m_walker, path = std::move(folder)] { walker->run(path); }).detach();
}

void FolderGrowth::noteActivity()
{
    const std::lock_guard lock(m_walker->mutex);
    m_walker->wasEverActive = true;
    m_walker->isActive = true;
    m_walker->activeSince = m_walker->activeSince.value_or(WallClock::now());
}

FolderGrowth::Amount FolderGrowth::latest()
{
    const std::lock_guard lock(m_walker->mutex);
    if (m_walker->activeSince) {
        m_walker->isWanted = true;
        m_walker->changed.notify_all();
    }
    return m_walker->growth;
}

void FolderGrowth::catchUp()
{
    std::unique_lock lock(m_walker->mutex);
    if (m_walker->cost > quickWalk)
        return;
    m_walker->isWanted = true;
    m_walker->changed.notify_all();
    m_walker->changed.wait_for(lock, catchUpPatience,
        [this, next = m_walker->begun + 1] { return m_walker->finished >= next; });
}

} // namespace assay::launcher
