#include "agent/kernel_session.h"

#include "agent/fingerprint.h"
#include "agent/gate/secrets.h"
#include "execution/proxy.h"
#include "execution/tool_run.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay {
namespace {

/// Stands for code that ran but belongs to no stored step, so it matches none.
constexpr qint64 unconfirmedRevision = -1;
constexpr auto idleKernelLife = 30min;

bool replayDiffers(const ReplayStep& step, const StepResult& result)
{
    if (step.request.skipped.isEmpty())
        return !step.fingerprint.isEmpty()
            && step.fingerprint != fingerprintOf(step.request, result);
    // Its output cannot be compared. But the rest may need what was left out.
    return result.status != StepResult::Status::Ok || step.skipsTooMuch;
}

} // namespace

KernelSession::KernelSession(Result<Runtime> runtime, KernelOptions options)
    : m_runtime(std::move(runtime))
    , m_options(std::move(options))
{
    if (!m_runtime)
        m_problem = m_runtime.error();
    m_idle.setSingleShot(true);
    m_idle.setInterval(idleKernelLife);
    connect(&m_idle, &QTimer::timeout, this, &KernelSession::retire);
}

void KernelSession::warmUp()
{
    m_idle.start();
    if (m_kernel || !m_runtime)
        return;
    if (const Result<> made = makeKernel(); !made) {
        m_problem = made.error();
        return emit protectionChanged();
    }
    connect(m_kernel, &Kernel::usageMeasured, this, &KernelSession::usageMeasured);
    connect(m_kernel, &Kernel::ready, this, [this] {
        m_problem.reset();
        emit protectionChanged();
    });
    connect(m_kernel, &Kernel::failed, this, [this](const Error& error) {
        m_problem = error;
        emit protectionChanged();
    });
    connect(m_kernel, &Kernel::lost, this, [this](const QString& message, Limit limit) {
        if (limit != Limit::None)
            emit limitHit(limit);
        if (!std::exchange(m_applied, {}).isEmpty())
            emit variablesLost(message);
        emit protectionChanged();
    });
    connect(m_kernel, &Kernel::disconnected, this, &KernelSession::retire);
    connect(m_kernel, &Kernel::output, this, [this](const Output& piece) {
        if (m_replay.isEmpty())
            emit output(piece);
    });
    connect(m_kernel, &Kernel::finished, this, &KernelSession::onFinished);
    m_kernel->start();
    emit protectionChanged();
}

Result<> KernelSession::makeKernel()
{
    KernelOptions options = m_options;
    auto proxy = makeProxy(options);
    if (!proxy)
        return errorOf(proxy);
    m_kernel = new Kernel(*m_runtime, options, this);
    m_proxy = proxy->release();
    if (m_proxy)
        m_proxy->setParent(m_kernel);
    return {};
}

Result<std::unique_ptr<AllowlistProxy>> KernelSession::makeProxy(KernelOptions& options)
{
    if (options.profile.domains.isEmpty())
        return nullptr;
    auto proxy = std::make_unique<AllowlistProxy>(Allowlist::ofDomains(options.profile.domains));
    const Result<QString> socket = proxy->listen();
    if (!socket)
        return errorOf(socket);
    options.proxySocket = *socket;
    connect(proxy.get(), &AllowlistProxy::decided, this, &KernelSession::onConnection);
    return proxy;
}

Result<ToolRun*> KernelSession::startTool(
    const ToolRequest& request, const QString& ownKey, QObject* parent)
{
    if (!m_runtime)
        return errorOf(m_runtime);
    emit aboutToStartTool();
    KernelOptions options = m_options;
    auto proxy = makeProxy(options);
    if (!proxy)
        return errorOf(proxy);
    auto* run = new ToolRun(*m_runtime, options, parent);
    if (*proxy)
        proxy->release()->setParent(run);
    run->setSecretFinder(
        [ownKey](const QString& text) -> std::optional<std::pair<QString, qsizetype>> {
            const QList<Secret> found = findSecrets(text, ownKey);
            if (found.isEmpty())
                return {};
            return std::pair(found.first().description(), found.first().start);
        });
    run->start(request);
    emit toolStarted();
    return run;
}

void KernelSession::onConnection(ConnectionAttempt attempt)
{
    if (!m_replay.isEmpty() && attempt.verdict == ConnectionAttempt::Verdict::NotListed
        && Allowlist::ofDomains(profile().domains).find(attempt.to, true))
        attempt.verdict = ConnectionAttempt::Verdict::Replayed;
    emit connectionDecided(attempt);
}

void KernelSession::retire()
{
    if (!m_kernel || m_request)
        return;
    m_kernel->disconnect(this);
    std::exchange(m_kernel, nullptr)->deleteLater();
    m_applied.clear();
    emit protectionChanged();
}

