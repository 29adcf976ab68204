#include "store/workspace_files.h"

#include "core/text.h"
#include "data/source_file.h"
#include "store/workspace_access.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <dirent.h>
#include <fcntl.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype maxWorkspacePathLength = 4096;

WorkspaceEntry entryFrom(const QByteArray& name, const struct stat& status)
{
    using enum WorkspaceEntry::Kind;
    WorkspaceEntry entry{
        QFile::decodeName(name), Other, 0, QDateTime::fromSecsSinceEpoch(status.st_mtime, Qt::UTC)};
    if (!name.isValidUtf8())
        return entry;
    if (S_ISREG(status.st_mode)) {
        entry.kind = File;
        entry.size = status.st_size;
#ifdef Q_OS_MACOS
        entry.modified = entry.modified.addMSecs(status.st_mtimespec.tv_nsec / 1'000'000);
#else
        entry.modified = entry.modified.addMSecs(status.st_mtim.tv_nsec / 1'000'000);
#endif
    } else if (S_ISDIR(status.st_mode)) {
        entry.kind = Folder;
    } else if (S_ISLNK(status.st_mode)) {
        entry.kind = Link;
    }
    return entry;
}

void addToTotals(int folder, int depth, WorkspaceTotals& totals)
{
    // Keeps a sum of sparse files from overflowing.
    constexpr qint64 largestCounted = qint64{1} << 45;
    const auto names = namesIn(folder, maxTreeEntries + 1, {});
    totals.truncated |= !names;
    for (const QByteArray& name : names.value_or(QByteArrayList())) {
        if (totals.files + totals.folders >= maxTreeEntries) {
            totals.truncated = true;
            return;
        }
        const auto status = FolderSlot{folder, name}.status();
        if (!status)
            continue;
        if (!S_ISDIR(status->st_mode)) {
            ++totals.files;
            totals.bytes
                += S_ISREG(status->st_mode) ? std::min<qint64>(status->st_size, largestCounted) : 0;
            continue;
        }
        ++totals.folders;
        if (const Descriptor inner = openFolderAt(folder, name); inner && depth < maxTreeDepth)
            addToTotals(*inner, depth + 1, totals);
        else
            totals.truncated = true;
    }
}

} // namespace

std::optional<struct stat> FolderSlot::status() const
{
    struct stat found = {};
    if (::fstatat(folder, name.constData(), &found, AT_SYMLINK_NOFOLLOW) != 0)
        return std::nullopt;
    return found;
}

Result<Descriptor> openWorkspaceFolder(const QString& root, const QString& path)
{
    if (const auto plain = checkWorkspacePath(path); !plain)
        return errorOf(plain);
    Descriptor folder = openFolderBeneath(root, path);
    if (!folder)
        return unopenedPath(path.isEmpty() ? root : path, errno);
    return folder;
}

Result<Descriptor> openWorkspaceParent(const QString& root, const QString& path)
{
    if (path.isEmpty())
        return badInput(WorkspaceFiles::tr("No file was named."));
    return checkWorkspacePath(path).and_then(
        [&] { return openWorkspaceFolder(root, path.section(u'/', 0, -2)); });
}

QByteArray lastNameOf(const QString& path)
{
    return QFile::encodeName(path.section(u'/', -1));
}

Result<QByteArrayList> namesIn(int folder, qsizetype limit, const QString& subject)
{
    // A descriptor of its own, since reading moves its position.
    Descriptor own = openFolderAt(folder, ".");
    DIR* const stream = own ? ::fdopendir(*own) : nullptr;
    if (!stream)
        return unopenedPath(subject, errno);
    own.release();
    const auto closing = qScopeGuard([stream] { ::closedir(stream); });
    QByteArrayList names;
    while (names.size() < limit) {
        errno = 0;
        const dirent* entry = ::readdir(stream);
        if (!entry && errno != 0)
            return unopenedPath(subject, errno);
        if (!entry)
            break;
        if (const QByteArray name(entry->d_name); name != "." && name != "..")
            names.append(name);
    }
    return names;
}

