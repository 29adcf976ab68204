#pragma once

#include "mcp/exchange.h"
#include "mcp/http_guard.h"

#include <QCoreApplication>

class QTcpServer;

namespace assay::mcp {

class Server;

/// Streamable HTTP on loopback. It tells clients apart by their session or, under the revision
/// that has none, by a cookie.
class HttpTransport : public QObject {
    Q_OBJECT

public:
    HttpTransport(Server& server, HttpGuard guard);

    /// With 0, on any free port. Gives the endpoint's address.
    Result<QString> listen(quint16 port);

private:
    void accept();
    void serve(HttpConnection& connection);
    /// These refuse the request if they give nothing.
    static std::optional<Caller> statelessCaller(
        HttpConnection& connection, const Message& message);
    std::optional<Caller> sessionCaller(HttpConnection& connection);
    Caller beginSession(HttpConnection& connection, const Message& message);
    void endSession(const QString& key);

    Server& m_server;
    HttpGuard m_guard;
    QTcpServer* m_listener;
    QList<Caller> m_sessions; ///< The one heard from last comes last.
};

} // namespace assay::mcp
