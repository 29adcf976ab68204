#pragma once

#include "execution/fetcher_sandbox.h"

namespace assay {

struct FetchProgress {
    enum class Stage { Preparing, LookingUp, Downloading, Unpacking };

    Stage stage = Stage::Preparing;
    QString name; ///< Of the package being downloaded.
    qint64 bytes = 0; ///< Received so far.

    QString describe() const;

    Q_DECLARE_TR_FUNCTIONS(FetchProgress)
};

/// One run of pip, in a sandbox that sees no data and reaches only the package index.
class Fetcher : public FetcherSandbox {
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

private:
    Result<> launchWith(QJsonObject request, const QJsonObject& settings);
    void onFrame(const QJsonObject& frame) override;
    void onProgress() override;
    Error explainRefusal(const QJsonObject& refusal) const override;
    Error explainOffline(const Protection& protection) const override;
    Error explainLimit(Limit limit) const override;
    Error explainEnd(const SandboxEnd& end) const override;

    Runtime m_runtime;
    bool m_knowsFileHosts = false;
    FetchProgress m_progress{FetchProgress::Stage::LookingUp};
};

} // namespace assay
