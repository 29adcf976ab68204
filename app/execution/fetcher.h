#pragma once

#include "execution/allowlist.h"
#include "execution/sandbox_process.h"

#include <QTimer>

namespace assay {

class AllowlistProxy;

struct FetchProgress {
    enum class Stage { Preparing, LookingUp, Downloading, Unpacking };

    Stage stage = Stage::Preparing;
    QString name; ///< Of the package being downloaded.
    qint64 bytes = 0; ///< Received so far.

    QString describe() const;

    Q_DECLARE_TR_FUNCTIONS(FetchProgress)
};

/// One run of pip, in a sandbox that sees no data and reaches only the package index. Destroying
/// it ends the run; from one of its own signals or its callback, use deleteLater().
class Fetcher : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 maxDiskBytes = qint64(16) << 30;

    Fetcher(Runtime runtime, QObject* parent);

    /// `request` is as docs/packages.md describes. The packages are left in `workDir`/packages, and
    /// `done` gets the fetcher's last message once its sandbox is gone. BadInput means that the
    /// request itself cannot be met.
    void start(const QJsonObject& request, const QString& workDir, const QStringList& readOnlyDirs,
        Callback<QJsonObject> done);
    /// `done` follows.
    void cancel();

signals:
    void progressed(const assay::FetchProgress& progress);
    /// Once for each destination and verdict.
    void connectionDecided(const assay::ConnectionAttempt& attempt);

private:
    Result<> launch(const QJsonObject& settings);
    void onStarted(const Protection& protection);
    void onFrame(const QJsonObject& frame);
    void onConnection(const ConnectionAttempt& attempt);
    void report(FetchProgress::Stage stage, const QString& name);
    Error explainRefusal(const QJsonObject& refusal) const;
    void conclude(const Result<QJsonObject>& outcome);

    Runtime m_runtime;
    SandboxProcess m_process;
    AllowlistProxy* m_proxy = nullptr;
    QJsonObject m_request;
    SandboxSpec m_spec;
    bool m_knowsFileHosts = false;
    FetchProgress m_progress;
    QTimer m_ticker;
    QList<ConnectionAttempt> m_attempts;
    std::optional<Result<QJsonObject>> m_outcome;
    Callback<QJsonObject> m_done;
};

} // namespace assay
