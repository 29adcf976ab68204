#include "execution/runtime_task.h"

#include "core/deferred.h"
#include "core/text.h"
#include "execution/child_process.h"
#include "execution/runtime.h"

#include <QJsonDocument>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Result<QJsonObject> taskOutcome(QProcess& process)
{
    const auto lastLine = [](const QByteArray& text) { return text.trimmed().split('\n').last(); };
    if (process.error() == QProcess::UnknownError && process.exitCode() == 0)
        return QJsonDocument::fromJson(lastLine(process.readAllStandardOutput())).object();
    const QString said = process.isOpen()
        ? QString::fromUtf8(lastLine(process.readAllStandardError()))
        : QString();
    return failure(Runtime::tr("Python could not run: %1")
            .arg(said.isEmpty() ? process.errorString() : shortened(said, 300)));
}

} // namespace

void runRuntimeTask(const QString& python, const QString& pythonDir, const QStringList& arguments,
    QObject* context, Callback<QJsonObject> done)
{
    // Not the context's child, because destroying a running QProcess waits for it.
    auto* process = new QProcess(QCoreApplication::instance());
    const auto finish = [process, done = deferred(context, std::move(done))] {
        done(taskOutcome(*process));
        process->deleteLater();
    };
    QObject::connect(context, &QObject::destroyed, process, &QProcess::kill);
    QObject::connect(process, &QProcess::finished, process, finish);
    QObject::connect(
        process, &QProcess::errorOccurred, process, [finish](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                finish();
        });
    process->setProcessEnvironment(environmentWithoutKeys());
    process->setStandardInputFile(QProcess::nullDevice());
    process->start(python, QStringList{u"-I"_s, u"-B"_s, pythonDir + u"/run.py"_s} + arguments);
}

} // namespace assay
