#pragma once

#include "mcp/client_sandbox.h"

#include <list>

namespace assay::mcp {

struct ServerLimits {
    int runningSandboxes = 8;
    std::chrono::seconds idle{0}; ///< After which a client's sandbox is closed; 0 for never.
};

/// Answers the messages of any transport, and keeps a sandbox for each client.
class Server : public QObject {
    Q_OBJECT

public:
    Server(OpenProject& project, SandboxSetup setup, ServerLimits limits);

    /// `follow` gets the exchange of a request before anything happens to it.
    void receive(
        const Message& message, const Caller& caller, const std::function<void(Exchange&)>& follow);
    bool hasSandbox(const QString& key) const;
    /// Cancels the client's calls and ends its sandbox. Its conversation stays in the project.
    void closeSandbox(const QString& key);
    void cancelAll();
    /// No call is waiting, running or being stopped.
    bool isIdle() const;

signals:
    void sandboxClosed(const QString& key);
    void stepFinished(const assay::Step& step);
    void becameIdle();

private:
    struct Client {
        QString key;
        ClientSandbox* sandbox;
    };

    void dispatch(Exchange& exchange);
    void callTool(Exchange& exchange);
    /// The error is in the server's own words.
    Result<> enqueue(Exchange& exchange, const Tool& tool, QJsonObject arguments);
    Result<> makeRoomToRun(const QString& key);
    Result<> openSandbox(const QString& key, const QString& clientName);
    void cancel(const Caller& caller, const QJsonValue& id);
    void closeIdleSandboxes();

    OpenProject& m_project;
    SandboxSetup m_setup;
    ServerLimits m_limits;
    std::list<Client> m_clients; ///< The one that called last comes last.
    QStringList m_closedKeys; ///< The latest few.
    QTimer m_expiry;
};

} // namespace assay::mcp
