#include "mcp/http_guard.h"

#include "core/hashing.h"
#include "mcp/http_connection.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>
#include <openssl/crypto.h>

using namespace Qt::StringLiterals;

namespace assay::mcp {
namespace {

/// A page from elsewhere can reach loopback through a name of its own, and then sends that name.
bool namesLoopback(const HttpRequest& request)
{
    static const QString host = uR"((localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?\z)"_s;
    static const QRegularExpression ownHost(u"(?i)\\A"_s + host);
    static const QRegularExpression ownOrigin(u"(?i)\\Ahttps?://"_s + host);
    return ownHost.match(QString::fromLatin1(request.header("host"))).hasMatch()
        && (!request.headers.contains("origin")
            || ownOrigin.match(QString::fromLatin1(request.header("origin"))).hasMatch());
}

void refuseMethod(HttpConnection& connection, const QByteArray& allowed)
{
    connection.addHeader("Allow", allowed);
    connection.refuse(HttpStatus::MethodNotAllowed, u"Use %1."_s.arg(QLatin1StringView(allowed)));
}

} // namespace

QByteArray randomToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

HttpGuard::HttpGuard(const QByteArray& token, int requestsPerMinute)
    : m_tokenHash(sha256(token).toLatin1())
{
    m_withToken.setRequestsPerMinute(requestsPerMinute);
    m_withoutToken.setRequestsPerMinute(requestsPerMinute);
}

void HttpGuard::screen(HttpConnection& connection)
{
    const HttpRequest& request = connection.request();
    if (!namesLoopback(request))
        return connection.refuse(HttpStatus::Forbidden, u"Host and Origin must be loopback."_s);
    const bool isAuthorized = hasToken(connection);
    RateLimiter& limiter = isAuthorized ? m_withToken : m_withoutToken;
    if (const int waitMs = limiter.acquire(RateLimiter::Clock::now()); waitMs > 0) {
        connection.addHeader("Retry-After", QByteArray::number((waitMs + 999) / 1000));
        return connection.refuse(HttpStatus::TooManyRequests, u"Too many requests a minute."_s);
    }
    if (request.path == "/health") {
        return request.method == "GET" ? connection.respond(HttpStatus::Ok, R"({"status":"ok"})")
                                       : refuseMethod(connection, "GET");
    }
    if (request.path != "/mcp")
        return connection.refuse(HttpStatus::NotFound, u"The endpoint is /mcp."_s);
    if (!isAuthorized) {
        connection.addHeader("WWW-Authenticate", R"(Bearer realm="assay")");
        return connection.refuse(
            HttpStatus::Unauthorized, u"The bearer token is missing or wrong."_s);
    }
    if (request.method == "DELETE")
        return;
    if (request.method != "POST")
        return refuseMethod(connection, "POST, DELETE");
    if (request.header("content-type").split(';').first().trimmed().toLower() != "application/json")
        connection.refuse(HttpStatus::UnsupportedMediaType, u"Send application/json."_s);
}

bool HttpGuard::hasToken(const HttpConnection& connection) const
{
    const QByteArray scheme = "bearer ";
    const QByteArray given = connection.request().header("authorization");
    // Hashes are equally long, so the time taken tells nothing of the token, not even its length.
    const QByteArray hash = sha256(given.mid(scheme.size()).trimmed()).toLatin1();
    return given.left(scheme.size()).toLower() == scheme
        && CRYPTO_memcmp(hash.constData(), m_tokenHash.constData(), size_t(hash.size())) == 0;
}

} // namespace assay::mcp