void KernelSession::setProfile(const Profile& profile)
{
    if (std::exchange(m_options.profile, profile) != profile)
        restart();
}

void KernelSession::setBackend(const Backend& backend)
{
    if (std::exchange(m_options.backend, backend) == backend)
        return;
    if (m_runtime)
        m_problem.reset();
    restart();
}

void KernelSession::setFiles(const FilesGrant& files)
{
    if (std::exchange(m_options.files, files) != files)
        restart();
}

void KernelSession::restart()
{
    emit grantsChanged();
    if (!isAlive())
        return emit protectionChanged();
    retire();
    warmUp();
}

void KernelSession::setWorkspaceDir(const QString& dir)
{
    m_options.workspaceDir = dir;
    emit grantsChanged();
    retire();
}

void KernelSession::setPackagesDir(const QString& dir)
{
    if (m_runtime)
        m_options.usePackages(dir, *m_runtime);
}

void KernelSession::measureUsage()
{
    if (m_kernel)
        m_kernel->measureUsage();
}

Protection KernelSession::protection() const
{
    return m_kernel ? m_kernel->protection() : Protection();
}

void KernelSession::run(QList<ReplayStep> earlier, const StepRequest& request)
{
    const auto [firstExtra, firstMissing]
        = std::ranges::mismatch(m_applied, earlier, {}, {}, &ReplayStep::revisionId);
    if (firstExtra == m_applied.end())
        earlier.erase(earlier.begin(), firstMissing);
    else
        retire();
    warmUp();

    m_request = request;
    m_cancelled = false;
    m_replay = std::move(earlier);
    m_replayTotal = static_cast<int>(m_replay.size());
    if (m_kernel) {
        runNext();
        return;
    }
    QTimer::singleShot(0, this, [this] {
        finish({.status = StepResult::Status::Error, .message = m_problem->text()}, false);
    });
}

void KernelSession::confirm(qint64 revisionId)
{
    if (m_applied.isEmpty() || m_applied.last() != unconfirmedRevision)
        return;
    m_applied.removeLast();
    if (revisionId != 0)
        m_applied.append(revisionId);
}

void KernelSession::interrupt()
{
    m_cancelled = true;
    if (m_kernel && m_request)
        m_kernel->interrupt();
}

void KernelSession::runNext()
{
    if (m_proxy) {
        m_proxy->allowlist()
            = m_replay.isEmpty() ? Allowlist::ofDomains(profile().domains) : Allowlist();
        m_proxy->setSendBudget(AllowlistProxy::defaultSendBudget);
        // A tunnel that an earlier step kept open would carry a repeated request.
        if (!m_replay.isEmpty())
            m_proxy->closeConnections();
    }
    if (!m_replay.isEmpty()) {
        m_kernel->execute(m_replay.first().request);
        emit replaying(m_replayTotal - static_cast<int>(m_replay.size()) + 1, m_replayTotal);
        return;
    }
    m_kernel->execute(*m_request);
    if (!m_differing.isEmpty())
        emit replayDiffered(std::exchange(m_differing, {}));
    emit started();
}

void KernelSession::onFinished(const StepResult& result)
{
    if (result.wasDisconnected) {
        m_request.reset();
        retire();
        // During a replay, the step that was asked for has not begun.
        const StepResult unrun{.status = result.status, .message = result.message};
        finish(m_replay.isEmpty() ? result : unrun, m_replay.isEmpty());
    } else if (m_problem && !m_kernel->isReady() && !result.variablesLost) {
        finish(result, false);
    } else if (!m_replay.isEmpty()) {
        onReplayed(result);
    } else {
        if (result.variablesLost)
            m_applied.clear();
        else
            m_applied.append(unconfirmedRevision);
        finish(result, true);
    }
}

void KernelSession::onReplayed(const StepResult& result)
{
    const ReplayStep step = m_replay.takeFirst();
    if (result.limit != Limit::None)
        emit limitHit(result.limit);
    if (m_cancelled) {
        // Half a step has run, and that state belongs to no branch.
        m_request.reset();
        retire();
        finish({.status = StepResult::Status::Cancelled}, false);
        return;
    }
    if (result.variablesLost) {
        m_applied.clear();
        m_replay.clear();
        emit variablesLost(tr("The variables of earlier steps could not be rebuilt, because “%1” "
                              "did not finish. %2")
                .arg(step.label, result.message));
    } else {
        m_applied.append(step.revisionId);
        if (replayDiffers(step, result))
            m_differing.append(step.label);
    }
    runNext();
}

void KernelSession::finish(const StepResult& result, bool reachedSandbox)
{
    m_request.reset();
    m_replay.clear();
    m_differing.clear();
    m_idle.start();
    if (result.variablesLost)
        emit protectionChanged();
    emit finished(result, reachedSandbox);
}

} // namespace assay
