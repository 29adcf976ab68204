#pragma once

#include "execution/allowlist.h"
#include "execution/download_request.h"
#include "execution/runtime.h"
#include "store/access_tokens.h"

namespace assay {

class DownloadFetcher;
class Project;

struct Downloaded {
    QString path; ///< Relative to the workspace. It has a number if the name was taken.
    qint64 bytes = 0; ///< With a repository's history.
    int files = 0; ///< Without it.
    QString sha256OrCommit;
};

/// Fetches a file or a repository into an empty staging folder, and moves it into a workspace once
/// it is whole. One at a time. Destroying it ends the run and removes the staging folder; from one
/// of its signals, use deleteLater().
class Download : public QObject {
    Q_OBJECT

public:
    Download(Runtime runtime, Project& project, AccessTokens& tokens, QObject* parent);
    ~Download() override;

    /// The user must have approved the request. An error of kind BadInput may be passed to Claude.
    void start(
        const DownloadRequest& request, const QString& workspaceDir, Callback<Downloaded> done);
    /// `done` follows, with an error of kind Cancelled unless the move was already made.
    void cancel();

signals:
    void progressed(qint64 bytes);
    /// Once for each destination and verdict.
    void connectionDecided(const assay::ConnectionAttempt& attempt);

private:
    struct Run;

    void fetch(const QString& token);
    void inspect(const QString& commit);
    void finish(const Result<Downloaded>& outcome);

    Runtime m_runtime;
    Project& m_project;
    AccessTokens& m_tokens;
    std::unique_ptr<Run> m_run;
};

} // namespace assay
