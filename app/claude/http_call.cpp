#include "claude/http_call.h"

#include "claude/witness.h"
#include "core/background.h"
#include "core/text.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype maxErrorBytes = 65'536;
constexpr qsizetype shortestHiddenKey = 8;

/// The API rejects half a surrogate pair. Qt writes whole pairs as UTF-8 and only halves as \uDxxx.
QByteArray encodedBody(const QJsonObject& body)
{
    QByteArray json = QJsonDocument(body).toJson(QJsonDocument::Compact);
    for (qsizetype i = json.indexOf('\\'); i >= 0; i = json.indexOf('\\', i + 2)) {
        if (json.at(i + 1) == 'u' && QChar::isSurrogate(json.mid(i + 2, 4).toUInt(nullptr, 16)))
            json.replace(i + 2, 4, "fffd");
    }
    return json;
}

/// Everything that can take long enough to stall a window.
std::pair<QByteArray, QNetworkProxy> prepareCall(const QUrl& url, const QJsonObject& body)
{
    // Loads OpenSSL and the system's certificates, which Qt does even for a plain request.
    static_cast<void>(QSslConfiguration::defaultConfiguration());
    const auto proxies = QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(url));
    return {body.isEmpty() ? QByteArray() : encodedBody(body),
        proxies.value(0, QNetworkProxy(QNetworkProxy::NoProxy))};
}

std::optional<int> requestedWaitMs(const QNetworkReply& reply)
{
    const QByteArray after = reply.rawHeader("retry-after");
    double wait = reply.rawHeader("retry-after-ms").toDouble();
    if (!(wait > 0))
        wait = after.toDouble() * 1000;
    if (!(wait > 0)) {
        const QDateTime date = QDateTime::fromString(
            QString::fromLatin1(after).replace("GMT"_L1, "+0000"_L1), Qt::RFC2822Date);
        wait = static_cast<double>(QDateTime::currentDateTimeUtc().msecsTo(date));
    }
    return wait > 0 ? std::optional(static_cast<int>(std::min(wait, 1e9))) : std::nullopt;
}

ApiError networkError(const QNetworkReply& reply)
{
    const QNetworkReply::NetworkError code = reply.error();
    ApiError error{ApiError::Kind::Network, reply.errorString()};
    if (code == QNetworkReply::SslHandshakeFailedError)
        error.kind = ApiError::Kind::Certificate;
    else if (code >= QNetworkReply::ProxyConnectionRefusedError
        && code <= QNetworkReply::UnknownProxyError)
        error.kind = ApiError::Kind::Proxy;
    error.retryable = error.kind != ApiError::Kind::Certificate
        && code != QNetworkReply::ProxyAuthenticationRequiredError;
    return error;
}

} // namespace

HttpCall::HttpCall(Transport& transport, QString path, QJsonObject body, const RetryPolicy& policy,
    QObject* parent)
    : QObject(parent)
    , m_transport(&transport)
    , m_connection(transport.connection)
    , m_dialect(transport.dialect)
    , m_path(std::move(path))
    , m_body(std::move(body))
    , m_policy(policy)
{
    m_silence.setSingleShot(true);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        ApiError error{ApiError::Kind::Network,
            tr("The server was silent for %1.").arg(formatSeconds(m_silence.interval() / 1000.0))};
        error.retryable = true;
        fail(error);
    });
    QTimer::singleShot(0, this, &HttpCall::begin);
}

HttpCall::~HttpCall()
{
    release();
}

ApiError HttpCall::annotated(ApiError error) const
{
    if (!m_requestId.isEmpty())
        error.requestId = m_requestId;
    // A local server's placeholder key, such as "x", is no secret and would garble the message.
    const QString key = QString::fromLatin1(m_connection.credential.secret);
    if (key.size() >= shortestHiddenKey) {
        error.message.replace(key, u"[key]"_s);
        error.requestId.replace(key, u"[key]"_s);
    }
    return error;
}

void HttpCall::begin()
{
    if (!m_transport)
        return;
    const auto request = apiRequest(m_connection, m_dialect, m_path);
    if (!request) {
        fail({ApiError::Kind::Configuration, request.error().message});
        return;
    }
    const int delayMs
        = m_body.isEmpty() ? 0 : m_transport->limiter.acquire(RateLimiter::Clock::now());
    if (delayMs > 0) {
        QTimer::singleShot(delayMs, Qt::PreciseTimer, this, &HttpCall::begin);
        emit throttled(delayMs);
        return;
    }
    inBackground(
        this, [url = request->url(), body = m_body] { return prepareCall(url, body); },
        [this, request](const auto& prepared) {
            sendOnceWitnessed(*request, prepared.first, prepared.second);
        });
}

