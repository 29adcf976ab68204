#include "agent/tool_calls.h"

#include "agent/event_kinds.h"
#include "agent/gate/disclosure.h"
#include "agent/gate/table_summary.h"
#include "agent/prompt.h"
#include "core/text.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int sameErrorLimit = 3;
constexpr qsizetype maxProposalLength = 1000;

} // namespace

ToolCalls::ToolCalls(const Desk& desk, bool needsApproval)
    : m_desk(desk)
    , m_needsApproval(needsApproval)
    , m_install(desk)
{
    connect(&m_install, &InstallCall::awaitingApproval, this, &ToolCalls::awaitingApproval);
    connect(&m_install, &InstallCall::started, this, &ToolCalls::installing);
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
    return m_stepRuns || m_install.cancel();
}

void ToolCalls::next()
{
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
    if (m_brokenInputs.contains(callId()))
        refuse(u"Nothing was run: the input is not valid JSON.\n"_s
            + withoutMiddle(m_brokenInputs[callId()], 2000));
    else if (name == tools::runPython)
        runPython();
    else if (name == tools::findColumns)
        lookUpColumns();
    else if (name == tools::proposeNote)
        proposeNote();
    else if (name == tools::installPackages)
        m_install.start(m_call);
    else
        refuse(u"There is no tool named %1."_s.arg(shortened(name, 128)));
}

void ToolCalls::runPython()
{
    const QString code = input(u"code").toString();
    if (code.trimmed().isEmpty())
        return refuse(u"Nothing was run: `code` must be a string of Python."_s);
    if (code.size() > maxMessageLength)
        return refuse(
            u"Nothing was run: a step may have at most %1 characters."_s.arg(maxMessageLength));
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
    const Step draft{.callId = callId(),
        .title = shortened(input(u"title").toString(), 200),
        .record = {.code = input(u"code").toString()}};
    m_desk.steps.runNew(draft, [this](const Result<StepResult>& result) { onStepDone(result); });
}

void ToolCalls::onStepDone(const Result<StepResult>& result)
{
    m_stepRuns = false;
    if (!result)
        return emit stopped({TurnEnd::Outcome::Failed, result.error().text()});
    if (m_cancelled)
        return emit stopped({TurnEnd::Outcome::Cancelled});
    if (m_desk.kernel.problem())
        return emit stopped({TurnEnd::Outcome::Failed, m_desk.kernel.problem()->text()});

    const StepError& error = result->error;
    if (result->status == StepResult::Status::Ok)
        noteOutcome({});
    else
        noteOutcome(
            result->message.isEmpty() ? error.name + u": "_s + error.message : result->message);
    next();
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
    data[u"call_id"] = callId();
    data[u"report"] = report.toJson();
    if (const auto saved = m_desk.journal.append(kinds::toolResult, data); !saved)
        return emit stopped({TurnEnd::Outcome::Failed, saved.error().text()});
    next();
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
