#pragma once

#include "execution/download_request.h"
#include "execution/fetcher_sandbox.h"

namespace assay {

/// One download or clone, in a sandbox that reaches the request's host and no other.
class DownloadFetcher : public FetcherSandbox {
    Q_OBJECT

public:
    /// What the user has saved about the host.
    struct Access {
        bool isOwnHost = false;
        QString token;
    };

    DownloadFetcher(Runtime runtime, DownloadRequest request, QObject* parent);

    /// `done` gets the fetcher's last message once its sandbox is gone.
    void start(const Access& access, const QString& stagingDir, Callback<QJsonObject> done);
    /// `done` follows.
    void cancel();

    /// Where the file or the repository is left.
    static QString contentIn(const QString& stagingDir);

signals:
    void progressed(qint64 bytes);

private:
    void onProgress() override;
    Error explainRefusal(const QJsonObject& refusal) const override;
    Error explainOffline(const Protection& protection) const override;
    Error explainLimit(Limit limit) const override;
    Error explainEnd(const SandboxEnd& end) const override;

    DownloadRequest m_request;
    bool m_sendsToken = false;
};

} // namespace assay
