#pragma once

#include "agent/item.h"
#include "agent/journal.h"

namespace assay {

/// What the user sees of a journal's branch: rows derived from its events, then those of the reply
/// that is still streaming.
class Transcript : public QObject {
    Q_OBJECT

public:
    explicit Transcript(const Journal& journal);

    const QList<Item>& items() const { return m_items; }
    /// The last row that matches, or -1.
    int rowOfStep(qint64 stepId) const;
    int rowOfCall(const QString& callId) const;
    int rowOfAction(const QString& callId) const;
    /// The plan made since the last question, or -1.
    int rowOfPlan() const;
    /// Steps whose record is no later than this event ran in a kernel that has since died.
    qint64 variablesLostAt() const { return m_variablesLostAt; }
    /// The last reset of the workspace before that step was made, or 0. No rerun goes back past it.
    qint64 resetBefore(qint64 stepId) const;
    /// The step that ran last, whose variables are the session's; -1 if none has, or they are lost.
    int rowOfLatestRun() const;

    /// What the tables are now, to tell which steps read an earlier version.
    void setTableVersions(const QJsonObject& versions);

    /// Streaming rows are counted from 0. The reply's event replaces them.
    int addStreaming(Item item);
    void changeStreaming(int index, const std::function<void(Item&)>& change);
    void dropStreaming();

    /// For what is never stored: a step that waits or runs, and its output so far.
    void changeStep(int row, const std::function<void(Step&)>& change);
    void changeInstall(const QString& callId, const std::function<void(Install&)>& change);
    void changeAction(const QString& callId, const std::function<void(Action&)>& change);
    /// Nothing is running any more, whatever the events say.
    void settleSteps();

signals:
    void inserted(int row);
    void removed(int row);
    void changed(int row);
    void reset();

private:
    void rebuild();
    void apply(const Event& event);
    void applyNotice(const Event& event);
    void applyReply(const Event& event);
    void applyStepStarted(const Event& event);
    void applyStepRecord(const Event& event);
    void applyActionEvent(const Event& event);
    void applyToolResult(const Event& event);
    void applyPlan(const Event& event);
    void demoteAnswer();
    void applyDecision(const Event& event);
    void add(Item item);
    void markStale();
    int lastRow(const std::function<bool(const Item&)>& matches) const;

    const Journal& m_journal;
    QList<Item> m_items;
    int m_storedRows = 0;
    int m_settledRows = 0;
    int m_stepCount = 0;
    qint64 m_variablesLostAt = 0;
    QList<qint64> m_resets;
    Spending m_turnSpending;
    QJsonObject m_tableVersions;
};

} // namespace assay
