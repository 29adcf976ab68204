// Prints what steps and tools cost on this computer, and through an sshd of its own on loopback.

#include "core/paths.h"
#include "execution/tool_run.h"
#include "support/ssh_server.h"
#include "support/suite.h"

#include <QEventLoop>
#include <QTextStream>

#include <algorithm>

using namespace Qt::StringLiterals;
using namespace assay;

namespace {

template <typename Runner> void awaitSuccess(const Runner& runner)
{
    QEventLoop loop;
    QObject::connect(&runner, &Runner::finished, &loop, [&loop](const StepResult& result) {
        if (result.status != StepResult::Status::Ok)
            qFatal("The work failed. %s", qPrintable(result.message + result.error.traceback));
        loop.quit();
    });
    loop.exec();
}

void printMedian(const QString& label, int count, const std::function<void()>& work)
{
    QList<double> times;
    for (int round = 0; round < count; ++round) {
        QElapsedTimer clock;
        clock.start();
        work();
        times.append(double(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    QTextStream(stdout) << u"%1 %2 ms\n"_s.arg(label, -44).arg(times[count / 2], 8, 'f', 1);
}

void measureOn(const Backend& backend, const Runtime& runtime)
{
    const QTemporaryDir tables;
    const QTemporaryDir workspace;
    const KernelOptions options{
        .tablesDir = tables.path(), .workspaceDir = workspace.path(), .backend = backend};
    Kernel kernel(runtime, options);
    const auto step = [&kernel] {
        kernel.execute({u"1 + 1"_s});
        awaitSuccess(kernel);
    };
    const QString place = backend.id + u": "_s;
    printMedian(place + u"start, and a first step"_s, 1, step);
    printMedian(place + u"warm step"_s, 201, step);
    printMedian(place + u"tool call"_s, 21, [&] {
        ToolRun run(runtime, options, nullptr);
        run.start({u"command"_s, {{u"command"_s, u"true"_s}}});
        awaitSuccess(run);
    });
    if (!writeFileAtomically(tables.filePath(u"large"_s), QByteArray(100 << 20, 'x')))
        qFatal("The table could not be written.");
    printMedian(place + u"first step after 100 MB of tables"_s, 1, step);
}

} // namespace

int main(int argc, char** argv)
{
    test::isolateEnvironment();
    const QCoreApplication application(argc, argv);
    const Result<Runtime> runtime = Runtime::locate();
    test::SshServer sshd;
    if (!runtime || !sshd.start())
        qFatal("This needs the runtime and sshd.");
    measureOn({}, *runtime);
    measureOn({u"ssh:loopback"_s, sshd.settings()}, *runtime);
}
