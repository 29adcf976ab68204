#pragma once

#include "execution/doctor.h"
#include "execution/kernel.h"

#include <QTemporaryDir>

namespace assay::test {

Runtime realRuntime();
/// Whether this system's Landlock can stand in for bubblewrap.
bool hasLandlock();
/// The real one, on a machine that has no bubblewrap.
Runtime landlockRuntime();
/// The checks of the self-test, by name.
QMap<QString, Check> selfTest(const Result<Runtime>& runtime, const Profile& profile);
/// Each failed check as "name: detail", one to a line.
QString failuresOf(const QMap<QString, Check>& checks);
void writeFile(const QString& path, const QByteArray& content);
/// Makes a shell script and returns its path.
QString writeScript(const QString& path, const QByteArray& body);
/// The standard output and error of a program that runs outside any sandbox.
QString runOutside(const QStringList& command, const QString& workingDir = {});
/// The text of all of a step's outputs, then its message and traceback.
QString textOf(const StepResult& result);

/// A real kernel with folders of its own.
class Session {
public:
    explicit Session(
        const Profile& profile = Profile::standard(), const Runtime& runtime = realRuntime());
    /// With `options`, but for its tables and workspace.
    explicit Session(KernelOptions options, const Runtime& runtime = realRuntime());

    QString path(const QString& name) const;
    StepResult run(const QString& code);
    /// Runs code, and interrupts it at its first output.
    StepResult runAndInterrupt(const QString& code);
    StepResult waitForResult();
    SandboxUsage usage();

    QTemporaryDir root;
    Kernel kernel;
};

} // namespace assay::test
