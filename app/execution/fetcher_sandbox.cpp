#include "execution/fetcher_sandbox.h"

#include "core/deferred.h"
#include "execution/proxy.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay {
namespace {

constexpr qsizetype maxReportedAttempts = 50;

} // namespace

FetcherSandbox::FetcherSandbox(Runtime runtime, QObject* parent)
    : QObject(parent)
    , m_process(std::move(runtime))
{
    connect(&m_process, &SandboxProcess::started, this, &FetcherSandbox::onStarted);
    connect(&m_process, &SandboxProcess::frameReceived, this, &FetcherSandbox::route);
    connect(&m_process, &SandboxProcess::limitHit, this,
        [this](Limit limit) { conclude(tl::unexpected(explainLimit(limit))); });
    connect(&m_process, &SandboxProcess::ended, this, [this](const SandboxEnd& end) {
        m_ticker.stop();
        if (!m_outcome)
            m_outcome = tl::unexpected(explainEnd(end));
        m_done(*m_outcome);
    });
    m_ticker.setInterval(250ms);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (std::exchange(m_reportedBytes, receivedBytes()) != receivedBytes())
            onProgress();
    });
}

void FetcherSandbox::prepare(const SandboxSpec& spec, Callback<QJsonObject> done)
{
    m_spec = spec;
    m_spec.entry = u"fetch"_s;
    m_done = deferred(this, std::move(done));
}

void FetcherSandbox::launch(
    const QJsonObject& request, const Allowlist& list, const std::optional<QUrl>& upstream)
{
    m_request = request;
    m_proxy = new AllowlistProxy(list, this);
    if (upstream)
        m_proxy->setUpstream({*upstream, *upstream});
    connect(m_proxy, &AllowlistProxy::decided, this, &FetcherSandbox::onConnection);
    const Result<QString> socket = m_proxy->listen();
    if (!socket)
        return conclude(errorOf(socket));
    m_spec.proxySocket = *socket;
    m_process.start(m_spec);
}

void FetcherSandbox::conclude(const Result<QJsonObject>& outcome)
{
    if (m_outcome)
        return;
    m_outcome = outcome;
    // Its files are touched only once nothing inside can change them.
    if (m_process.isRunning())
        m_process.kill();
    else
        m_done(outcome);
}

Allowlist& FetcherSandbox::allowlist()
{
    return m_proxy->allowlist();
}

qint64 FetcherSandbox::receivedBytes() const
{
    return m_proxy->receivedBytes();
}

std::optional<ConnectionAttempt> FetcherSandbox::failedAttempt() const
{
    auto found = std::ranges::find_if(m_attempts, &ConnectionAttempt::isDenied);
    if (found == m_attempts.end()) {
        found = std::ranges::find(
            m_attempts, ConnectionAttempt::Verdict::Unreachable, &ConnectionAttempt::verdict);
    }
    return found == m_attempts.end() ? std::nullopt : std::optional(*found);
}

void FetcherSandbox::onStarted(const Protection& protection)
{
    if (!protection.hasProxy())
        return conclude(tl::unexpected(explainOffline(protection)));
    m_process.markReady();
    m_process.beginStep();
    m_process.send(std::exchange(m_request, {}));
    m_ticker.start();
    onProgress();
}

void FetcherSandbox::route(const QJsonObject& frame)
{
    if (frame[u"type"] == u"fetched"_s)
        conclude(frame);
    else if (frame[u"type"] == u"refused"_s)
        conclude(tl::unexpected(explainRefusal(frame)));
    else
        onFrame(frame);
}

void FetcherSandbox::onConnection(const ConnectionAttempt& attempt)
{
    if (m_attempts.contains(attempt) || m_attempts.size() >= maxReportedAttempts)
        return;
    m_attempts.append(attempt);
    emit connectionDecided(attempt);
}

} // namespace assay
