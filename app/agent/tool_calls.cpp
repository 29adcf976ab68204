#include "agent/tool_calls.h"

#include "agent/event_kinds.h"
#include "agent/gate/disclosure.h"
#include "agent/gate/table_summary.h"
#include "agent/tool_declarations.h"
#include "core/text.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int sameErrorLimit = 3;
constexpr qsizetype mostReadsAtOnce = 6;
constexpr qsizetype maxProposalLength = 1000;

} // namespace

ToolCalls::ToolCalls(const Desk& desk, bool needsApproval)
    : m_desk(desk)
    , m_needsApproval(needsApproval)
    , m_install(desk)
{
    connect(&m_install, &InstallCall::awaitingApproval, this, &ToolCalls::awaitingApproval);
    connect(&m_install, &InstallCall::started, this, &ToolCalls::working);
    connect(&m_install, &InstallCall::answered, this, &ToolCalls::onInstallAnswered);
}

void ToolCalls::run(const Reply& reply)
{
    m_brokenInputs = reply.brokenInputs;
    m_errorIsFromThisReply = false;
    for (const QJsonValue block : reply.content) {
        if (block[u"type"] == u"tool_use"_s)
            m_waiting.append(block.toObject());
    }
    next();
}

void ToolCalls::decide(bool approved)
{
    if (!m_actions.isEmpty())
        return m_actions.first()->decide(approved);
    if (!std::exchange(m_awaitsDecision, false))
        return m_install.decide(approved);
    if (approved)
        startStep();
    else
        answer(
            {u"The user declined to run this step. Do not send it again; ask what they would prefer."_s,
                {}, true});
}

bool ToolCalls::cancel()
{
    m_cancelled = true;
    m_awaitsDecision = false;
    if (m_stepRuns)
        m_desk.steps.interrupt();
    m_actions.removeIf([](ActionCall* call) { return !call->cancel(); });
    return m_stepRuns || !m_actions.isEmpty() || m_install.cancel();
}

void ToolCalls::next()
{
    if (m_failure)
        return emit stopped({TurnEnd::Outcome::Failed, m_failure->text()});
    if (m_cancelled)
        return emit stopped({TurnEnd::Outcome::Cancelled});
    if (m_errorRepeats >= sameErrorLimit)
        return emit stopped({TurnEnd::Outcome::RepeatedError, shortened(m_lastError, 200)});
    if (m_waiting.isEmpty()) {
        if (m_callCount >= m_desk.services.settings.stepCap())
            return emit stopped({TurnEnd::Outcome::StepCap, QString::number(m_callCount)});
        return emit answered();
    }

    m_call = m_waiting.takeFirst();
    ++m_callCount;
    const QString name = m_call[u"name"].toString();
    m_followsPlanUpdate = m_followsPlanUpdate && name == tools::updatePlan;
    if (m_brokenInputs.contains(callId()))
        refuse(u"Nothing was run: the input is not valid JSON.\n"_s
            + withoutMiddle(m_brokenInputs[callId()], 2000));
    else if (!stepLanguageOf(m_call).isEmpty())
        runStep();
    else if (const auto action = Action::fromCall(m_call))
        startActions(*action);
    else if (name == tools::updatePlan)
        updatePlan();
    else if (name == tools::findColumns)
        lookUpColumns();
    else if (name == tools::proposeNote)
        proposeNote();
    else if (name == tools::installPackages)
        m_install.start(m_call);
    else
        refuse(u"There is no tool named %1."_s.arg(shortened(name, 128)));
}

void ToolCalls::runStep()
{
    const QString field = codeFieldOf(stepLanguageOf(m_call));
    if (const Result<> valid = checkCode(input(field), field); !valid)
        return refuse(valid.error().message);
    if (!m_needsApproval)
        return startStep();
    m_awaitsDecision = true;
    m_desk.transcript.changeStep(m_desk.transcript.rowOfCall(callId()),
        [](Step& step) { step.state = Step::State::AwaitingApproval; });
    emit awaitingApproval();
}

void ToolCalls::startStep()
{
    m_stepRuns = true;
    const QString language = stepLanguageOf(m_call);
    const Step draft{.callId = callId(),
        .title = shortened(input(u"title").toString(), 200),
        .language = language,
        .record = {.code = input(codeFieldOf(language)).toString()}};
    m_desk.steps.runNew(draft, [this](const Result<StepResult>& result) { onStepDone(result); });
}

void ToolCalls::onStepDone(const Result<StepResult>& result)
{
    m_stepRuns = false;
    if (!result)
        return emit stopped({TurnEnd::Outcome::Failed, result.error().text()});
    if (m_cancelled)
        return emit stopped({TurnEnd::Outcome::Cancelled});
    // A command that reached its end had a sandbox of its own.
    if (m_desk.kernel.problem() && !result->exitCode)
        return emit stopped({TurnEnd::Outcome::Failed, m_desk.kernel.problem()->text()});

    const StepError& error = result->error;
    if (result->status == StepResult::Status::Ok)
        noteOutcome({});
    else if (result->exitCode) // Different commands fail with one status all the time.
        noteOutcome(input(codeFieldOf(stepLanguageOf(m_call))).toString());
    else
        noteOutcome(
            result->message.isEmpty() ? error.name + u": "_s + error.message : result->message);
    next();
}

