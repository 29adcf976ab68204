#include "execution/download_fetcher.h"

#include "execution/download_address.h"
#include "execution/download_messages.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Python, and git with its helpers.
constexpr int cloneProcesses = 16;

/// The fetcher refuses at the request's limits. These, a little higher, hold if it does not.
Limits backstopFor(const DownloadRequest& request)
{
    constexpr qint64 blockBytes = 4096;
    const DownloadLimits& limits = request.limits;
    return {.seconds = double(limits.seconds),
        .memoryBytes = qint64(1) << 30,
        .processes = request.kind == DownloadRequest::Kind::Repository ? cloneProcesses : 1,
        .diskBytes = limits.bytes + (limits.files + 256) * blockBytes,
        .files = limits.files + 256};
}

} // namespace

DownloadFetcher::DownloadFetcher(Runtime runtime, DownloadRequest request, QObject* parent)
    : FetcherSandbox(std::move(runtime), parent)
    , m_request(std::move(request))
{
}

void DownloadFetcher::start(
    const Access& access, const QString& stagingDir, Callback<QJsonObject> done)
{
    const QFileInfo chosen(qEnvironmentVariable("SSL_CERT_FILE"));
    const QString authorities = chosen.isFile() ? chosen.canonicalFilePath() : QString();
    prepare({.readOnlyDirs = authorities.isEmpty() ? QStringList() : QStringList{authorities},
                .workspaceDir = stagingDir,
                .limits = backstopFor(m_request)},
        std::move(done));

    const QUrl& url = m_request.url;
    Allowlist list;
    if (access.isOwnHost)
        list.admitIndex(url);
    else
        list.admitFileHost(url);
    m_sendsToken = !access.token.isEmpty() && DownloadAddress::mayCarryToken(url);
    const DownloadLimits& limits = m_request.limits;
    const bool isClone = m_request.kind == DownloadRequest::Kind::Repository;
    launch({{u"type"_s, isClone ? u"clone"_s : u"download"_s}, {u"url"_s, m_request.address()},
               {u"branch"_s, m_request.branch}, {u"authorities"_s, authorities},
               {u"token"_s, m_sendsToken ? access.token : QString()},
               {u"max_bytes"_s, limits.bytes}, {u"max_files"_s, limits.files},
               {u"timeout"_s, limits.silentSeconds}, {u"depth"_s, limits.commits}},
        list,
        // Another proxy would take this computer for its own, and could read a token.
        DownloadAddress::isLoopback(url) ? std::optional(QUrl()) : std::nullopt);
}

void DownloadFetcher::cancel()
{
    conclude(tl::unexpected(DownloadMessages::cancelled()));
}

QString DownloadFetcher::contentIn(const QString& stagingDir)
{
    return stagingDir + u"/content"_s;
}

void DownloadFetcher::onProgress()
{
    emit progressed(receivedBytes());
}

Error DownloadFetcher::explainRefusal(const QJsonObject& refusal) const
{
    const auto attempt = failedAttempt();
    return attempt ? DownloadMessages::notConnected(*attempt)
                   : DownloadMessages::refusal(m_request, refusal, m_sendsToken);
}

Error DownloadFetcher::explainOffline(const Protection& protection) const
{
    return DownloadMessages::offline(protection);
}

Error DownloadFetcher::explainLimit(Limit limit) const
{
    return DownloadMessages::limitReached(m_request, limit);
}

Error DownloadFetcher::explainEnd(const SandboxEnd& end) const
{
    // Not its log, which could quote the token.
    return end.error;
}

} // namespace assay
