#pragma once

#include "agent/desk.h"
#include "agent/gate/step_report.h"
#include "agent/install_call.h"
#include "agent/tools/action_call.h"

namespace assay {

/// Answers the tool calls of a turn's replies in order. Neighbours that only read run at once.
class ToolCalls : public QObject {
    Q_OBJECT

public:
    ToolCalls(const Desk& desk, bool needsApproval);

    /// Leads to answered() or stopped().
    void run(const Reply& reply);
    void decide(bool approved);
    /// True when running work must end first, after which stopped() follows.
    bool cancel();

signals:
    void awaitingApproval();
    void working();
    void answered();
    void stopped(const assay::TurnEnd& end);

private:
    void next();
    void runStep();
    void startStep();
    void onStepDone(const Result<StepResult>& result);
    void startActions(const Action& first);
    void onActionEnded(ActionCall* call);
    void updatePlan();
    void lookUpColumns();
    void proposeNote();
    void onInstallAnswered(const Install& install, const QString& report);
    /// `data` holds further fields of the event.
    void answer(const StepReport& report, QJsonObject data = {});
    void save(const QString& callId, const StepReport& report, QJsonObject data);
    void refuse(const QString& why);
    void noteOutcome(const QString& error);
    QJsonValue input(QStringView field) const { return m_call[u"input"][field]; }
    QString callId() const { return m_call[u"id"].toString(); }

    Desk m_desk;
    bool m_needsApproval;
    InstallCall m_install;
    QList<ActionCall*> m_actions;
    std::optional<Error> m_failure;
    QList<QJsonObject> m_waiting;
    QMap<QString, QString> m_brokenInputs;
    QJsonObject m_call;
    int m_callCount = 0;
    QString m_lastError;
    int m_errorRepeats = 0; ///< In how many replies running.
    bool m_errorIsFromThisReply = false;
    bool m_followsPlanUpdate = false;
    bool m_stepRuns = false;
    bool m_awaitsDecision = false;
    bool m_cancelled = false;
};

} // namespace assay
