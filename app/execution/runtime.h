#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace assay {

/// The installed programs that a sandbox is made of. Folders are canonical paths.
struct Runtime {
    QString launcher; ///< assay-sandbox.
    QString python; ///< The interpreter, as <runtimeDir>/bin/python.
    QString pythonDir; ///< Holds run.py.
    QString runtimeDir;
    QString bubblewrap; ///< Empty when it is not installed, and on macOS.
    /// For a systemd scope. `busctl` is empty where the user has no session bus.
    QString busctl;
    QString sessionDir;
    QString cgroupRoot = QStringLiteral("/sys/fs/cgroup");

    /// Looks beside the running executable. Runs nothing.
    static Result<Runtime> locate();
    /// A repaired runtime in `cacheDir` comes first, if it was made from the same requirements.
    static Result<Runtime> locateFrom(const QString& binDir, const QString& cacheDir = {});
    /// The parts as they were installed, whether or not Python is among them.
    static Result<Runtime> shippedIn(const QString& binDir);
    static QString repairedDir(const QString& cacheDir);
    static QString repairAdvice();

    Runtime withRuntimeDir(const QString& dir) const;
    QString requirementsFile() const;
    /// Differs when the requirements do.
    QByteArray stamp() const;
    /// The Python version, system and processor. A wheel chosen under another tag may not load.
    QString pythonTag() const;
    /// By name, as an index spells it.
    QMap<QString, QString> packageVersions() const;

    /// The font cache, which is built at install time.
    QString cacheDir() const;
    /// What a sandbox must read, besides the system's folders, to run the interpreter.
    QStringList readablePaths() const;

    Q_DECLARE_TR_FUNCTIONS(Runtime)
};

} // namespace assay
