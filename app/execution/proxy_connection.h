#pragma once

#include "execution/proxy.h"
#include "execution/proxy_request.h"

#include <QHostAddress>
#include <QTimer>

class QLocalSocket;
class QTcpSocket;

namespace assay {

/// One client of the proxy: its request is read, checked and dialled, and then bytes are relayed.
/// It deletes itself when either side is done.
class ProxyConnection : public QObject {
    Q_OBJECT

public:
    ProxyConnection(AllowlistProxy& proxy, QLocalSocket* client);
    ~ProxyConnection() override;

private:
    using Verdict = ConnectionAttempt::Verdict;
    enum class Stage { Request, Dialling, UpstreamAnswer, Hello, Relaying, Closing };

    void advance();
    void readRequest();
    void resolve();
    void dialFirstOf(QList<QHostAddress> addresses);
    void dialNext();
    void dial(const QString& host, quint16 port);
    void onDialled();
    void onServerError();
    void readUpstreamAnswer();
    void openTunnel();
    void checkHello();
    void startRelaying();
    void relay();
    void refuse(Verdict verdict);
    void close();

    AllowlistProxy& m_proxy;
    QLocalSocket* m_client;
    QTcpSocket* m_server = nullptr;
    Stage m_stage = Stage::Request;
    ProxyRequest m_request;
    Allowlist::Entry m_entry;
    QUrl m_upstream;
    QList<QHostAddress> m_untried;
    QTimer m_deadline;
};

} // namespace assay
