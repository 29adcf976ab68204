#include "execution/fetcher.h"

#include "core/text.h"
#include "execution/fetcher_messages.h"
#include "execution/proxy.h"
#include "execution/runtime_task.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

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
    : FetcherSandbox(runtime, parent)
    , m_runtime(std::move(runtime))
{
}

void Fetcher::start(const QJsonObject& request, const QString& workDir,
    const QStringList& readOnlyDirs, Callback<QJsonObject> done)
{
    prepare({.readOnlyDirs = readOnlyDirs, .workspaceDir = workDir, .limits = fetcherLimits()},
        std::move(done));
    runRuntimeTask(m_runtime.python, m_runtime.pythonDir, {u"pip-settings"_s}, this,
        [this, request](const Result<QJsonObject>& settings) {
            if (isConcluded())
                return;
            const Result<> launched = settings.and_then(
                [&](const QJsonObject& read) { return launchWith(request, read); });
            if (!launched)
                conclude(errorOf(launched));
        });
}

void Fetcher::cancel()
{
    conclude(
        tl::unexpected(Error{tr("Cancelled. Nothing was installed."), {}, Error::Kind::Cancelled}));
}

Result<> Fetcher::launchWith(QJsonObject request, const QJsonObject& settings)
{
    if (settings.contains(u"code"))
        return tl::unexpected(FetcherMessages::refusal(settings));
    Allowlist list;
    for (const QJsonValue index : settings[u"indexes"].toArray()) {
        if (const QUrl url(index.toString()); !list.admitIndex(url))
            return tl::unexpected(FetcherMessages::unusableIndex(url));
    }
    // The login of the user's own proxy stays outside.
    QJsonObject index = settings;
    const QUrl upstream = UpstreamProxies::parse(index.take(u"proxy").toString());
    request[u"type"] = u"fetch"_s;
    request[u"index"] = index;
    launch(request, list, upstream.isEmpty() ? std::nullopt : std::optional(upstream));
    return {};
}

void Fetcher::onFrame(const QJsonObject& frame)
{
    using enum FetchProgress::Stage;
    const QString type = frame[u"type"].toString();
    // Once only: whatever comes later was sent after a download.
    if (type == u"links" && !std::exchange(m_knowsFileHosts, true)) {
        // One that is not admitted is refused, and reported, if pip turns out to need it.
        for (const QJsonValue origin : frame[u"origins"].toArray())
            allowlist().admitFileHost(QUrl(origin.toString()));
        send({{u"type"_s, u"admitted"_s}});
    } else if (type == u"progress") {
        m_progress = {frame[u"stage"] == u"unpacking"_s ? Unpacking : Downloading,
            shortened(frame[u"name"].toString().simplified(), 100)};
        onProgress();
    }
}

void Fetcher::onProgress()
{
    m_progress.bytes = receivedBytes();
    emit progressed(m_progress);
}

Error Fetcher::explainRefusal(const QJsonObject& refusal) const
{
    const auto attempt = failedAttempt();
    if (!attempt)
        return FetcherMessages::refusal(refusal);
    return attempt->isDenied() ? FetcherMessages::denied(*attempt)
                               : FetcherMessages::unreachable(attempt->to.text());
}

Error Fetcher::explainOffline(const Protection& protection) const
{
    return FetcherMessages::offline(protection);
}

Error Fetcher::explainLimit(Limit limit) const
{
    return FetcherMessages::limitReached(limit);
}

Error Fetcher::explainEnd(const SandboxEnd& end) const
{
    return FetcherMessages::ended(end);
}

} // namespace assay
