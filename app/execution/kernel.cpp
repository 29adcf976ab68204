#include "execution/kernel.h"

#include "execution/kernel_output.h"
#include "execution/sandbox_messages.h"

#include <QFileInfo>
#include <QThread>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr auto warmUpPatience = std::chrono::minutes(2);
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

void KernelOptions::usePackages(const QString& dir, const Runtime& runtime)
{
    if (dir.isEmpty())
        return;
    readOnlyDirs = {dir};
    configuration = {{u"packages_dir"_s, dir}, {u"python"_s, runtime.pythonTag()}};
}

Kernel::Kernel(Runtime runtime, KernelOptions options, QObject* parent)
    : QObject(parent)
    , m_options(std::move(options))
    , m_cacheDir(runtime.cacheDir())
    , m_process(std::move(runtime))
{
    m_warmUpDeadline.setSingleShot(true);
    connect(&m_warmUpDeadline, &QTimer::timeout, &m_process, &SandboxProcess::kill);
    connect(&m_process, &SandboxProcess::started, this,
        [this](const Protection& protection) { m_protection = protection; });
    connect(&m_process, &SandboxProcess::frameReceived, this, &Kernel::onFrame);
    connect(&m_process, &SandboxProcess::limitHit, this, &Kernel::onLimit);
    connect(&m_process, &SandboxProcess::stepEnded, this,
        [this](qint64 peakBytes) { finishStep(peakBytes, m_protection.limits); });
    connect(&m_process, &SandboxProcess::usageMeasured, this, &Kernel::usageMeasured);
    connect(&m_process, &SandboxProcess::ended, this, &Kernel::onEnded);
}

void Kernel::start()
{
    if (m_process.isRunning())
        return;
    const Profile& profile = m_options.profile;
    const QString tables = canonicalDir(m_options.tablesDir);
    const QString workspace = canonicalDir(m_options.workspaceDir);
    m_process.start({.entry = u"kernel"_s,
        .readOnlyDirs = QStringList{tables} + m_options.readOnlyDirs,
        .workspaceDir = workspace,
        .mountProc = true,
        .limits = profile.limits(),
        .sharedDirs = profile.folders,
        .proxySocket = profile.domains.isEmpty() ? QString() : m_options.proxySocket,
        .files = m_options.files,
        .backend = m_options.backend});
    // Each DuckDB thread needs its own buffers, so a small profile gets few.
    const qint64 threads
        = std::clamp<qint64>(profile.memoryBytes >> 28, 1, QThread::idealThreadCount());
    QJsonObject configure{{u"type"_s, u"configure"_s}, {u"tables_dir"_s, tables},
        {u"workspace_dir"_s, workspace}, {u"cache_dir"_s, m_cacheDir},
        {u"memory_bytes"_s, profile.memoryBytes}, {u"output_bytes"_s, profile.outputBytes},
        {u"threads"_s, threads}, {u"seed"_s, m_options.seed}};
    for (const QString& field : m_options.configuration.keys())
        configure.insert(field, m_options.configuration.value(field));
    m_process.send(configure);
    m_warmUpDeadline.start(warmUpPatience);
}

void Kernel::execute(const StepRequest& request)
{
    m_waiting.push_back({request});
    start();
    advanceSoon();
}

void Kernel::interrupt()
{
    for (Waiting& waiting : m_waiting)
        waiting.cancelled = true;
    if (m_step && !m_step->done) {
        m_step->cancelled = true;
        m_process.interrupt();
    }
    advanceSoon();
}

void Kernel::advanceSoon()
{
    QMetaObject::invokeMethod(this, &Kernel::advance, Qt::QueuedConnection);
}

void Kernel::advance()
{
    while (!m_step && !m_waiting.empty() && (m_ready || m_waiting.front().cancelled)) {
        const Waiting next = m_waiting.front();
        m_waiting.pop_front();
        if (next.cancelled)
            emit finished({.status = StepResult::Status::Cancelled});
        else
            begin(next.request);
    }
}

void Kernel::begin(const StepRequest& request)
{
    m_step = Running{.id = ++m_lastId};
    m_step->clock.start();
    m_hasRunCode = true;
    QJsonObject frame{{u"type"_s, u"execute"_s}, {u"id"_s, m_step->id}, {u"code"_s, request.code},
        {u"language"_s, request.language}, {u"name"_s, request.name},
        {u"renamed"_s, request.renamed}, {u"keep_bytes"_s, request.keepBytes}};
    if (request.statements)
        frame.insert(u"statements"_s, *request.statements);
    m_process.beginStep();
    if (!m_process.send(frame)) {
        m_step->result.status = StepResult::Status::Error;
        m_step->result.message = tr("The code is longer than the limit of 16 MB.");
        m_step->done = true;
        m_process.endStep();
    }
}

