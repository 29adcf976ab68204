#pragma once

#include "agent/desk.h"
#include "agent/gate/step_report.h"

namespace assay {

/// Carries out one Action: checks it, waits for approval where that is needed, and gives its
/// outcome. No signal but awaitingApproval() and started() is emitted from within a call.
class ActionCall : public QObject {
    Q_OBJECT

public:
    static ActionCall* make(const Desk& desk, const Action& action, QObject* parent);

    /// Leads to answered() or failed(), unless cancel() ends the wait for a decision.
    void start(bool approvesChanges);
    /// Does nothing unless a decision is awaited.
    void decide(bool approved);
    /// True when the work must end first, after which answered() follows.
    bool cancel();

signals:
    void awaitingApproval();
    void started();
    void answered(const assay::Action& action, const assay::StepReport& report);
    /// No tool can work, so the turn must end.
    void failed(const assay::Error& error);

protected:
    ActionCall(const Desk& desk, Action action);

    /// Why it is not even offered to the user, in words for both them and Claude.
    virtual Result<> check() { return {}; }
    virtual bool needsApproval(bool approvesChanges) const;
    virtual void perform() = 0;
    virtual void interrupt() {}
    virtual void onDeclined() {}

    /// Shows the action as it now is.
    void present();
    void answer(const StepReport& report);
    /// Masking megabytes of output takes too long for this thread.
    void answerInBackground(const std::function<StepReport()>& makeReport);
    void refuse(const Error& error);
    void fail(const Error& error);

    Desk m_desk;
    Action m_action;
    qint64 m_startEventId = 0; ///< 0 for a call that only reads, and is Claude's.

private:
    void begin();
};

ActionCall* makeSandboxCall(const Desk& desk, const Action& action);
ActionCall* makeCommandCall(const Desk& desk, const Action& action);
ActionCall* makeDownloadCall(const Desk& desk, const Action& action);

/// The error is for Claude.
Result<> checkCode(const QJsonValue& code, const QString& field);

/// The audit log's entry for a tool. It holds no path, which could be a value of the data.
QJsonObject auditedAction(const Desk& desk, const Action& action, const QString& status);
/// Writes that entry for a tool that has ended in a sandbox.
void auditTool(const Desk& desk, const Action& action, const StepResult& result);

} // namespace assay
