#include "agent/tools/action_call.h"

#include "agent/event_kinds.h"
#include "agent/gate/action_report.h"
#include "agent/tool_declarations.h"
#include "core/background.h"
#include "core/hashing.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {

ActionCall* ActionCall::make(const Desk& desk, const Action& action, QObject* parent)
{
    const QList commandTools{tools::runCommand, tools::commandStatus, tools::stopCommand};
    auto* maker = commandTools.contains(action.tool) ? makeCommandCall : makeSandboxCall;
    ActionCall* call = (action.reachesOutside() ? makeDownloadCall : maker)(desk, action);
    call->setParent(parent);
    return call;
}

ActionCall::ActionCall(const Desk& desk, Action action)
    : m_desk(desk)
    , m_action(std::move(action))
{
}

void ActionCall::start(bool approvesChanges)
{
    if (const Result<> possible = check(); !possible)
        return refuse(possible.error());
    if (!needsApproval(approvesChanges))
        return begin();
    m_action.state = Action::State::AwaitingApproval;
    present();
    emit awaitingApproval();
}

bool ActionCall::needsApproval(bool approvesChanges) const
{
    const bool isHarmless = m_action.onlyReads() && !disclosureOf(m_desk).schemaOnly;
    return approvesChanges && !isHarmless && m_action.tool != tools::stopCommand;
}

void ActionCall::decide(bool approved)
{
    if (m_action.state != Action::State::AwaitingApproval)
        return;
    if (approved)
        return begin();
    m_action.state = Action::State::Declined;
    onDeclined();
    answer(
        {u"The user declined this. Do not send it again; ask what they would prefer."_s, {}, true});
}

bool ActionCall::cancel()
{
    if (m_action.state == Action::State::AwaitingApproval) {
        m_action.state = Action::State::NotRun;
        return false;
    }
    if (m_action.state == Action::State::Running)
        interrupt();
    return true;
}

void ActionCall::begin()
{
    m_action.state = Action::State::Running;
    const bool hasRow = m_desk.transcript.rowOfAction(m_action.callId) >= 0;
    // After a crash, Claude must be told that it may have taken effect.
    if (!m_action.onlyReads() || !hasRow) {
        QJsonObject data{{u"call_id"_s, m_action.callId}, {u"tool"_s, m_action.tool}};
        if (!hasRow)
            data[u"input"] = m_action.input;
        const auto saved = m_desk.journal.append(kinds::actionStarted, data);
        if (!saved)
            return fail(saved.error());
        m_startEventId = *saved;
    }
    present();
    perform();
    emit started();
}

void ActionCall::present()
{
    m_desk.transcript.changeAction(m_action.callId, [this](Action& shown) { shown = m_action; });
}

void ActionCall::answer(const StepReport& report)
{
    QTimer::singleShot(0, this, [this, report] { emit answered(m_action, report); });
}

void ActionCall::answerInBackground(const std::function<StepReport()>& makeReport)
{
    inBackground(
        this, makeReport, [this](const StepReport& report) { emit answered(m_action, report); });
}

void ActionCall::refuse(const Error& error)
{
    const bool cancelled = error.kind == Error::Kind::Cancelled;
    m_action.state = cancelled ? Action::State::Stopped : Action::State::Failed;
    m_action.message = cancelled ? QString() : error.text();
    answer(reportRefusal(error, disclosureOf(m_desk)));
}

void ActionCall::fail(const Error& error)
{
    m_action.state = Action::State::NotRun;
    present();
    QTimer::singleShot(0, this, [this, error] { emit failed(error); });
}

Result<> checkCode(const QJsonValue& code, const QString& field)
{
    if (code.toString().trimmed().isEmpty())
        return badInput(u"Nothing was run: `%1` must be a string of code."_s.arg(field));
    if (code.toString().size() > maxMessageLength)
        return badInput(
            u"Nothing was run: a step may have at most %1 characters."_s.arg(maxMessageLength));
    return {};
}

QJsonObject auditedAction(const Desk& desk, const Action& action, const QString& status)
{
    return {{u"tool"_s, action.tool}, {u"status"_s, status},
        {u"workspace"_s, action.isPersistent() ? u"persistent"_s : u"temporary"_s},
        {u"input_sha256"_s, sha256(QJsonDocument(action.input).toJson(QJsonDocument::Compact))},
        {u"profile"_s, desk.kernel.profile().id}, {u"place"_s, desk.kernel.backend().id}};
}

void auditTool(const Desk& desk, const Action& action, const StepResult& result)
{
    QJsonObject entry = auditedAction(desk, action, result.statusName());
    entry[u"seconds"] = result.seconds;
    desk.audit(AuditKind::Tool, entry);
    if (result.limit != Limit::None)
        desk.auditLimit(result.limit, 0);
}

} // namespace assay