void HttpCall::sendOnceWitnessed(
    const QNetworkRequest& request, const QByteArray& payload, const QNetworkProxy& proxy)
{
    if (!m_witness)
        return send(request, payload, proxy);
    m_witness->beforeSending({request.url(), headWithoutKey(request, payload.size()), payload},
        this, [=, this](const Result<>& witnessed) {
            if (witnessed)
                send(request, payload, proxy);
            else
                fail({ApiError::Kind::Unrecorded, witnessed.error().text()});
        });
}

void HttpCall::send(
    const QNetworkRequest& request, const QByteArray& payload, const QNetworkProxy& proxy)
{
    if (!m_transport)
        return;
    QNetworkAccessManager& network = m_transport->network();
    network.setProxy(proxy);
    m_errorBody.clear();
    m_reply = payload.isEmpty() ? network.get(request) : network.post(request, payload);
    m_silence.start(m_policy.connectMs);

    const auto alive = [this] { m_silence.start(m_policy.silenceMs); };
    connect(m_reply, &QNetworkReply::requestSent, this, alive);
    connect(m_reply, &QNetworkReply::uploadProgress, this, alive);
    connect(m_reply, &QNetworkReply::metaDataChanged, this, [this, alive] {
        m_requestId = QString::fromLatin1(m_reply->rawHeader("request-id"));
        if (m_witness)
            m_witness->onStatus(status());
        alive();
    });
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpCall::readBody);
    connect(m_reply, &QNetworkReply::finished, this, &HttpCall::finish);
}

void HttpCall::readBody()
{
    m_silence.start(m_policy.silenceMs);
    const QByteArray bytes = m_reply->readAll();
    if (status() / 100 != 2) {
        if (m_errorBody.append(bytes).size() > maxErrorBytes)
            fail(responseError());
        return;
    }
    const QByteArray type = m_reply->rawHeader("content-type").toLower();
    if (!m_body.isEmpty() && (type.contains("html") || type.contains("json"))) {
        fail({ApiError::Kind::BadResponse, tr("It is not a stream of events."), status()});
        return;
    }
    if (m_transport->connection == m_connection)
        m_transport->dialect = m_dialect;
    emit received(bytes);
}

void HttpCall::finish()
{
    if (status() >= 300) {
        m_errorBody += m_reply->readAll();
        if (const ApiError error = responseError(); !tryOlderDialect(error))
            fail(error.status == 401 ? m_bearerError.value_or(error) : error);
    } else if (m_reply->error() != QNetworkReply::NoError) {
        fail(networkError(*m_reply));
    } else {
        release();
        emit ended();
    }
}

void HttpCall::fail(const ApiError& error)
{
    release();
    emit failed(annotated(error));
}

bool HttpCall::tryOlderDialect(const ApiError& error)
{
    if (error.status == 401 && !m_dialect.keyHeader
        && m_connection.credential.kind == Credential::Kind::ApiKey) {
        m_dialect.keyHeader = true;
        m_bearerError = error;
    } else if (error.status == 400 && !m_dialect.oldVersion
        && (error.message.contains("anthropic-version"_L1, Qt::CaseInsensitive)
            || error.message.contains("2026-10-21"_L1))) {
        m_dialect.oldVersion = true;
    } else {
        return false;
    }
    release();
    QTimer::singleShot(0, this, &HttpCall::begin);
    return true;
}

ApiError HttpCall::responseError() const
{
    QByteArray body = m_errorBody;
    // Before the message is shortened, which could leave a part of the key.
    if (m_connection.credential.secret.size() >= shortestHiddenKey)
        body.replace(m_connection.credential.secret, "[key]");
    ApiError error = ApiError::fromResponse(status(), body);
    error.retryAfterMs = requestedWaitMs(*m_reply);
    const QByteArray advice = m_reply->rawHeader("x-should-retry");
    if (error.kind != ApiError::Kind::SpendLimit && (advice == "true" || advice == "false"))
        error.retryable = advice == "true";
    return error;
}

int HttpCall::status() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void HttpCall::release()
{
    m_silence.stop();
    if (QNetworkReply* reply = std::exchange(m_reply, nullptr)) {
        reply->disconnect(this);
        // Not at once: the reply may be in the middle of emitting a signal.
        QTimer::singleShot(0, reply, [reply] {
            reply->abort();
            reply->deleteLater();
        });
    }
}

} // namespace assay
