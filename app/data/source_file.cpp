#include "data/source_file.h"

#include "data/source_guard.h"

#include <QCoreApplication>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace assay {
namespace {

struct SourceFile {
    Q_DECLARE_TR_FUNCTIONS(SourceFile)
};

Result<> checkRegular(const QString& path, mode_t mode)
{
    if (S_ISREG(mode))
        return {};
    if (S_ISLNK(mode))
        return unopenedPath(path, ELOOP);
    if (S_ISDIR(mode)) {
        return badInput(SourceFile::tr("%1 is a folder.").arg(path),
            SourceFile::tr("Add the files in it instead."));
    }
    const QString message = S_ISFIFO(mode) || S_ISSOCK(mode)
        ? SourceFile::tr("%1 is a pipe or a socket, not a file.")
        : SourceFile::tr("%1 is a device, not a file.");
    return badInput(message.arg(path), SourceFile::tr("Save the data to a file first."));
}

Result<std::unique_ptr<QFile>> openRegularFile(
    int folder, const QByteArray& name, const QString& path, bool followsLink)
{
    // Looked at before it is opened, because opening a device can set it to work.
    struct stat status = {};
    if (::fstatat(folder, name.constData(), &status, followsLink ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
        return errno == ELOOP ? unreadableSource(path, qt_error_string(errno))
                              : unopenedPath(path, errno);
    if (const auto regular = checkRegular(path, status.st_mode); !regular)
        return errorOf(regular);
    const int descriptor = ::openat(folder, name.constData(),
        O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | (followsLink ? 0 : O_NOFOLLOW));
    if (descriptor < 0)
        return unreadableSource(path, qt_error_string(errno));
    auto file = std::make_unique<QFile>();
    if (::fstat(descriptor, &status) != 0
        || !file->open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered,
            QFileDevice::AutoCloseHandle)) {
        const QString cause = qt_error_string(errno);
        ::close(descriptor);
        return unreadableSource(path, cause);
    }
    if (const auto regular = checkRegular(path, status.st_mode); !regular)
        return errorOf(regular);
    return file;
}

} // namespace

Result<std::unique_ptr<QFile>> openSourceFile(const QString& path)
{
    const auto guarded = findGuard(path);
    if (!guarded || guarded->path.isEmpty())
        return openRegularFile(AT_FDCWD, QFile::encodeName(path), path, !guarded);
    const Descriptor folder = openFolderBeneath(guarded->root, guarded->path.section(u'/', 0, -2));
    if (!folder)
        return unopenedPath(path, errno);
    return openFileAt(*folder, QFile::encodeName(guarded->path.section(u'/', -1)), path);
}

Result<std::unique_ptr<QFile>> openFileAt(
    int folder, const QByteArray& name, const QString& subject)
{
    return openRegularFile(folder, name, subject, false);
}

tl::unexpected<Error> unopenedPath(const QString& subject, int cause)
{
    if (cause == ENOENT)
        return badInput(SourceFile::tr("%1 does not exist.").arg(subject));
    if (cause == ELOOP) {
        return badInput(
            SourceFile::tr("%1 leads through a link, and Assay follows no link in a workspace.")
                .arg(subject));
    }
    return unreadableSource(subject, qt_error_string(cause));
}

tl::unexpected<Error> unreadableSource(const QString& path, const QString& cause)
{
    return badInput(SourceFile::tr("%1 could not be read: %2.").arg(path, cause));
}

tl::unexpected<Error> cancelledJob()
{
    return tl::unexpected(Error{SourceFile::tr("Cancelled."), {}, Error::Kind::Cancelled});
}

} // namespace assay
