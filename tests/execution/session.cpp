#include "session.h"

#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#ifdef Q_OS_LINUX
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace assay::test {

Runtime realRuntime()
{
    const Result<Runtime> runtime = Runtime::locate();
    if (!runtime)
        qFatal("%s", qPrintable(runtime.error().text()));
    return *runtime;
}

bool hasLandlock()
{
#ifdef Q_OS_LINUX
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 3;
#else
    return false;
#endif
}

Runtime landlockRuntime()
{
    Runtime runtime = realRuntime();
    runtime.bubblewrap.clear();
    return runtime;
}

QMap<QString, Check> selfTest(const Result<Runtime>& runtime, const Profile& profile)
{
    QMap<QString, Check> checks;
    QObject context;
    runDoctor(runtime, profile, {}, &context, [&](const QList<Check>& found) {
        for (const Check& check : found)
            checks.insert(check.name, check);
    });
    if (!QTest::qWaitFor([&] { return !checks.isEmpty(); }, patienceMs))
        qFatal("The self-test did not finish.");
    return checks;
}

QString failuresOf(const QMap<QString, Check>& checks)
{
    QStringList lines;
    for (const Check& check : checks) {
        if (!check.ok)
            lines.append(check.name + u": "_s + check.detail);
    }
    return lines.join(u'\n');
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
    : Session(KernelOptions{profile}, runtime)
{
}

Session::Session(KernelOptions options, const Runtime& runtime)
    : root(QDir::tempPath() + u"/assay test-XXXXXX"_s)
    , kernel(runtime, [&] {
        options.tablesDir = path(u"tables"_s);
        options.workspaceDir = path(u"workspace"_s);
        return options;
    }())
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

SandboxUsage Session::usage()
{
    QSignalSpy measured(&kernel, &Kernel::usageMeasured);
    kernel.measureUsage();
    if (!measured.wait(patienceMs))
        qFatal("The launcher did not report its use.");
    return measured.first().first().value<SandboxUsage>();
}

} // namespace assay::test
