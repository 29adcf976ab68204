#include "store/download.h"

#include "core/background.h"
#include "core/deferred.h"
#include "execution/download_fetcher.h"
#include "execution/download_messages.h"
#include "store/download_staging.h"
#include "store/project.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {

/// The context of all that a run waits for, so that nothing answers after its end.
struct Download::Run : QObject {
    DownloadRequest request;
    QString workspaceDir;
    Callback<Downloaded> done;
    std::optional<DownloadStaging> staging;
    /// After the staging folder, so that the sandbox is ending when that is removed.
    std::unique_ptr<DownloadFetcher> fetcher;
    bool isFetching = false;
    bool isCancelled = false;
    bool isFinished = false;
};

Download::Download(Runtime runtime, Project& project, AccessTokens& tokens, QObject* parent)
    : QObject(parent)
    , m_runtime(std::move(runtime))
    , m_project(project)
    , m_tokens(tokens)
{
}

Download::~Download() = default;

void Download::start(
    const DownloadRequest& request, const QString& workspaceDir, Callback<Downloaded> done)
{
    if (m_run) {
        return deferred(this, std::move(done))(
            failure(tr("Another download is running."), tr("Wait for it, or cancel it.")));
    }
    m_run = std::make_unique<Run>();
    m_run->request = request;
    m_run->workspaceDir = workspaceDir;
    m_run->done = std::move(done);
    const Result<> allowed
        = DownloadRequest::parse(request.kind, request.address(), request.name, request.branch)
              .and_then([this](DownloadRequest checked) {
                  checked.limits = m_run->request.limits;
                  m_run->request = checked;
                  return m_tokens.checkHost(checked.url);
              });
    if (!allowed)
        return finish(errorOf(allowed));
    m_tokens.readToken(m_run->request.url, m_run.get(), [this](const Result<QString>& token) {
        if (!token)
            finish(errorOf(token));
        else if (!m_run->isFinished)
            fetch(*token);
    });
}

void Download::cancel()
{
    if (!m_run)
        return;
    m_run->isCancelled = true;
    if (m_run->isFetching)
        m_run->fetcher->cancel();
    else
        finish(tl::unexpected(DownloadMessages::cancelled()));
}

void Download::fetch(const QString& token)
{
    const Result<QString> dir
        = m_project.runDir(u"download-"_s + QUuid::createUuid().toString(QUuid::Id128));
    if (!dir)
        return finish(errorOf(dir));
    m_run->staging.emplace(*dir);
    m_run->fetcher = std::make_unique<DownloadFetcher>(m_runtime, m_run->request, nullptr);
    DownloadFetcher* fetcher = m_run->fetcher.get();
    connect(fetcher, &DownloadFetcher::progressed, this, &Download::progressed);
    connect(fetcher, &DownloadFetcher::connectionDecided, this, &Download::connectionDecided);
    m_run->isFetching = true;
    fetcher->start({m_tokens.isOwnHost(m_run->request.url), token}, *dir,
        [this](const Result<QJsonObject>& fetched) {
            m_run->isFetching = false;
            if (m_run->isCancelled)
                finish(tl::unexpected(DownloadMessages::cancelled()));
            else if (fetched)
                inspect((*fetched)[u"commit"].toString());
            else
                finish(errorOf(fetched));
        });
}

void Download::inspect(const QString& commit)
{
    inBackground(
        m_run.get(),
        [dir = m_run->staging->dir(), request = m_run->request, commit] {
            return DownloadStaging::inspect(dir, request, commit);
        },
        [this](const Result<Downloaded>& found) {
            if (m_run->isFinished)
                return;
            finish(found.and_then([this](Downloaded whole) {
                return m_run->staging->moveInto(m_run->workspaceDir, m_run->request)
                    .map([&](const QString& name) {
                        whole.path = name;
                        return whole;
                    });
            }));
        });
}

void Download::finish(const Result<Downloaded>& outcome)
{
    if (std::exchange(m_run->isFinished, true))
        return;
    QTimer::singleShot(0, this, [this, outcome] {
        const Callback<Downloaded> done = std::move(m_run->done);
        m_run.reset();
        done(outcome);
    });
}

} // namespace assay
