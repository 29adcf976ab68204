#include "claude/transport.h"

#include "core/version.h"

#include <QNetworkAccessManager>

using namespace Qt::StringLiterals;

namespace assay {

QNetworkAccessManager& Transport::network()
{
    if (!m_network)
        m_network = new QNetworkAccessManager(this);
    return *m_network;
}

Result<QNetworkRequest> apiRequest(
    const Connection& connection, Dialect dialect, const QString& path)
{
    const auto base = parseBaseUrl(connection.baseUrl);
    if (!base)
        return errorOf(base);
    if (connection.credential.isEmpty())
        return badInput(Transport::tr("There is no API key."));
    const auto key = parseKey(QString::fromLatin1(connection.credential.secret));
    if (!key)
        return errorOf(key);

    QNetworkRequest request(QUrl(base->toString(QUrl::FullyEncoded) + path));
    if (!connection.workspaceId.trimmed().isEmpty()) {
        const auto workspace = parseKey(connection.workspaceId);
        if (!workspace)
            return badInput(Transport::tr("The workspace id holds a character that no id has."));
        request.setRawHeader("anthropic-workspace-id", workspace->secret);
    }
    if (dialect.keyHeader)
        request.setRawHeader("x-api-key", key->secret);
    else
        request.setRawHeader("authorization", "Bearer " + key->secret);
    if (key->secret.startsWith("sk-ant-oat"))
        request.setRawHeader("anthropic-beta", "oauth-2025-04-20");
    request.setRawHeader("anthropic-version", dialect.oldVersion ? "2023-06-01" : "2026-10-21");
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Assay/"_s + version());
    // Qt would add these three unseen, and tell the server the system's language.
    request.setRawHeader("accept-encoding", "identity");
    request.setRawHeader("accept-language", "*");
    request.setRawHeader("connection", "keep-alive");
    request.setAttribute(
        QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // With HTTP/1.1, aborting closes the connection, so the server is sure to stop generating.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    return request;
}

QString headWithoutKey(const QNetworkRequest& request, qsizetype bodyBytes)
{
    QStringList lines{u"POST "_s + request.url().toString(QUrl::FullyEncoded),
        u"host: "_s + request.url().authority(QUrl::FullyEncoded),
        u"content-length: %1"_s.arg(bodyBytes)};
    for (const QByteArray& header : request.rawHeaderList()) {
        const QByteArray name = header.toLower();
        QByteArray value = request.rawHeader(header);
        if (name == "authorization")
            value = "Bearer [key]";
        else if (name == "x-api-key")
            value = "[key]";
        lines.append(QString::fromLatin1(QByteArray(name + ": " + value)));
    }
    return lines.join(u'\n');
}

} // namespace assay
