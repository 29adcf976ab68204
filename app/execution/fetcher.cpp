#include "execution/fetcher.h"

#include "core/deferred.h"
#include "core/text.h"
#include "execution/fetcher_messages.h"
#include "execution/proxy.h"
#include "execution/runtime_task.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace assay {
namespace {

constexpr qsizetype maxReportedAttempts = 50;

/// With one process, pip cannot run a package's build script.
Limits fetcherLimits()
{
    return {.seconds = 60 * 60,
        .memoryBytes = qint64(2) << 30,
        .processes = 1,
        .diskBytes = Fetcher::maxDiskBytes,
        .files = 200'000};
}

} // namespace

QString FetchProgress::describe() const
{
    switch (stage) {
    case Stage::LookingUp:
        return tr("Asking the package index…");
    case Stage::Downloading:
        return bytes > 0 ? tr("Downloading %1… %2 so far").arg(name, formatBytes(bytes))
                         : tr("Downloading %1…").arg(name);
    case Stage::Unpacking:
        return tr("Unpacking…");
    case Stage::Preparing:
        break;
    }
    return tr("Preparing…");
}

Fetcher::Fetcher(Runtime runtime, QObject* parent)
    : QObject(parent)
    , m_runtime(runtime)
    , m_process(std::move(runtime))
{
    connect(&m_process, &SandboxProcess::started, this, &Fetcher::onStarted);
    connect(&m_process, &SandboxProcess::frameReceived, this, &Fetcher::onFrame);
    connect(&m_process, &SandboxProcess::limitHit, this,
        [this](Limit limit) { conclude(tl::unexpected(FetcherMessages::limitReached(limit))); });
    connect(&m_process, &SandboxProcess::ended, this, [this](const SandboxEnd& end) {
        m_ticker.stop();
        m_done(m_outcome.value_or(tl::unexpected(FetcherMessages::ended(end))));
    });
    m_ticker.setInterval(250ms);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (m_progress.bytes != m_proxy->receivedBytes())
            report(m_progress.stage, m_progress.name);
    });
}

void Fetcher::start(const QJsonObject& request, const QString& workDir,
    const QStringList& readOnlyDirs, Callback<QJsonObject> done)
{
    m_request = request;
    m_spec = {.entry = u"fetch"_s,
        .readOnlyDirs = readOnlyDirs,
        .workspaceDir = workDir,
        .limits = fetcherLimits()};
    m_done = deferred(this, std::move(done));
    runRuntimeTask(m_runtime.python, m_runtime.pythonDir, {u"pip-settings"_s}, this,
        [this](const Result<QJsonObject>& settings) {
            if (m_outcome)
                return;
            const Result<> launched
                = settings.and_then([this](const QJsonObject& read) { return launch(read); });
            if (!launched)
                conclude(errorOf(launched));
        });
}

void Fetcher::cancel()
{
    conclude(
        tl::unexpected(Error{tr("Cancelled. Nothing was installed."), {}, Error::Kind::Cancelled}));
}

Result<> Fetcher::launch(const QJsonObject& settings)
{
    if (settings.contains(u"code"))
        return tl::unexpected(FetcherMessages::refusal(settings));
    Allowlist list;
    for (const QJsonValue index : settings[u"indexes"].toArray()) {
        if (const QUrl url(index.toString()); !list.admitIndex(url))
            return tl::unexpected(FetcherMessages::unusableIndex(url));
    }
    m_proxy = new AllowlistProxy(list, this);
    if (const QUrl chosen = UpstreamProxies::parse(settings[u"proxy"].toString());
        !chosen.isEmpty())
        m_proxy->setUpstream({chosen, chosen});
    connect(m_proxy, &AllowlistProxy::decided, this, &Fetcher::onConnection);

    // The login of the user's own proxy stays outside.
    QJsonObject index = settings;
    index.remove(u"proxy");
    m_request[u"type"] = u"fetch"_s;
    m_request[u"index"] = index;
    return m_proxy->listen().map([this](const QString& socket) {
        m_spec.proxySocket = socket;
        m_process.start(m_spec);
    });
}

void Fetcher::onStarted(const Protection& protection)
{
    if (!protection.hasProxy())
        return conclude(tl::unexpected(FetcherMessages::offline(protection)));
    m_process.markReady();
    m_process.beginStep();
    m_process.send(m_request);
    m_ticker.start();
    report(FetchProgress::Stage::LookingUp, {});
}

void Fetcher::onFrame(const QJsonObject& frame)
{
    using enum FetchProgress::Stage;
    const QString type = frame[u"type"].toString();
    // Once only: whatever comes later was sent after a download.
    if (type == u"links" && !std::exchange(m_knowsFileHosts, true)) {
        // One that is not admitted is refused, and reported, if pip turns out to need it.
        for (const QJsonValue origin : frame[u"origins"].toArray())
            m_proxy->allowlist().admitFileHost(QUrl(origin.toString()));
        m_process.send({{u"type"_s, u"admitted"_s}});
    } else if (type == u"progress") {
        report(frame[u"stage"] == u"unpacking"_s ? Unpacking : Downloading,
            shortened(frame[u"name"].toString().simplified(), 100));
    } else if (type == u"fetched") {
        conclude(frame);
    } else if (type == u"refused") {
        conclude(tl::unexpected(explainRefusal(frame)));
    }
}

void Fetcher::onConnection(const ConnectionAttempt& attempt)
{
    if (m_attempts.contains(attempt) || m_attempts.size() >= maxReportedAttempts)
        return;
    m_attempts.append(attempt);
    emit connectionDecided(attempt);
}

void Fetcher::report(FetchProgress::Stage stage, const QString& name)
{
    m_progress = {stage, name, m_proxy->receivedBytes()};
    emit progressed(m_progress);
}

Error Fetcher::explainRefusal(const QJsonObject& refusal) const
{
    // Pip sees only a failed request, and the proxy knows why it failed.
    const auto denied = std::ranges::find_if(m_attempts, &ConnectionAttempt::isDenied);
    if (denied != m_attempts.end())
        return FetcherMessages::denied(*denied);
    const auto silent = std::ranges::find(
        m_attempts, ConnectionAttempt::Verdict::Unreachable, &ConnectionAttempt::verdict);
    return silent == m_attempts.end() ? FetcherMessages::refusal(refusal)
                                      : FetcherMessages::unreachable(silent->to.text());
}

void Fetcher::conclude(const Result<QJsonObject>& outcome)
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

} // namespace assay
