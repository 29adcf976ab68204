#pragma once

#include "execution/allowlist.h"
#include "execution/sandbox_process.h"

namespace assay {

/// Puts the fetcher's failures into words for the user.
class FetcherMessages {
    Q_DECLARE_TR_FUNCTIONS(FetcherMessages)

public:
    /// From a message's `code` and `args`.
    static Error refusal(const QJsonObject& message);
    static Error unusableIndex(const QUrl& url);
    static Error unreachable(const QString& where);
    static Error denied(const ConnectionAttempt& attempt);
    static Error offline(const Protection& protection);
    static Error limitReached(Limit limit);
    static Error ended(const SandboxEnd& end);

private:
    static std::optional<Error> aboutPackage(
        const QString& code, const QString& name, const QString& detail);
    static std::optional<Error> aboutIndex(
        const QString& code, const QString& name, const QString& detail);
};

} // namespace assay
