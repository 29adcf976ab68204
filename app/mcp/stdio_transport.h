#pragma once

#include "mcp/exchange.h"

#include <QSocketNotifier>

namespace assay::mcp {

class Server;

/// Serves one client, a message on each line. From here on, whatever else this process or its
/// children print goes to standard error.
class StdioTransport : public QObject {
    Q_OBJECT

public:
    explicit StdioTransport(Server& server);
    ~StdioTransport() override;

    bool hasUnsentOutput() const { return !m_output.isEmpty(); }

signals:
    /// The client has closed its end of either stream.
    void closed();
    void outputSent();

private:
    void read();
    void addToLine(const QByteArray& piece);
    void endLine();
    void receive(const Message& message);
    void send(const QByteArray& message);
    void write();
    void close();
    void watchStreams();

    Server& m_server;
    QSocketNotifier m_readable;
    QSocketNotifier m_writable;
    QByteArray m_line;
    QByteArray m_output;
    std::optional<QString> m_handshakeName; ///< Set by `initialize`.
    bool m_lineIsTooLong = false;
    bool m_isClosed = false;
};

} // namespace assay::mcp
