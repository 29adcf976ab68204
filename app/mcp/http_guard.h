#pragma once

#include "claude/rate_limiter.h"

#include <QByteArray>

namespace assay::mcp {

class HttpConnection;

/// 256 random bits, in characters that are safe in a header.
QByteArray randomToken();

/// Decides from its head alone whether a request may reach the server.
class HttpGuard {
public:
    HttpGuard(const QByteArray& token, int requestsPerMinute);

    /// Answers every request but a POST or DELETE to /mcp that passes all checks.
    void screen(HttpConnection& connection);

private:
    bool hasToken(const HttpConnection& connection) const;

    QByteArray m_tokenHash;
    RateLimiter m_withToken;
    /// Apart, so that nobody without the token can use up what its holders are allowed.
    RateLimiter m_withoutToken;
};

} // namespace assay::mcp
