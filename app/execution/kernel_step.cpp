#include "execution/kernel_step.h"

#include "execution/kernel_output.h"
#include "execution/sandbox_messages.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype maxOutputs = 5000;

/// A folder that does not exist keeps its name, so that the launcher can say which.
QString canonicalDir(const QString& path)
{
    const QFileInfo folder(path);
    return folder.exists() ? folder.canonicalFilePath() : path;
}

StepResult::Status statusOfLimit(Limit limit)
{
    if (limit == Limit::Time || limit == Limit::Cpu)
        return StepResult::Status::Timeout;
    return limit == Limit::Memory ? StepResult::Status::Memory : StepResult::Status::Error;
}

} // namespace

SandboxSpec sandboxSpecOf(const QString& entry, const KernelOptions& options)
{
    const Profile& profile = options.profile;
    return {.entry = entry,
        .readOnlyDirs = QStringList{canonicalDir(options.tablesDir)} + options.readOnlyDirs,
        .workspaceDir = canonicalDir(options.workspaceDir),
        .mountProc = true,
        .limits = profile.limits(),
        .sharedDirs = profile.folders,
        .proxySocket = profile.domains.isEmpty() ? QString() : options.proxySocket,
        .files = options.files,
        .backend = options.backend};
}

QJsonObject configureFrameOf(const KernelOptions& options)
{
    QJsonObject frame{{u"type"_s, u"configure"_s},
        {u"tables_dir"_s, canonicalDir(options.tablesDir)},
        {u"workspace_dir"_s, canonicalDir(options.workspaceDir)},
        {u"files_writable"_s, options.files.writable},
        {u"memory_bytes"_s, options.profile.memoryBytes},
        {u"output_bytes"_s, options.profile.outputBytes}, {u"seed"_s, options.seed}};
    for (const QString& field : options.configuration.keys())
        frame.insert(field, options.configuration.value(field));
    return frame;
}

Error whyNotStarted(const SandboxEnd& end)
{
    if (end.reason == SandboxEnd::Reason::StartFailed)
        return end.error;
    return SandboxMessages::startFailure(
        u"runtime"_s, end.error.message + u' ' + end.log.trimmed().section(u'\n', -1));
}

void noteLimit(StepResult& result, Limit limit)
{
    if (result.limit == Limit::None)
        result.limit = limit;
}

bool admitOutput(const Output& output, const Profile& profile, qint64& spent, StepResult& result)
{
    spent += outputCost(output);
    if (spent > profile.outputBytes || result.outputs.size() >= maxOutputs) {
        noteLimit(result, Limit::Output);
        return false;
    }
    result.append(output);
    return true;
}

void readOutcome(const QJsonObject& frame, bool wasCancelled, StepResult& result)
{
    readDone(frame, result);
    const QString status = frame[u"status"].toString();
    if (status == u"limit")
        noteLimit(result, limitNamed(frame[u"limit"].toString()));
    if (status == u"interrupted" && wasCancelled)
        result.status = StepResult::Status::Cancelled;
    else if (status != u"ok")
        result.status = StepResult::Status::Error;
}

void noteUse(StepResult& result, const QElapsedTimer& clock, qint64 peakBytes)
{
    result.seconds = double(clock.nsecsElapsed()) / 1e9;
    result.peakMb = double(peakBytes) / (1 << 20);
}

void explainLimit(StepResult& result, const Profile& profile, const Limits& enforced)
{
    if (result.limit == Limit::None)
        return;
    result.status = statusOfLimit(result.limit);
    // The sandbox's own advice follows the limit, but the cause of its death only repeats it.
    const QString advice = result.variablesLost ? QString() : result.message;
    result.message = SandboxMessages::stepLimit(result.limit, profile, enforced);
    if (!advice.isEmpty())
        result.message += u' ' + advice;
}

} // namespace assay
