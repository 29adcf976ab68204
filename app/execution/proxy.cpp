#include "execution/proxy.h"

#include "execution/proxy_connection.h"

#include <QLocalServer>
#include <QLocalSocket>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Leaves room for the socket's name within the 104 bytes that macOS gives its path.
constexpr qsizetype maxSocketParentBytes = 60;

QString proxyVariable(const QByteArray& name)
{
    return qEnvironmentVariable(name.constData(), qEnvironmentVariable(name.toUpper().constData()));
}

} // namespace

UpstreamProxies UpstreamProxies::fromEnvironment()
{
    return {parse(proxyVariable("http_proxy")), parse(proxyVariable("https_proxy")),
        proxyVariable("no_proxy").toLower().remove(u' ').split(u',', Qt::SkipEmptyParts)};
}

QUrl UpstreamProxies::parse(const QString& text)
{
    return text.isEmpty() ? QUrl() : QUrl(text.contains(u"://") ? text : u"http://"_s + text);
}

QUrl UpstreamProxies::choose(const Destination& to, bool isTunnel) const
{
    const bool excepted = std::ranges::any_of(exceptions, [&](const QString& entry) {
        const QString name = entry.mid(entry.startsWith(u'.') ? 1 : 0);
        return name == u"*" || name == to.host || name == to.authority()
            || to.host.endsWith(u'.' + name);
    });
    if (excepted)
        return {};
    return isTunnel ? forHttps : forHttp;
}

AllowlistProxy::AllowlistProxy(Allowlist list, QObject* parent)
    : QObject(parent)
    , m_list(std::move(list))
    , m_server(new QLocalServer(this))
{
    connect(m_server, &QLocalServer::newConnection, this, &AllowlistProxy::acceptWaiting);
}

AllowlistProxy::~AllowlistProxy()
{
    // They refer to members, which go before QObject deletes its children.
    closeConnections();
    m_server->close();
}

void AllowlistProxy::closeConnections()
{
    qDeleteAll(findChildren<ProxyConnection*>(Qt::FindDirectChildrenOnly));
}

Result<QString> AllowlistProxy::listen()
{
    if (m_server->isListening())
        return m_server->fullServerName();
    const QString temporary = QFileInfo(QDir::tempPath()).canonicalFilePath();
    const bool fits = QFile::encodeName(temporary).size() <= maxSocketParentBytes;
    m_folder.emplace(
        (fits ? temporary : QFileInfo(u"/tmp"_s).canonicalFilePath()) + u"/assay-proxy-XXXXXX"_s);
    if (!m_folder->isValid() || !m_server->listen(m_folder->filePath(u"socket"_s))) {
        return failure(tr("The sandbox's proxy could not start: %1.")
                .arg(m_folder->isValid() ? m_server->errorString() : m_folder->errorString()));
    }
    return m_server->fullServerName();
}

void AllowlistProxy::acceptWaiting()
{
    while (QLocalSocket* client = m_server->nextPendingConnection()) {
        if (m_openConnections < maxConnections) {
            new ProxyConnection(*this, client);
            continue;
        }
        emit decided({{}, ConnectionAttempt::Verdict::TooMany});
        client->abort();
        client->deleteLater();
    }
}

} // namespace assay