void Kernel::onFrame(const QJsonObject& frame)
{
    const QString type = frame[u"type"].toString();
    if (type == u"ready" && !m_ready) {
        m_ready = true;
        m_versions = frame[u"versions"].toObject();
        m_warmUpDeadline.stop();
        m_process.markReady();
        advanceSoon();
        emit ready();
        return;
    }
    if (!m_step || m_step->done || frame[u"id"].toInt() != m_step->id)
        return;
    if (type == u"done")
        onDone(frame);
    else if (type == u"stream" || type == u"display")
        onOutput(frame);
}

void Kernel::onOutput(const QJsonObject& frame)
{
    if (m_step->outputFull)
        return;
    const std::optional<Output> shown = readOutput(frame);
    if (!shown)
        return;
    m_step->outputBytes += outputCost(*shown);
    if (m_step->outputBytes > m_options.profile.outputBytes
        || m_step->result.outputs.size() >= maxOutputs) {
        m_step->outputFull = true;
        onLimit(Limit::Output);
        m_process.interrupt();
        return;
    }
    m_step->result.append(*shown);
    emit output(*shown);
}

void Kernel::onDone(const QJsonObject& frame)
{
    StepResult& result = m_step->result;
    readDone(frame, result);
    const QString status = frame[u"status"].toString();
    if (status == u"limit")
        onLimit(limitNamed(frame[u"limit"].toString()));
    if (status == u"interrupted" && m_step->cancelled)
        result.status = StepResult::Status::Cancelled;
    else if (status != u"ok")
        result.status = StepResult::Status::Error;
    m_step->done = true;
    m_process.endStep();
}

void Kernel::onLimit(Limit limit)
{
    if (m_step && m_step->result.limit == Limit::None)
        m_step->result.limit = limit;
}

void Kernel::onEnded(const SandboxEnd& end)
{
    const Limits enforced = std::exchange(m_protection, {}).limits;
    const bool hadRunCode = std::exchange(m_hasRunCode, false);
    m_warmUpDeadline.stop();
    // A kernel that dies before it has run anything would die again, so it is not restarted.
    if (!std::exchange(m_ready, false) || !hadRunCode) {
        const bool explained = end.reason == SandboxEnd::Reason::StartFailed;
        const QString detail = end.error.message + u' ' + end.log.trimmed().section(u'\n', -1);
        failToStart(explained ? end.error : SandboxMessages::startFailure(u"runtime"_s, detail));
        return;
    }

    start();
    if (!m_step) {
        const QString cause = end.limit == Limit::None
            ? end.error.message
            : SandboxMessages::idleLimit(end.limit, m_options.profile, enforced);
        emit lost(cause + u' ' + restartNotice(), end.limit);
        return;
    }
    StepResult& result = m_step->result;
    const bool stopped = m_step->cancelled && end.reason == SandboxEnd::Reason::Killed;
    result.status = stopped ? StepResult::Status::Cancelled : StepResult::Status::Error;
    result.variablesLost = true;
    result.message = end.error.message;
    if (end.limit != Limit::None)
        result.limit = end.limit;
    finishStep(end.peakBytes, enforced);
}

void Kernel::failToStart(const Error& error)
{
    const std::deque<Waiting> waiting = std::exchange(m_waiting, {});
    emit failed(error);
    for (const Waiting& step : waiting) {
        if (step.cancelled)
            emit finished({.status = StepResult::Status::Cancelled});
        else
            emit finished({.status = StepResult::Status::Error, .message = error.text()});
    }
}

void Kernel::finishStep(qint64 peakBytes, const Limits& enforced)
{
    StepResult result = std::move(m_step->result);
    result.seconds = double(m_step->clock.nsecsElapsed()) / 1e9;
    result.peakMb = double(peakBytes) / (1 << 20);
    m_step.reset();
    if (result.limit != Limit::None) {
        result.status = statusOfLimit(result.limit);
        // The kernel's own advice follows the limit, but the cause of its death only repeats it.
        const QString advice = result.variablesLost ? QString() : result.message;
        result.message = SandboxMessages::stepLimit(result.limit, m_options.profile, enforced);
        if (!advice.isEmpty())
            result.message += u' ' + advice;
    }
    if (result.variablesLost)
        result.message += u' ' + restartNotice();
    advanceSoon();
    emit finished(result);
}

QString Kernel::restartNotice()
{
    return tr("Python was restarted, so all variables are gone.");
}

} // namespace assay
