#pragma once

#include "agent/gate/client_results.h"
#include "agent/open_project.h"
#include "mcp/exchange.h"
#include "mcp/tools.h"
#include "report/export.h"

#include <deque>

namespace assay::mcp {

/// What each client's conversation starts with.
struct SandboxSetup {
    QString profileId;
    QString backendId;
    ChartDrawer draw;
};

struct ToolCall {
    QPointer<Exchange> exchange;
    const Tool* tool = nullptr;
    QJsonObject arguments;
    QString note; ///< To follow the result.

    bool isWanted() const { return exchange && !exchange->hasEnded(); }
};

/// One client's conversation. It does the client's calls in order, and answers each through the
/// gate.
class ClientSandbox : public QObject {
    Q_OBJECT

public:
    static Result<ClientSandbox*> open(OpenProject& project, const SandboxSetup& setup,
        const QString& clientName, QObject* parent);

    Result<> enqueue(const ToolCall& call);
    bool isBusy() const { return m_current.has_value() || !m_waiting.empty(); }
    /// Whether it has a process, or may be about to.
    bool isRunning() const;
    std::chrono::milliseconds idleTime() const;
    /// Ends the kernel and the background commands, unless it is busy.
    bool suspend();
    /// Cancels all calls, and deletes itself once they have stopped.
    void close();

signals:
    void stepFinished(const assay::Step& step);
    void becameIdle();

private:
    ClientSandbox(std::unique_ptr<Conversation> conversation, ChartDrawer draw, QObject* parent);

    void startNext();
    Result<> start(const Tool& tool, const QJsonObject& arguments);
    Result<> describe(const Tool& tool);
    Result<> callOwnTool(const Tool& tool, const QJsonObject& arguments);
    Result<> resetPersistent(const QJsonObject& arguments);
    Result<> importTable(const QJsonObject& arguments);
    Table withWantedName(const Table& table);
    void onImportEnded(const Result<Table>& imported, qint64 id);
    void stopCurrent();
    void onFinished(const std::optional<Error>& error);
    void addCharts(ClientResult& result);
    void deliver(const Result<ClientResult>& outcome);
    void endCurrent();

    std::unique_ptr<Conversation> m_conversation;
    ChartDrawer m_draw;
    std::deque<ToolCall> m_waiting;
    std::optional<ToolCall> m_current;
    Result<StepReport> m_report; ///< Of the current call, until its conversation has finished.
    qsizetype m_firstRow = 0; ///< Of the current call in the transcript.
    qint64 m_importId = 0;
    QString m_wantedName; ///< For the table of that import, if any.
    QElapsedTimer m_sinceLastWork;
};

} // namespace assay::mcp
