#pragma once

#include "core/result.h"
#include "execution/allowlist.h"

#include <QObject>
#include <QTemporaryDir>
#include <QUrl>

class QLocalServer;

namespace assay {

/// The proxies through which this computer reaches the internet, if it needs any.
struct UpstreamProxies {
    QUrl forHttp;
    QUrl forHttps;
    QStringList exceptions; ///< As in NO_PROXY.

    /// From HTTP_PROXY, HTTPS_PROXY and NO_PROXY, in either case.
    static UpstreamProxies fromEnvironment();
    /// Reads "host:port" or an http address.
    static QUrl parse(const QString& text);
    /// Empty for a direct connection.
    QUrl choose(const Destination& to, bool isTunnel) const;
};

/// A sandbox's only way out: an HTTP proxy on a private Unix socket, which admits just what its
/// list names. Destroying it ends its connections.
class AllowlistProxy : public QObject {
    Q_OBJECT

public:
    static constexpr int maxConnections = 16;
    static constexpr qint64 defaultSendBudget = 16 << 20;

    explicit AllowlistProxy(Allowlist list, QObject* parent = nullptr);
    ~AllowlistProxy() override;

    /// Gives the path for SandboxSpec::proxySocket.
    Result<QString> listen();

    Allowlist& allowlist() { return m_list; }
    void setUpstream(const UpstreamProxies& upstream) { m_upstream = upstream; }
    /// How much more the sandbox may send, over all its connections.
    void setSendBudget(qint64 bytes) { m_sendBudget = bytes; }
    void closeConnections();
    qint64 receivedBytes() const { return m_receivedBytes; }

signals:
    /// Before the sandbox learns of a refusal.
    void decided(const assay::ConnectionAttempt& attempt);

private:
    friend class ProxyConnection;
    void acceptWaiting();

    Allowlist m_list;
    UpstreamProxies m_upstream = UpstreamProxies::fromEnvironment();
    std::optional<QTemporaryDir> m_folder;
    QLocalServer* m_server;
    int m_openConnections = 0;
    qint64 m_sendBudget = defaultSendBudget;
    qint64 m_receivedBytes = 0;
};

} // namespace assay
