#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QUrl>

namespace assay {

struct DownloadLimits {
    qint64 bytes = qint64(1) << 30; ///< Of a file, or of a repository with its history.
    int files = 10'000; ///< With folders. Half of what a workspace may hold.
    int seconds = 15 * 60;
    int silentSeconds = 60;
    int commits = 100;
};

struct DownloadRequest {
    enum class Kind { File, Repository };

    Kind kind = Kind::File;
    QUrl url;
    QString name; ///< What it is called in the workspace.
    QString branch; ///< Or a tag. Empty for the repository's default.
    DownloadLimits limits;

    /// Checks the form of what a model proposed, as a pure function. An empty `name` is taken from
    /// the address. Whether the host may be reached is for AccessTokens::checkHost().
    static Result<DownloadRequest> parse(
        Kind kind, const QString& address, const QString& name, const QString& branch);

    /// The whole address as it will be requested, in ASCII, for approval.
    QString address() const;
    qint64 maxBytes() const { return limits.bytes; }

    Q_DECLARE_TR_FUNCTIONS(DownloadRequest)
};

} // namespace assay
