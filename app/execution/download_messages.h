#pragma once

#include "execution/allowlist.h"
#include "execution/download_request.h"
#include "execution/protection.h"

namespace assay {

/// Puts a download's failures into words. Those of kind BadInput go to Claude too, so they hold
/// nothing from the server but a status or the address of a redirect.
class DownloadMessages {
    Q_DECLARE_TR_FUNCTIONS(DownloadMessages)

public:
    /// From a message's `code` and `args`.
    static Error refusal(
        const DownloadRequest& request, const QJsonObject& message, bool sentToken);
    static Error notConnected(const ConnectionAttempt& attempt);
    static Error offline(const Protection& protection);
    static Error limitReached(const DownloadRequest& request, Limit limit);
    static Error tooLarge(const DownloadRequest& request);
    static Error tooManyFiles(const DownloadRequest& request);
    static Error cancelled();

private:
    static std::optional<Error> aboutRequest(
        const DownloadRequest& request, const QString& code, const QString& detail, bool sentToken);
    static Error aboutStatus(const QString& host, int status, bool sentToken);
    static Error aboutRedirect(const DownloadRequest& request, const QString& location);
};

} // namespace assay
