#pragma once

#include "execution/kernel.h"

#include <QTemporaryDir>

namespace assay::test {

Runtime realRuntime();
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

    QString path(const QString& name) const;
    StepResult run(const QString& code);
    /// Runs code, and interrupts it at its first output.
    StepResult runAndInterrupt(const QString& code);
    StepResult waitForResult();

    QTemporaryDir root;
    Kernel kernel;
};

} // namespace assay::test
