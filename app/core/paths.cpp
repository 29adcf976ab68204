#include "core/paths.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <cerrno>
#include <sys/stat.h>

using namespace Qt::StringLiterals;

namespace assay {

Paths Paths::fromEnvironment()
{
    if (const QString home = qEnvironmentVariable("ASSAY_HOME"); !home.isEmpty())
        return under(home);
    const auto standard = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + u"/assay"_s;
    };
    return {standard(QStandardPaths::GenericConfigLocation),
        standard(QStandardPaths::GenericDataLocation) + u"/projects"_s,
        standard(QStandardPaths::GenericCacheLocation)};
}

Paths Paths::under(const QString& home)
{
    const QDir root(QDir(home).absolutePath());
    return {root.filePath(u"config"_s), root.filePath(u"projects"_s), root.filePath(u"cache"_s)};
}

Result<> makePrivateDir(const QString& path)
{
    const QFileInfo folder(QDir::cleanPath(QDir(path).absolutePath()));
    if (folder.isDir())
        return {};
    if (auto parent = makePrivateDir(folder.path()); !parent)
        return parent;
    if (::mkdir(QFile::encodeName(folder.filePath()).constData(), S_IRWXU) == 0)
        return {};
    const int cause = errno;
    if (QFileInfo(folder.filePath()).isDir())
        return {};
    return failure(QCoreApplication::translate("Paths", "The folder %1 could not be made: %2.")
            .arg(folder.filePath(), qt_error_string(cause)));
}

Result<> writeFileAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit())
        return {};
    return failure(QCoreApplication::translate("Paths", "%1 could not be written: %2.")
            .arg(path, file.errorString()));
}

} // namespace assay
