#include "store/download_staging.h"

#include "core/background.h"
#include "core/hashing.h"
#include "execution/download_fetcher.h"
#include "execution/download_messages.h"
#include "store/files.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int maxNumberedDownloads = 1000;

tl::unexpected<Error> unexpectedDownload()
{
    return failure(DownloadStaging::tr(
        "The download left something other than plain files, so nothing was kept."));
}

Result<Downloaded> inspectStagedFile(const QString& path)
{
    QFile file(path);
    if (const QFileInfo info(path);
        info.isSymLink() || !info.isFile() || !file.open(QIODevice::ReadOnly))
        return unexpectedDownload();
    Sha256 hash;
    for (QByteArray part; !(part = file.read(1 << 20)).isEmpty();)
        hash.add(part);
    return Downloaded{{}, file.size(), 1, hash.finish()};
}

Result<Downloaded> inspectStagedClone(
    const QString& path, const DownloadRequest& request, const QString& commit)
{
    namespace fs = std::filesystem;
    static const QRegularExpression commitForm(uR"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)"_s);
    const fs::path root = QFile::encodeName(path).toStdString();
    std::error_code error;
    if (!commitForm.match(commit).hasMatch() || !fs::is_directory(fs::symlink_status(root, error)))
        return unexpectedDownload();

    Downloaded found{.sha256OrCommit = commit};
    int entries = 0;
    bool isHistory = false;
    for (fs::recursive_directory_iterator each(root, error), end; !error && each != end;
        each.increment(error)) {
        const fs::file_status status = each->symlink_status(error);
        if (each.depth() == 0)
            isHistory = each->path().filename() == ".git";
        if (!isHistory && ++entries > request.limits.files)
            return tl::unexpected(DownloadMessages::tooManyFiles(request));
        if (fs::is_directory(status))
            continue;
        if (!fs::is_regular_file(status))
            return unexpectedDownload();
        found.bytes += qint64(each->file_size(error));
        found.files += isHistory ? 0 : 1;
    }
    return error ? Result<Downloaded>(unexpectedDownload()) : found;
}

/// "sales-2.csv.gz" for the second "sales.csv.gz".
QString numberedDownloadName(QString name, int number, bool isFolder)
{
    static const QRegularExpression suffix(uR"((\.[A-Za-z]\w{0,7}){0,2}\z)"_s);
    if (number > 1)
        name.insert(isFolder ? name.size() : name.indexOf(suffix), u"-%1"_s.arg(number));
    return name;
}

/// Makes an empty entry, which fails if anything has the name, even a link that leads nowhere.
bool reserveEntry(int folder, const QByteArray& name, bool isFolder)
{
    if (isFolder)
        return ::mkdirat(folder, name.constData(), 0700) == 0;
    const int file
        = ::openat(folder, name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    return file >= 0 && ::close(file) == 0;
}

} // namespace

DownloadStaging::DownloadStaging(QString dir)
    : m_dir(std::move(dir))
{
}

DownloadStaging::~DownloadStaging()
{
    inBackground(
        QCoreApplication::instance(),
        [dir = m_dir] {
            // A sandbox that is still ending may add a file in the meantime.
            for (int tries = 0; tries < 20 && QFileInfo::exists(dir); ++tries) {
                QThread::msleep(tries * 10UL);
                removeTree(dir);
            }
            return true;
        },
        [](bool) {});
}

Result<Downloaded> DownloadStaging::inspect(
    const QString& dir, const DownloadRequest& request, const QString& commit)
{
    const QString path = DownloadFetcher::contentIn(dir);
    const Result<Downloaded> found = request.kind == DownloadRequest::Kind::File
        ? inspectStagedFile(path)
        : inspectStagedClone(path, request, commit);
    if (found && found->bytes > request.maxBytes())
        return tl::unexpected(DownloadMessages::tooLarge(request));
    return found;
}

Result<QString> DownloadStaging::moveInto(
    const QString& workspaceDir, const DownloadRequest& request) const
{
    const auto notMoved = [](int error) {
        return failure(
            tr("The download could not be put in the workspace: %1.").arg(qt_error_string(error)));
    };
    const int workspace = ::open(QFile::encodeName(workspaceDir).constData(),
        O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (workspace < 0)
        return notMoved(errno);
    const auto closing = qScopeGuard([workspace] { ::close(workspace); });

    const bool isFolder = request.kind == DownloadRequest::Kind::Repository;
    const QByteArray content = QFile::encodeName(DownloadFetcher::contentIn(m_dir));
    for (int number = 1; number <= maxNumberedDownloads; ++number) {
        const QString name = numberedDownloadName(request.name, number, isFolder);
        const QByteArray entry = QFile::encodeName(name);
        if (!reserveEntry(workspace, entry, isFolder)) {
            if (errno == EEXIST)
                continue;
            return notMoved(errno);
        }
        if (::renameat(AT_FDCWD, content.constData(), workspace, entry.constData()) == 0)
            return name;
        const int error = errno;
        ::unlinkat(workspace, entry.constData(), isFolder ? AT_REMOVEDIR : 0);
        return notMoved(error);
    }
    return notMoved(EEXIST);
}

} // namespace assay