qsizetype endOfStem(const QString& name, bool isFolder)
{
    static const QRegularExpression suffix(uR"((\.[A-Za-z]\w{0,7}){0,2}\z)"_s);
    return isFolder ? name.size() : name.indexOf(suffix, 1);
}

QByteArray scratchName()
{
    return ".assay-" + QUuid::createUuid().toByteArray(QUuid::Id128);
}

bool renameToFreeSlot(const FolderSlot& from, const FolderSlot& to)
{
    const char* const old = from.name.constData();
#ifdef Q_OS_MACOS
    if (::renameatx_np(from.folder, old, to.folder, to.name.constData(), RENAME_EXCL) == 0)
#else
    if (::renameat2(from.folder, old, to.folder, to.name.constData(), RENAME_NOREPLACE) == 0)
#endif
        return true;
    // Network file systems cannot look and rename in one step.
    if (errno != EINVAL && errno != ENOTSUP && errno != ENOSYS)
        return false;
    if (to.status()) {
        errno = EEXIST;
        return false;
    }
    return ::renameat(from.folder, old, to.folder, to.name.constData()) == 0;
}

Result<> checkWorkspacePath(const QString& path)
{
    const auto isPlain = [](const QString& name) {
        return !name.isEmpty() && name != u"." && name != u".." && !name.contains(QChar());
    };
    if (path.isEmpty()
        || (path.size() <= maxWorkspacePathLength && path.isValidUtf16()
            && std::ranges::all_of(path.split(u'/'), isPlain)))
        return {};
    return badInput(WorkspaceFiles::tr("“%1” is not a path within the workspace.")
                        .arg(shortened(wellFormed(path), 200)),
        WorkspaceFiles::tr("Give a relative path with no “..” in it."));
}

bool isListedBefore(const WorkspaceEntry& one, const WorkspaceEntry& other)
{
    constexpr auto folder = WorkspaceEntry::Kind::Folder;
    if ((one.kind == folder) != (other.kind == folder))
        return one.kind == folder;
    const int order = one.name.compare(other.name, Qt::CaseInsensitive);
    return order == 0 ? one.name < other.name : order < 0;
}

Result<WorkspaceListing> listWorkspaceFolder(const QString& root, const QString& path)
{
    const auto folder = openWorkspaceFolder(root, path);
    if (!folder)
        return errorOf(folder);
    return namesIn(**folder, maxListedEntries + 1, path.isEmpty() ? root : path)
        .map([&](const QByteArrayList& names) {
            WorkspaceListing listing{.truncated = names.size() > maxListedEntries};
            for (const QByteArray& name : names.mid(0, maxListedEntries)) {
                if (const auto status = FolderSlot{**folder, name}.status())
                    listing.entries.append(entryFrom(name, *status));
            }
            std::ranges::sort(listing.entries, isListedBefore);
            return listing;
        });
}

Result<WorkspaceEntry> describeWorkspaceEntry(const QString& root, const QString& path)
{
    const auto folder = openWorkspaceParent(root, path);
    if (!folder)
        return errorOf(folder);
    const FolderSlot slot{**folder, lastNameOf(path)};
    if (const auto status = slot.status())
        return entryFrom(slot.name, *status);
    return unopenedPath(path, errno);
}

Result<WorkspaceTotals> measureWorkspaceFolder(const QString& root, const QString& path)
{
    return openWorkspaceFolder(root, path).map([](const Descriptor& folder) {
        WorkspaceTotals totals;
        addToTotals(*folder, 1, totals);
        return totals;
    });
}

Result<std::unique_ptr<QFile>> openWorkspaceFile(const QString& root, const QString& path)
{
    return openWorkspaceParent(root, path).and_then([&](const Descriptor& folder) {
        return openFileAt(*folder, lastNameOf(path), path);
    });
}

} // namespace assay
