#include "session.h"

#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace assay::test {

Runtime realRuntime()
{
    const Result<Runtime> runtime = Runtime::locate();
    if (!runtime)
        qFatal("%s", qPrintable(runtime.error().text()));
    return *runtime;
}

void writeFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

QString writeScript(const QString& path, const QByteArray& body)
{
    writeFile(path, "#!/bin/sh\n" + body + '\n');
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    return path;
}

QString runOutside(const QStringList& command, const QString& workingDir)
{
    QProcess process;
    process.setWorkingDirectory(workingDir);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command.first(), command.sliced(1));
    if (!process.waitForFinished(patienceMs))
        return process.errorString();
    return QString::fromUtf8(process.readAll()).trimmed();
}

QString textOf(const StepResult& result)
{
    QString text;
    for (const Output& output : result.outputs)
        text += output.text;
    return (text + result.message + result.error.traceback).trimmed();
}

Session::Session(const Profile& profile, const Runtime& runtime)
    : root(QDir::tempPath() + u"/assay test-XXXXXX"_s)
    , kernel(runtime, {profile, path(u"tables"_s), path(u"workspace"_s)})
{
    QDir().mkpath(kernel.options().tablesDir);
    QDir().mkpath(kernel.options().workspaceDir);
}

QString Session::path(const QString& name) const
{
    return QFileInfo(root.path()).canonicalFilePath() + u'/' + name;
}

StepResult Session::run(const QString& code)
{
    kernel.execute({code});
    return waitForResult();
}

StepResult Session::runAndInterrupt(const QString& code)
{
    QObject::connect(
        &kernel, &Kernel::output, &kernel, &Kernel::interrupt, Qt::SingleShotConnection);
    return run(code);
}

StepResult Session::waitForResult()
{
    QSignalSpy finished(&kernel, &Kernel::finished);
    if (!finished.wait(patienceMs) || finished.size() != 1)
        qFatal("A step did not finish exactly once.");
    return finished.first().first().value<StepResult>();
}

} // namespace assay::test
