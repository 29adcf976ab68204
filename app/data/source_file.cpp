#include "data/source_file.h"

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
    if (S_ISDIR(mode)) {
        return badInput(SourceFile::tr("%1 is a folder.").arg(path),
            SourceFile::tr("Add the files in it instead."));
    }
    const QString message = S_ISFIFO(mode) || S_ISSOCK(mode)
        ? SourceFile::tr("%1 is a pipe or a socket, not a file.")
        : SourceFile::tr("%1 is a device, not a file.");
    return badInput(message.arg(path), SourceFile::tr("Save the data to a file first."));
}

} // namespace

Result<std::unique_ptr<QFile>> openSourceFile(const QString& path)
{
    const QByteArray name = QFile::encodeName(path);
    // Looked at before it is opened, because opening a device can set it to work.
    struct stat status = {};
    if (::stat(name.constData(), &status) != 0) {
        if (errno == ENOENT)
            return badInput(SourceFile::tr("%1 does not exist.").arg(path));
        return unreadableSource(path, qt_error_string(errno));
    }
    if (const auto regular = checkRegular(path, status.st_mode); !regular)
        return errorOf(regular);
    const int descriptor = ::open(name.constData(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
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

tl::unexpected<Error> unreadableSource(const QString& path, const QString& cause)
{
    return badInput(SourceFile::tr("%1 could not be read: %2.").arg(path, cause));
}

tl::unexpected<Error> cancelledJob()
{
    return tl::unexpected(Error{SourceFile::tr("Cancelled."), {}, Error::Kind::Cancelled});
}

} // namespace assay
