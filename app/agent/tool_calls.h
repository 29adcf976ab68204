#pragma once

#include "agent/desk.h"
#include "agent/gate/step_report.h"
#include "agent/install_call.h"

namespace assay {

/// Answers the tool calls of a turn's replies, one after another.
class ToolCalls : public QObject {
    Q_OBJECT

public:
    ToolCalls(const Desk& desk, bool needsApproval);

    /// Leads to answered() or stopped().
    void run(const Reply& reply);
    void decide(bool approved);
    /// True when a running step or install must end first, after which stopped() follows.
    bool cancel();

signals:
    void awaitingApproval();
    void installing();
    void answered();
    void stopped(const assay::TurnEnd& end);

private:
    void next();
    void runPython();
    void startStep();
    void onStepDone(const Result<StepResult>& result);
    void lookUpColumns();
    void proposeNote();
    void onInstallAnswered(const Install& install, const QString& report);
    /// `data` holds further fields of the event.
    void answer(const StepReport& report, QJsonObject data = {});
    void refuse(const QString& why);
    void noteOutcome(const QString& error);
    QJsonValue input(QStringView field) const { return m_call[u"input"][field]; }
    QString callId() const { return m_call[u"id"].toString(); }

    Desk m_desk;
    bool m_needsApproval;
    InstallCall m_install;
    QList<QJsonObject> m_waiting;
    QMap<QString, QString> m_brokenInputs;
    QJsonObject m_call;
    int m_callCount = 0;
    QString m_lastError;
    int m_errorRepeats = 0; ///< In how many replies running.
    bool m_errorIsFromThisReply = false;
    bool m_stepRuns = false;
    bool m_awaitsDecision = false;
    bool m_cancelled = false;
};

} // namespace assay
