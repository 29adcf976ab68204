#include "execution/kernel.h"

#include "execution/kernel_output.h"
#include "execution/kernel_step.h"
#include "execution/sandbox_messages.h"

#include <QJsonArray>
#include <QThread>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {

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
    m_process.start(sandboxSpecOf(u"kernel"_s, m_options));
    // Each DuckDB thread needs its own buffers, so a small profile gets few.
    const qint64 threads
        = std::clamp<qint64>(m_options.profile.memoryBytes >> 28, 1, QThread::idealThreadCount());
    QJsonObject configure = configureFrameOf(m_options);
    configure.insert(u"cache_dir"_s, m_cacheDir);
    if (!configure.contains(u"threads"))
        configure.insert(u"threads"_s, threads);
    m_process.send(configure);
    m_warmUpDeadline.start(warmUpPatience(m_options.backend));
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
    QJsonArray skipped;
    std::copy(request.skipped.begin(), request.skipped.end(), std::back_inserter(skipped));
    frame.insert(u"skipped"_s, skipped);
    frame.insert(u"replay"_s, request.isReplay);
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
    m_step->outputFull
        = !admitOutput(*shown, m_options.profile, m_step->outputBytes, m_step->result);
    if (m_step->outputFull)
        m_process.interrupt();
    else
        emit output(*shown);
}

void Kernel::onDone(const QJsonObject& frame)
{
    readOutcome(frame, m_step->cancelled, m_step->result);
    m_step->done = true;
    m_process.endStep();
}

void Kernel::onLimit(Limit limit)
{
    if (m_step)
        noteLimit(m_step->result, limit);
}

void Kernel::onEnded(const SandboxEnd& end)
{
    const Limits enforced = std::exchange(m_protection, {}).limits;
    const bool hadRunCode = std::exchange(m_hasRunCode, false);
    m_warmUpDeadline.stop();
    // A kernel that dies before it has run anything would die again, so it is not restarted.
    if (!std::exchange(m_ready, false) || !hadRunCode) {
        failToStart(whyNotStarted(end));
        return;
    }
    if (end.wasDisconnected)
        return onDisconnected(end.error);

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

void Kernel::onDisconnected(const Error& error)
{
    const StepResult cut{.status = StepResult::Status::Error,
        .wasDisconnected = true,
        .message = error.message + u' '
            + tr("This step did not finish. The next one first rebuilds the variables of earlier "
                 "steps.")};
    // Those that wait count on variables that are gone.
    QList<StepResult> results(qsizetype(std::exchange(m_waiting, {}).size()), cut);
    if (const std::optional<Running> step = std::exchange(m_step, {})) {
        // Even if its code ran to the end, its files have not all arrived, so only output is kept.
        results.prepend(cut);
        results.first().outputs = step->result.outputs;
        noteUse(results.first(), step->clock, 0);
    }
    if (results.isEmpty())
        emit disconnected();
    for (const StepResult& result : std::as_const(results))
        emit finished(result);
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
    noteUse(result, m_step->clock, peakBytes);
    m_step.reset();
    explainLimit(result, m_options.profile, enforced);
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
