#include "launcher/disk_quota.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace assay::launcher {
namespace {

// Room for the kernel's own small files in a workspace that is already full.
constexpr std::int64_t spareBytes = 1 << 20;
constexpr std::int64_t spareFiles = 16;

} // namespace

DiskQuota::DiskQuota(Strings folders, std::int64_t bytes, std::int64_t files)
    : m_folders(std::move(folders))
    , m_bytes(bytes)
    , m_files(files)
{
    measure(0, 0);
    acceptPresentUse();
}

DiskQuota::State DiskQuota::measure(std::int64_t moreBytes, std::int64_t moreFiles)
{
    if (m_bytes == 0)
        return State::Within;
    m_used = {moreBytes, moreFiles, false};
    for (const std::string& folder : m_folders)
        addFolder(AT_FDCWD, folder.c_str(), 0);

    if (m_used.bytes > m_allowed.bytes + m_bytes / 2 || m_used.files > m_allowed.files + m_files)
        return State::FarOver;
    if (m_used.bytes > m_allowed.bytes || m_used.files > m_allowed.files
        || (m_used.tooDeep && !m_allowed.tooDeep))
        return State::Over;

    const Use needed = allowanceForPresentUse();
    m_allowed = {std::min(m_allowed.bytes, needed.bytes), std::min(m_allowed.files, needed.files),
        needed.tooDeep};
    return State::Within;
}

void DiskQuota::acceptPresentUse()
{
    m_allowed = allowanceForPresentUse();
}

DiskQuota::Use DiskQuota::allowanceForPresentUse() const
{
    return {m_used.bytes > m_bytes ? m_used.bytes + spareBytes : m_bytes,
        m_used.files > m_files ? m_used.files + spareFiles : m_files, m_used.tooDeep};
}

void DiskQuota::addFolder(int parent, const char* name, int depth)
{
    if (depth > maxDepth) {
        m_used.tooDeep = true;
        return;
    }
    // Taking away a folder's permissions must not hide what is in it.
    constexpr mode_t listable = S_IRUSR | S_IXUSR;
    struct stat info{};
    if (fstatat(parent, name, &info, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(info.st_mode)
        && (info.st_mode & listable) != listable)
        fchmodat(parent, name, (info.st_mode & 0777) | listable, AT_SYMLINK_NOFOLLOW);

    const Directory folder = openFolder(parent, name);
    if (!folder)
        return;
    const int fd = dirfd(folder.get());
    while (const dirent* entry = readdir(folder.get())) {
        const std::string_view child = entry->d_name;
        if (child == "." || child == ".."
            || fstatat(fd, entry->d_name, &info, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        ++m_used.files;
        m_used.bytes += std::int64_t(info.st_blocks) * 512;
        if (S_ISDIR(info.st_mode))
            addFolder(fd, entry->d_name, depth + 1);
    }
}

} // namespace assay::launcher
