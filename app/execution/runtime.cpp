#include "execution/runtime.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace assay {

Result<Runtime> Runtime::locate()
{
    return locateFrom(QCoreApplication::applicationDirPath());
}

Result<Runtime> Runtime::locateFrom(const QString& binDir)
{
    // A signed macOS bundle holds only programs in Contents/MacOS, and all else in Resources.
    const QString bin = QDir::cleanPath(QDir(binDir).absolutePath());
    const QString prefix
        = QDir::cleanPath(bin + (bin.endsWith(u"/Contents/MacOS") ? u"/../Resources"_s : u"/.."_s));
    const QFileInfo launcher(QDir(binDir).absoluteFilePath(u"assay-sandbox"_s));
    const QFileInfo python(prefix + u"/runtime/bin/python"_s);
    const QFileInfo entry(prefix + u"/python/run.py"_s);
    const QString remedy = tr("Reinstall Assay or, in a checkout, run ./dev build.");
    if (!launcher.isExecutable())
        return failure(tr("The sandbox helper %1 is missing.").arg(launcher.filePath()), remedy);
    if (!python.isExecutable())
        return failure(tr("The Python runtime %1 is missing.").arg(python.filePath()), remedy);
    if (!entry.isFile())
        return failure(tr("Assay's Python code %1 is missing.").arg(entry.filePath()), remedy);

    Runtime runtime;
    runtime.launcher = launcher.filePath();
    runtime.runtimeDir = QFileInfo(prefix + u"/runtime"_s).canonicalFilePath();
    runtime.python = runtime.runtimeDir + u"/bin/python"_s;
    runtime.pythonDir = QFileInfo(prefix + u"/python"_s).canonicalFilePath();
    // Not from PATH, which may name folders that others can write to. The portable archive's
    // own copy comes last, because Ubuntu's AppArmor rule covers only the system's.
    runtime.bubblewrap = QStandardPaths::findExecutable(
        u"bwrap"_s, {u"/usr/bin"_s, u"/usr/local/bin"_s, u"/bin"_s, launcher.path()});
    return runtime;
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
