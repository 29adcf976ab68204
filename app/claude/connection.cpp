#include "claude/connection.h"

#include "core/key_store.h"
#include "core/settings.h"

#include <QCoreApplication>
#include <QHostAddress>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString environmentOr(const char* variable, const QString& setting)
{
    const QString value = qEnvironmentVariable(variable).trimmed();
    return value.isEmpty() ? setting : value;
}

} // namespace

Connection Connection::resolve(const Settings& settings, const KeyStore& keys)
{
    return {environmentOr("ANTHROPIC_BASE_URL", settings.endpoint()), keys.credential(),
        settings.workspaceId()};
}

QString wantedModel(const Settings& settings)
{
    return environmentOr("ANTHROPIC_MODEL", settings.model());
}

Result<QUrl> parseBaseUrl(const QString& text)
{
    if (text.trimmed().isEmpty())
        return QUrl(u"https://api.anthropic.com"_s);
    QUrl url(text.trimmed(), QUrl::StrictMode);
    // The text is not quoted back: it may be a key that was pasted into the wrong field.
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != "https"_L1 && url.scheme() != "http"_L1)) {
        return badInput(QCoreApplication::translate(
            "Connection", "The endpoint is not an address that starts with https:// or http://."));
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return badInput(QCoreApplication::translate(
            "Connection", "The endpoint cannot hold a user name, a password, “?” or “#”."));
    }
    url = url.adjusted(QUrl::StripTrailingSlash);
    QString path = url.path(QUrl::FullyEncoded);
    for (const auto suffix : {"/"_L1, "/v1/messages"_L1, "/v1"_L1}) {
        if (path.endsWith(suffix))
            path.chop(suffix.size());
    }
    url.setPath(path, QUrl::StrictMode);
    return url;
}

QString endpointWarning(const QString& baseUrl)
{
    const auto url = parseBaseUrl(baseUrl);
    if (!url || url->scheme() == "https"_L1 || url->host() == "localhost"_L1
        || QHostAddress(url->host()).isLoopback())
        return {};
    return QCoreApplication::translate("Connection",
        "The key and your data travel to %1 unencrypted. Use https:// unless you trust the "
        "network.")
        .arg(url->host());
}

} // namespace assay
