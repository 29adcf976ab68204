#include "execution/container_setup.h"

#include "core/deferred.h"
#include "core/paths.h"
#include "core/text.h"
#include "execution/kernel.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype buildLogBytes = 4096;
constexpr auto buildStopPatience = std::chrono::seconds(10);

QStringList lastBuildLines(const QByteArray& log, qsizetype count)
{
    const QStringList lines
        = QString::fromUtf8(log).replace(u'\r', u'\n').trimmed().split(u'\n', Qt::SkipEmptyParts);
    return lines.last(std::min(count, lines.size()));
}

Result<> buildOutcome(const QProcess& process, const QByteArray& log)
{
    if (process.error() == QProcess::UnknownError && process.exitCode() == 0)
        return {};
    const QString said = lastBuildLines(log, 3).join(u' ').simplified().right(600);
    return failure(ContainerSettings::tr("The image was not built (%1).")
                       .arg(said.isEmpty() ? process.errorString() : said),
        ContainerSettings::tr("Check that the engine is running and can reach the network."));
}

QString containerfileOf(const Runtime& runtime)
{
    // In a checkout the sources are not copied, and the file is where the repository keeps it.
    const QString installed = runtime.pythonDir + u"/../container/Containerfile"_s;
    return QDir::cleanPath(QFile::exists(installed)
            ? installed
            : runtime.pythonDir + u"/../../installer/container/Containerfile"_s);
}

QStringList buildEnvironment()
{
    static const QRegularExpression proxy(
        u"^(https?|no)_proxy="_s, QRegularExpression::CaseInsensitiveOption);
    return ContainerEngine::environment() + QProcess::systemEnvironment().filter(proxy);
}

} // namespace

void tryContainer(const ContainerSettings& settings, const Runtime& runtime, QObject* context,
    Callback<Protection> done)
{
    const auto folder = std::make_shared<QTemporaryDir>();
    const KernelOptions options{.tablesDir = folder->filePath(u"tables"_s),
        .workspaceDir = folder->filePath(u"workspace"_s),
        .backend = {u"container"_s, settings.toJson()}};
    const Result<> made = makePrivateDir(options.tablesDir).and_then([&] {
        return makePrivateDir(options.workspaceDir);
    });
    if (!made)
        return deferred(context, std::move(done))(errorOf(made));

    auto* kernel = new Kernel(runtime, options, context);
    QObject::connect(kernel, &Kernel::finished, kernel,
        [kernel, folder, done = std::move(done)](const StepResult& result) {
            kernel->deleteLater();
            if (result.status != StepResult::Status::Ok)
                return done(failure(result.message + result.error.traceback));
            if (!QFile::remove(kernel->options().workspaceDir + u"/trial"_s)) {
                return done(failure(ContainerSettings::tr(
                    "A file that was written in the container did not reach this computer.")));
            }
            done(kernel->protection());
        });
    kernel->execute({u"open('trial', 'w').close()"_s});
}

void buildContainerImage(const ContainerSettings& settings, const Runtime& runtime,
    QObject* context, std::function<void(const QString&)> progress, Callback<> done)
{
    done = deferred(context, std::move(done));
    const Result<ContainerEngine> engine = ContainerEngine::find(settings);
    if (!engine)
        return done(errorOf(engine));

    // Not the context's child, because destroying a running QProcess waits for it.
    auto* process = new QProcess(QCoreApplication::instance());
    const auto log = std::make_shared<QByteArray>();
    const auto finish = [process, log, done] {
        done(buildOutcome(*process, *log));
        process->deleteLater();
    };
    QObject::connect(process, &QProcess::readyRead, process,
        [process, log, context = QPointer(context), progress = std::move(progress)] {
            *log = (*log + process->readAll()).right(buildLogBytes);
            if (context)
                progress(shortened(lastBuildLines(*log, 1).value(0).simplified(), 200));
        });
    QObject::connect(context, &QObject::destroyed, process, [process] {
        // Asked first, so that the engine removes what it was working on.
        process->terminate();
        QTimer::singleShot(buildStopPatience, process, &QProcess::kill);
    });
    QObject::connect(process, &QProcess::finished, process, finish);
    QObject::connect(process, &QProcess::errorOccurred, process, [process, finish] {
        if (process->error() == QProcess::FailedToStart)
            finish();
    });
    process->setEnvironment(buildEnvironment());
    process->setProcessChannelMode(QProcess::MergedChannels);
    process->setStandardInputFile(QProcess::nullDevice());
    process->start(engine->program,
        engine->options
            + QStringList{u"build"_s, u"--force-rm"_s, u"--tag="_s + settings.image,
                u"--file="_s + containerfileOf(runtime), runtime.pythonDir});
}

} // namespace assay
