#pragma once

#include "agent/gate/history.h"
#include "agent/tool_calls.h"

#include <QPointer>

namespace assay {

/// Claude's work on one question: requests and tool calls in turn, until it is done or must stop.
/// Wherever it stops, the log gives a history that the API accepts.
class Turn : public QObject {
    Q_OBJECT

public:
    Turn(const Desk& desk, bool needsApproval, QObject* parent);

    /// The question, or the event that resumes it, is already in the journal.
    void start();
    void cancel();
    void retryNow();
    void decide(bool approved) { m_calls.decide(approved); }

signals:
    void activityChanged(const assay::Activity& activity);
    /// Once. The turn_ended event is the receiver's to write.
    void ended(const assay::TurnEnd& end);

private:
    void advance();
    void advanceFrom(const History& history);
    bool send(const Request& request);
    void onReply(const Reply& reply);
    void conclude(const Reply& reply);
    void onFailure(const ApiError& error);
    void onTooLong(const ApiError& error);
    void dropThinking(const ApiError& error);
    void compact();
    void onSummary(const Reply& reply);
    bool keep(const Reply& reply, bool withCalls);
    bool save(const QString& kind, const QJsonObject& data, const QString& searchText = {});
    QJsonObject billOf(const Reply& reply) const;
    bool saveBill(const Reply& reply);
    void auditSearches(const Reply& reply);
    void closeStream();
    void end(const TurnEnd& how);
    void fail(const ApiError& error);

    Desk m_desk;
    ToolCalls m_calls;
    ModelInfo m_model;
    QList<qint64> m_sentEventIds;
    QPointer<ReplyStream> m_stream;
    qsizetype m_recordLength = 0; ///< Of the summary request in flight; 0 for any other request.
    bool m_justCompacted = false;
    int m_thinkingDrops = 0;
    int m_pauses = 0;
    bool m_ended = false;
};

} // namespace assay
