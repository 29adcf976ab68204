#include "store/download_staging.h"

#include "core/background.h"
#include "core/hashing.h"
#include "execution/download_fetcher.h"
#include "execution/download_messages.h"
#include "store/files.h"
#include "store/workspace_access.h"

#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <filesystem>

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
    if (number > 1)
        name.insert(endOfStem(name, isFolder), u"-%1"_s.arg(number));
    return name;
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
    const Descriptor workspace = openFolderBeneath(workspaceDir, {});
    int error = workspace ? EEXIST : errno;
    const FolderSlot content{AT_FDCWD, QFile::encodeName(DownloadFetcher::contentIn(m_dir))};
    for (int number = 1; error == EEXIST && number <= maxNumberedDownloads; ++number) {
        const QString name = numberedDownloadName(
            request.name, number, request.kind == DownloadRequest::Kind::Repository);
        if (renameToFreeSlot(content, {*workspace, QFile::encodeName(name)}))
            return name;
        error = errno;
    }
    return failure(
        tr("The download could not be put in the workspace: %1.").arg(qt_error_string(error)));
}

} // namespace assay
