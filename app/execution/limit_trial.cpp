#include "execution/limit_trial.h"

#include "core/text.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr double longestTriedSeconds = 1;
constexpr double longestTriedCpuSeconds = 0.5;
constexpr qint64 largestTriedMemory = 512 << 20;
constexpr qint64 largestTriedDisk = 16 << 20;
constexpr int mostTriedProcesses = 16;
/// How long the program stays past a limit before it concludes that nothing will stop it.
constexpr double trialHoldSeconds = 10;
constexpr double trialPatienceSeconds = 60;

Limits limitsToTry(const Limits& asked, Limit limit)
{
    return {.seconds = limit == Limit::Time ? std::min(asked.seconds, longestTriedSeconds)
                                            : trialPatienceSeconds,
        .memoryBytes = std::min(asked.memoryBytes, largestTriedMemory),
        .processes = std::min(asked.processes, mostTriedProcesses),
        .diskBytes = std::min(asked.diskBytes, largestTriedDisk),
        .cpuSeconds = limit == Limit::Cpu ? std::min(asked.cpuSeconds, longestTriedCpuSeconds) : 0};
}

double amountToUse(const Limits& limits, Limit limit, bool past)
{
    const double share = past ? 1.25 : 0.125;
    switch (limit) {
    case Limit::Time:
        return past ? limits.seconds + trialHoldSeconds : 0;
    case Limit::Cpu:
        return limits.cpuSeconds * share;
    case Limit::Memory:
        return double(limits.memoryBytes) * share;
    case Limit::Disk:
        return double(limits.diskBytes) * share;
    default:
        return limits.processes + (past ? 1 : 0);
    }
}

} // namespace

LimitTrial::LimitTrial(const Runtime& runtime, const Profile& profile, const Backend& backend,
    Limit limit, const QString& workspaceDir, QObject* parent)
    : QObject(parent)
    , m_limit(limit)
    , m_asked(profile.limits())
    , m_process(runtime)
{
    connect(&m_process, &SandboxProcess::started, this,
        [this](const Protection& protection) { m_tried = protection.limits; });
    connect(&m_process, &SandboxProcess::frameReceived, this, &LimitTrial::onFrame);
    connect(&m_process, &SandboxProcess::limitHit, this, [this](Limit hit) { m_hit = hit; });
    connect(&m_process, &SandboxProcess::stepEnded, this, &LimitTrial::onStepEnded);
    connect(&m_process, &SandboxProcess::ended, this, &LimitTrial::onEnded);
    m_process.start({.entry = u"probe"_s,
        .workspaceDir = workspaceDir,
        .limits = limitsToTry(m_asked, limit),
        .backend = backend});
}

void LimitTrial::attempt()
{
    m_process.beginStep();
    m_process.send({{u"type"_s, u"use"_s}, {u"limit"_s, limitName(m_limit)},
        {u"amount"_s, amountToUse(m_tried, m_limit, m_controlPassed)},
        {u"hold"_s, m_controlPassed ? trialHoldSeconds : 0}});
}

void LimitTrial::onFrame(const QJsonObject& frame)
{
    const QString outcome = frame[u"type"].toString();
    if (outcome == u"ready") {
        m_process.markReady();
        attempt();
    } else if (!m_controlPassed) {
        if (outcome == u"finished")
            m_process.endStep();
        else
            m_process.kill();
    } else if (outcome == u"interrupted") {
        // The launcher says why on another channel, and has done so by the time it answers this.
        m_process.endStep();
    } else {
        judge(outcome == u"refused");
    }
}

void LimitTrial::onStepEnded()
{
    if (m_controlPassed) {
        judge(m_hit == m_limit);
    } else if (m_hit == Limit::None) {
        m_controlPassed = true;
        attempt();
    } else {
        m_process.kill();
    }
}

void LimitTrial::judge(bool wasStopped)
{
    conclude(wasStopped,
        wasStopped
            ? successText()
            : tr("Code went past a limit of %1 and was not stopped.").arg(amountText(m_tried)));
}

void LimitTrial::conclude(bool ok, const QString& detail)
{
    if (!m_verdict)
        m_verdict = Check{limitName(m_limit), ok, detail};
    m_process.kill();
}

void LimitTrial::onEnded(const SandboxEnd& end)
{
    if (!m_controlPassed)
        conclude(
            false, tr("The attempt failed even where it is allowed.") + u' ' + end.error.text());
    else if (end.limit == m_limit)
        judge(true);
    else
        conclude(false, end.error.text());
    emit finished(*m_verdict);
}

QString LimitTrial::amountText(const Limits& limits) const
{
    switch (m_limit) {
    case Limit::Time:
        return formatSeconds(limits.seconds);
    case Limit::Cpu:
        return formatSeconds(limits.cpuSeconds);
    case Limit::Memory:
        return formatBytes(limits.memoryBytes);
    case Limit::Disk:
        return formatBytes(limits.diskBytes);
    default:
        return tr("%n process(es)", "", limits.processes);
    }
}

QString LimitTrial::successText() const
{
    if (m_limit == Limit::Processes && m_tried.processes == 1)
        return tr("Code started a thread, but could not start a process.");
    const QString tried = amountText(m_tried);
    const QString asked = amountText(m_asked);
    const QString stopped = tr("Code that went past %1 was stopped.").arg(tried);
    return tried == asked
        ? stopped
        : stopped + u' ' + tr("The limit was lowered from %1 for this test.").arg(asked);
}

} // namespace assay
