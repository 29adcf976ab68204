#include "execution/tool_run.h"

#include "execution/kernel_output.h"
#include "execution/kernel_step.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr double backgroundFactor = 20;
// The service asks about a commit in smaller pieces, so that the finder never holds up the window.
constexpr qsizetype maxCheckedCharacters = 512 << 10;

} // namespace

ToolRun::ToolRun(Runtime runtime, KernelOptions options, QObject* parent)
    : QObject(parent)
    , m_options(std::move(options))
    , m_process(std::move(runtime))
{
    m_startDeadline.setSingleShot(true);
    connect(&m_startDeadline, &QTimer::timeout, &m_process, &SandboxProcess::kill);
    connect(&m_process, &SandboxProcess::started, this,
        [this](const Protection& protection) { m_protection = protection; });
    connect(&m_process, &SandboxProcess::frameReceived, this, &ToolRun::onFrame);
    connect(&m_process, &SandboxProcess::limitHit, this,
        [this](Limit limit) { noteLimit(m_result, limit); });
    connect(&m_process, &SandboxProcess::stepEnded, this, &ToolRun::finish);
    connect(&m_process, &SandboxProcess::ended, this, &ToolRun::onEnded);
}

void ToolRun::setSecretFinder(
    std::function<std::optional<std::pair<QString, qsizetype>>(const QString&)> find)
{
    m_findSecret = std::move(find);
}

double ToolRun::backgroundSeconds(const Profile& profile)
{
    return std::min(backgroundFactor * profile.seconds, Profile::maxSeconds);
}

void ToolRun::start(const ToolRequest& request)
{
    if (m_stage != Stage::New)
        return;
    m_stage = Stage::Starting;
    m_request = request;
    m_clock.start();
    SandboxSpec spec = sandboxSpecOf(u"tools"_s, m_options);
    if (request.inBackground)
        spec.limits.seconds = backgroundSeconds(m_options.profile);
    m_process.start(spec);
    m_process.send(configureFrameOf(m_options));
    m_startDeadline.start(warmUpPatience(m_options.backend));
}

void ToolRun::interrupt()
{
    if (m_stage == Stage::Starting)
        m_process.kill();
    else if (m_stage == Stage::Running)
        m_process.interrupt();
    else
        return;
    m_cancelled = true;
}

void ToolRun::onFrame(const QJsonObject& frame)
{
    const QString type = frame[u"type"].toString();
    if (m_stage == Stage::Starting && type == u"ready" && !m_cancelled) {
        begin();
    } else if (m_stage != Stage::Running) {
        return;
    } else if (type == u"stream") {
        onOutput(frame);
    } else if (type == u"check") {
        answerCheck(frame);
    } else if (type == u"done") {
        readOutcome(frame, m_cancelled, m_result);
        readToolDone(frame, m_result);
        endCall();
    }
}

void ToolRun::begin()
{
    m_stage = Stage::Running;
    m_startDeadline.stop();
    m_clock.start();
    m_process.markReady();
    m_process.beginStep();
    if (m_process.send(
            {{u"type"_s, u"call"_s}, {u"tool"_s, m_request.tool}, {u"input"_s, m_request.input},
                {u"background"_s, m_request.inBackground}, {u"profile"_s, m_options.profile.id},
                {u"profile_processes"_s, m_options.profile.processes},
                {u"processes"_s, m_protection.limits.processes}}))
        return;
    m_result.status = StepResult::Status::Error;
    m_result.error = {u"ToolError"_s, u"The input is longer than the limit of 16 MB."_s};
    m_result.message = tr("The tool's input is longer than the limit of 16 MB.");
    endCall();
}

void ToolRun::onOutput(const QJsonObject& frame)
{
    const std::optional<Output> shown = readOutput(frame);
    if (!shown || m_result.limit == Limit::Output)
        return;
    if (admitOutput(*shown, m_options.profile, m_outputBytes, m_result))
        emit output(*shown);
    else
        m_process.interrupt();
}

void ToolRun::answerCheck(const QJsonObject& frame)
{
    const QString text = frame[u"text"].toString();
    const bool canCheck = m_findSecret && text.size() <= maxCheckedCharacters;
    QJsonObject answer{{u"type"_s, u"checked"_s}, {u"ok"_s, canCheck}};
    if (const auto secret = canCheck ? m_findSecret(text) : std::nullopt) {
        answer.insert(u"secret"_s, secret->first);
        answer.insert(u"line"_s, qint64(text.left(secret->second).count(u'\n')));
    }
    m_process.send(answer);
}

void ToolRun::endCall()
{
    m_stage = Stage::Done;
    m_process.endStep();
}

void ToolRun::onEnded(const SandboxEnd& end)
{
    if (m_stage == Stage::Finished)
        return;
    m_startDeadline.stop();
    const bool neverRan = m_stage == Stage::Starting;
    const bool stopped = m_cancelled && (neverRan || end.reason == SandboxEnd::Reason::Killed);
    m_result.status = stopped ? StepResult::Status::Cancelled : StepResult::Status::Error;
    if (end.limit != Limit::None)
        m_result.limit = end.limit;
    if (stopped || m_result.limit != Limit::None)
        m_result.message.clear();
    else
        m_result.message = (neverRan ? whyNotStarted(end) : end.error).text();
    finish(end.peakBytes);
}

void ToolRun::finish(qint64 peakBytes)
{
    if (std::exchange(m_stage, Stage::Finished) == Stage::Finished)
        return;
    // This also ends whatever a command left running.
    m_process.kill();
    noteUse(m_result, m_clock, peakBytes);
    explainLimit(m_result, m_options.profile, m_protection.limits);
    emit finished(m_result);
}

} // namespace assay