void ToolCalls::startActions(const Action& first)
{
    QList<Action> batch{first};
    // In schema-only mode even a read's success tells something, so each counts and is approved.
    const bool batches = first.onlyReads() && !disclosureOf(m_desk).schemaOnly;
    while (batches && batch.size() < mostReadsAtOnce && !m_waiting.isEmpty()) {
        const auto following = Action::fromCall(m_waiting.first());
        if (!following || !following->onlyReads() || m_brokenInputs.contains(following->callId))
            break;
        m_waiting.removeFirst();
        batch.append(*following);
    }
    for (const Action& action : std::as_const(batch)) {
        ActionCall* call = ActionCall::make(m_desk, action, this);
        m_actions.append(call);
        connect(call, &ActionCall::awaitingApproval, this, &ToolCalls::awaitingApproval);
        connect(call, &ActionCall::started, this, &ToolCalls::working);
        connect(call, &ActionCall::answered, this,
            [this, call](const Action& ended, const StepReport& report) {
                noteOutcome(report.isError ? ended.subject() + u": "_s + ended.message : QString());
                save(ended.callId, report, {{u"action"_s, ended.outcomeJson()}});
                onActionEnded(call);
            });
        connect(call, &ActionCall::failed, this, [this, call, action](const Error& error) {
            Action unrun = action;
            unrun.state = Action::State::NotRun;
            save(action.callId, {u"This call was not run: no sandbox could start."_s, {}, true},
                {{u"action"_s, unrun.outcomeJson()}});
            m_failure = error;
            onActionEnded(call);
        });
        call->start(m_needsApproval);
        if (m_cancelled)
            break;
    }
}

void ToolCalls::onActionEnded(ActionCall* call)
{
    m_actions.removeOne(call);
    call->deleteLater();
    if (m_actions.isEmpty())
        next();
}

void ToolCalls::updatePlan()
{
    const auto plan = Plan::parse(input(u"items").toArray());
    if (!plan)
        return refuse(plan.error().message);
    // Keeping the checklist current must not use up the steps of a turn.
    if (!std::exchange(m_followsPlanUpdate, true))
        --m_callCount;
    answer(
        {plan->openItems().isEmpty()
                ? u"The plan is complete. Before you answer, hold each item against the output that shows it."_s
                : u"The user sees the plan."_s},
        {{u"plan"_s, plan->toJson()}});
}

void ToolCalls::lookUpColumns()
{
    QList<Table> tables = m_desk.tables.tables();
    if (const QString name = input(u"table").toString(); !name.isEmpty()) {
        tables.removeIf([&](const Table& table) { return table.name != name; });
        if (tables.isEmpty())
            return refuse(u"There is no table named %1."_s.arg(shortened(name, 200)));
    }
    answer({findColumns(
        tables, input(u"query").toString(), input(u"offset").toInteger(), disclosureOf(m_desk))});
}

void ToolCalls::proposeNote()
{
    const QString text = input(u"text").toString().trimmed();
    if (text.isEmpty() || text.size() > maxProposalLength)
        return refuse(u"`text` must have from 1 to %1 characters."_s.arg(maxProposalLength));
    QJsonObject proposal{{u"text"_s, text}};
    if (const QString column = input(u"column").toString(); !column.isEmpty()) {
        const auto table = m_desk.tables.table(input(u"table").toString());
        if (!table || table->hiddenColumns.contains(column)
            || std::ranges::find(table->columns, column, &Column::name) == table->columns.end())
            return refuse(u"`table` and `column` must name an existing column."_s);
        proposal[u"table"] = table->name;
        proposal[u"column"] = column;
    }
    answer(
        {u"The user has been offered the note, and will decide."_s}, {{u"proposal"_s, proposal}});
}

void ToolCalls::onInstallAnswered(const Install& install, const QString& report)
{
    const bool failed = install.state != Install::State::Installed;
    noteOutcome(failed ? install.summary() : QString());
    answer({report, {}, failed}, {{u"install"_s, install.outcomeJson()}});
}

void ToolCalls::answer(const StepReport& report, QJsonObject data)
{
    save(callId(), report, std::move(data));
    next();
}

void ToolCalls::save(const QString& callId, const StepReport& report, QJsonObject data)
{
    data[u"call_id"] = callId;
    data[u"report"] = report.toJson();
    if (const auto saved = m_desk.journal.append(kinds::toolResult, data); !saved)
        m_failure = saved.error();
}

void ToolCalls::refuse(const QString& why)
{
    noteOutcome(why.section(u'\n', 0, 0));
    answer({why, {}, true});
}

void ToolCalls::noteOutcome(const QString& error)
{
    // Claude has not yet seen what the earlier calls of this reply gave, so it repeats nothing.
    if (error != m_lastError)
        m_errorRepeats = error.isEmpty() ? 0 : 1;
    else if (!error.isEmpty() && !m_errorIsFromThisReply)
        ++m_errorRepeats;
    m_lastError = error;
    m_errorIsFromThisReply = true;
}

} // namespace assay
