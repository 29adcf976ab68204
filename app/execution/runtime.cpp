#include "execution/runtime.h"

#include "core/paths.h"
#include "execution/package_name.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QByteArray contentOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Such as "python3.11".
QString libraryName(const QString& runtimeDir)
{
    return QDir(runtimeDir + u"/lib"_s)
        .entryList({u"python3.*"_s}, QDir::Dirs | QDir::NoSymLinks)
        .value(0);
}

/// Python looks for the native reader beside its runtime, and an update of Assay changes it.
void copyReader(const QString& shippedPrefix, const QString& repairedPrefix)
{
    const QString file = u"/reader/assay-reader.so"_s;
    const QByteArray current = contentOfFile(shippedPrefix + file);
    if (current != contentOfFile(repairedPrefix + file)
        && makePrivateDir(repairedPrefix + u"/reader"_s))
        writeFileAtomically(repairedPrefix + file, current);
}

} // namespace

Result<Runtime> Runtime::locate()
{
    return locateFrom(QCoreApplication::applicationDirPath(), Paths::fromEnvironment().cache);
}

Result<Runtime> Runtime::locateFrom(const QString& binDir, const QString& cacheDir)
{
    Result<Runtime> shipped = shippedIn(binDir);
    if (!shipped)
        return shipped;
    if (const QString prefix = QFileInfo(repairedDir(cacheDir)).canonicalFilePath();
        !cacheDir.isEmpty() && !prefix.isEmpty()) {
        const Runtime repaired = shipped->withRuntimeDir(prefix + u"/runtime"_s);
        if (QFileInfo(repaired.python).isExecutable()
            && contentOfFile(prefix + u"/stamp"_s) == shipped->stamp()) {
            copyReader(QFileInfo(shipped->runtimeDir).path(), prefix);
            return repaired;
        }
    }
    if (!QFileInfo(shipped->python).isExecutable())
        return failure(
            tr("The Python runtime %1 is missing.").arg(shipped->python), repairAdvice());
    return shipped;
}

Result<Runtime> Runtime::shippedIn(const QString& binDir)
{
    // A signed macOS bundle holds only programs in Contents/MacOS, and all else in Resources.
    const QString bin = QDir::cleanPath(QDir(binDir).absolutePath());
    const QString prefix
        = QDir::cleanPath(bin + (bin.endsWith(u"/Contents/MacOS") ? u"/../Resources"_s : u"/.."_s));
    const QFileInfo launcher(QDir(binDir).absoluteFilePath(u"assay-sandbox"_s));
    const QFileInfo folder(prefix + u"/runtime"_s);
    const QFileInfo entry(prefix + u"/python/run.py"_s);
    const QString remedy = tr("Reinstall Assay or, in a checkout, run ./dev build.");
    if (!launcher.isExecutable())
        return failure(tr("The sandbox helper %1 is missing.").arg(launcher.filePath()), remedy);
    if (!entry.isFile())
        return failure(tr("Assay's Python code %1 is missing.").arg(entry.filePath()), remedy);

    Runtime runtime = Runtime().withRuntimeDir(
        folder.exists() ? folder.canonicalFilePath() : folder.filePath());
    runtime.launcher = launcher.filePath();
    runtime.pythonDir = QFileInfo(prefix + u"/python"_s).canonicalFilePath();
    // Not from PATH, which may name folders that others can write to. The portable archive's
    // own copy comes last, because Ubuntu's AppArmor rule covers only the system's.
    runtime.bubblewrap = QStandardPaths::findExecutable(
        u"bwrap"_s, {u"/usr/bin"_s, u"/usr/local/bin"_s, u"/bin"_s, launcher.path()});
    runtime.sessionDir = qEnvironmentVariable("XDG_RUNTIME_DIR");
    if (!runtime.sessionDir.isEmpty() && QFileInfo::exists(runtime.sessionDir + u"/bus"_s)
        && QFileInfo::exists(runtime.cgroupRoot + u"/cgroup.controllers"_s))
        runtime.busctl = QStandardPaths::findExecutable(u"busctl"_s, {u"/usr/bin"_s, u"/bin"_s});
    return runtime;
}

QString Runtime::repairedDir(const QString& cacheDir)
{
    return cacheDir + u"/repaired-runtime"_s;
}

QString Runtime::repairAdvice()
{
    return tr("Repair the runtime in Settings, under Packages.");
}

Runtime Runtime::withRuntimeDir(const QString& dir) const
{
    Runtime other = *this;
    other.runtimeDir = dir;
    other.python = dir + u"/bin/python"_s;
    return other;
}

QString Runtime::requirementsFile() const
{
    return pythonDir + u"/requirements.txt"_s;
}

QByteArray Runtime::stamp() const
{
    return "1 "
        + QCryptographicHash::hash(contentOfFile(requirementsFile()), QCryptographicHash::Sha256)
              .toHex();
}

QString Runtime::pythonTag() const
{
    return u"%1-%2-%3"_s.arg(
        libraryName(runtimeDir), QSysInfo::kernelType(), QSysInfo::buildCpuArchitecture());
}

QMap<QString, QString> Runtime::packageVersions() const
{
    QMap<QString, QString> versions;
    const QDir site(u"%1/lib/%2/site-packages"_s.arg(runtimeDir, libraryName(runtimeDir)));
    for (const QFileInfo& folder : site.entryInfoList({u"*.dist-info"_s}, QDir::Dirs)) {
        const QString label = folder.completeBaseName();
        versions.insert(
            PackageName::canonical(label.section(u'-', 0, -2)), label.section(u'-', -1));
    }
    return versions;
}

QString Runtime::cacheDir() const
{
    return runtimeDir + u"/share/assay-cache"_s;
}

QStringList Runtime::readablePaths() const
{
    QStringList paths{runtimeDir, pythonDir};
    // The native reader lies beside the runtime.
    if (const QString reader = QFileInfo(runtimeDir).path() + u"/reader"_s;
        QFileInfo::exists(reader))
        paths.append(reader);
    const QFileInfo interpreter(QFileInfo(python).canonicalFilePath());
    const QString prefix = QFileInfo(interpreter.path()).path();
    if (prefix == runtimeDir || prefix == u"/usr" || prefix == u"/usr/local")
        return paths;
    // A virtual environment's base. Its prefix may hold private files too, so only parts are
    // shared.
    for (const auto& part : {"/bin"_L1, "/lib"_L1, "/Python"_L1, "/Resources"_L1}) {
        if (QFileInfo::exists(prefix + part))
            paths.append(prefix + part);
    }
    return paths;
}

} // namespace assay
