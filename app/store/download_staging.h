#pragma once

#include "store/download.h"

namespace assay {

/// The folder that a fetcher fills. Destroying this removes it, on another thread.
class DownloadStaging {
    Q_DECLARE_TR_FUNCTIONS(DownloadStaging)

public:
    explicit DownloadStaging(QString dir);
    ~DownloadStaging();
    Q_DISABLE_COPY_MOVE(DownloadStaging)

    const QString& dir() const { return m_dir; }

    /// Measures what the fetcher left, and refuses all but plain files and folders within the
    /// limits. Slow: call it off the UI thread, once the sandbox is gone.
    static Result<Downloaded> inspect(
        const QString& dir, const DownloadRequest& request, const QString& commit);
    /// Gives the name that it got. Replaces nothing and follows no link.
    Result<QString> moveInto(const QString& workspaceDir, const DownloadRequest& request) const;

private:
    QString m_dir;
};

} // namespace assay
