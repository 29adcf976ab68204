#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QStringList>

namespace assay {

/// The installed programs that a sandbox is made of. Folders are canonical paths.
struct Runtime {
    QString launcher; ///< assay-sandbox.
    QString python; ///< The interpreter, as <runtimeDir>/bin/python.
    QString pythonDir; ///< Holds run.py.
    QString runtimeDir;
    QString bubblewrap; ///< Empty when it is not installed, and on macOS.

    /// Looks beside the running executable. Runs nothing.
    static Result<Runtime> locate();
    static Result<Runtime> locateFrom(const QString& binDir);

    /// The font cache, which is built at install time.
    QString cacheDir() const;
    /// What a sandbox must read, besides the system's folders, to run the interpreter.
    QStringList readablePaths() const;

    Q_DECLARE_TR_FUNCTIONS(Runtime)
};

} // namespace assay
