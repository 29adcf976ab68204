#include "agent/transcript.h"

#include "agent/event_kinds.h"
#include "agent/gate/disclosure.h"
#include "agent/reply_items.h"
#include "agent/staleness.h"
#include "execution/allowlist.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

bool waitsToRun(const Item& item)
{
    if (item.kind == Item::Kind::Action)
        return item.action.state == Action::State::Queued;
    return item.kind == Item::Kind::Step && item.step.state == Step::State::Queued;
}

} // namespace

Transcript::Transcript(const Journal& journal)
    : m_journal(journal)
{
    connect(&journal, &Journal::appended, this, [this](const Event& event) {
        apply(event);
        if (event.kind == kinds::stepRevised || event.kind == kinds::step
            || event.kind == kinds::turnEnded)
            markStale();
    });
    connect(&journal, &Journal::pathReplaced, this, &Transcript::rebuild);
}

int Transcript::rowOfStep(qint64 stepId) const
{
    return lastRow([&](const Item& item) { return stepId != 0 && item.step.id == stepId; });
}

qint64 Transcript::resetBefore(qint64 stepId) const
{
    const auto later = std::ranges::lower_bound(m_resets, stepId);
    return later == m_resets.begin() ? 0 : *std::prev(later);
}

int Transcript::rowOfCall(const QString& callId) const
{
    if (callId.isEmpty())
        return -1;
    return lastRow([&](const Item& item) { return item.step.callId == callId; });
}

int Transcript::rowOfAction(const QString& callId) const
{
    return lastRow([&](const Item& item) {
        return item.kind == Item::Kind::Action && item.action.callId == callId;
    });
}

int Transcript::rowOfPlan() const
{
    const int row = lastRow([](const Item& item) {
        return item.kind == Item::Kind::Plan || item.kind == Item::Kind::Question;
    });
    return row >= 0 && m_items[row].kind == Item::Kind::Plan ? row : -1;
}

int Transcript::rowOfLatestRun() const
{
    int latest = -1;
    qint64 latestRevision = m_variablesLostAt;
    for (int row = 0; row < m_storedRows; ++row) {
        const Step& step = m_items[row].step;
        if (step.revisionId > latestRevision && !step.record.profileId.isEmpty()
            && !step.isCommand()) {
            latest = row;
            latestRevision = step.revisionId;
        }
    }
    return latest;
}

int Transcript::lastRow(const std::function<bool(const Item&)>& matches) const
{
    int row = m_storedRows - 1;
    while (row >= 0 && !matches(m_items[row]))
        --row;
    return row;
}

void Transcript::setTableVersions(const QJsonObject& versions)
{
    m_tableVersions = versions;
    markStale();
}

int Transcript::addStreaming(Item item)
{
    m_items.append(std::move(item));
    const int row = static_cast<int>(m_items.size()) - 1;
    emit inserted(row);
    return row - m_storedRows;
}

void Transcript::changeStreaming(int index, const std::function<void(Item&)>& change)
{
    change(m_items[m_storedRows + index]);
    emit changed(m_storedRows + index);
}

void Transcript::dropStreaming()
{
    while (m_items.size() > m_storedRows) {
        m_items.removeLast();
        emit removed(static_cast<int>(m_items.size()));
    }
}

void Transcript::changeStep(int row, const std::function<void(Step&)>& change)
{
    if (row < 0)
        return;
    change(m_items[row].step);
    emit changed(row);
}

void Transcript::changeInstall(const QString& callId, const std::function<void(Install&)>& change)
{
    const int row = lastRow([&](const Item& item) {
        return item.kind == Item::Kind::Install && item.install.callId == callId
            && item.install.isOpen();
    });
    if (row < 0)
        return;
    change(m_items[row].install);
    emit changed(row);
}

void Transcript::changeAction(const QString& callId, const std::function<void(Action&)>& change)
{
    const int row = rowOfAction(callId);
    if (row < 0)
        return;
    change(m_items[row].action);
    emit changed(row);
}

void Transcript::settleSteps()
{
    using enum Step::State;
    for (int row = m_settledRows; row < m_storedRows; ++row) {
        const Step::State state = m_items[row].step.state;
        if (m_items[row].kind == Item::Kind::Install)
            changeInstall(m_items[row].install.callId,
                [](Install& open) { open.state = Install::State::NotRun; });
        if (Action& action = m_items[row].action;
            m_items[row].kind == Item::Kind::Action && action.isOpen()) {
            const bool began = action.state == Action::State::Running && !action.onlyReads();
            action.state = began ? Action::State::Interrupted : Action::State::NotRun;
            emit changed(row);
        }
        if (m_items[row].kind != Item::Kind::Step)
            continue;
        if (state == Running || state == Queued || state == AwaitingApproval)
            changeStep(
                row, [&](Step& step) { step.state = state == Running ? Interrupted : NotRun; });
    }
    m_settledRows = m_storedRows;
}

void Transcript::rebuild()
{
    {
        const QSignalBlocker quiet(this);
        m_items.clear();
        m_storedRows = m_settledRows = m_stepCount = 0;
        m_variablesLostAt = 0;
        m_resets.clear();
        for (const Event& event : m_journal.path())
            apply(event);
        settleSteps();
        markStale();
    }
    emit reset();
}

void Transcript::apply(const Event& event)
{
    const QString text = event.data[u"text"].toString();
    if (event.kind == kinds::question || event.kind == kinds::resumed)
        m_turnSpending = {};
    m_turnSpending.add(event);

    if (event.kind == kinds::question) {
        add({.kind = Item::Kind::Question,
            .eventId = event.id,
            .text = text,
            .attachment = AttachedView::fromJson(event.data[u"attachment"].toObject())});
    } else if (event.kind == kinds::reply) {
        applyReply(event);
    } else if (event.kind == kinds::stepStarted) {
        applyStepStarted(event);
    } else if (event.kind == kinds::step || event.kind == kinds::stepRevised) {
        applyStepRecord(event);
    } else if (event.kind == kinds::toolResult) {
        applyToolResult(event);
    } else if (event.kind == kinds::actionStarted || event.kind == kinds::commandEnded) {
        applyActionEvent(event);
    } else if (event.kind == kinds::planReminder) {
        demoteAnswer();
    } else if (event.kind == kinds::proposalDecided) {
        applyDecision(event);
    } else if (event.kind == kinds::turnEnded) {
        settleSteps();
        Item item{
            .kind = Item::Kind::TurnEnd, .eventId = event.id, .end = TurnEnd::fromJson(event.data)};
        item.end.spending = m_turnSpending;
        add(std::move(item));
    } else {
        applyNotice(event);
    }
}

void Transcript::applyNotice(const Event& event)
{
    if (event.kind == kinds::variablesLost) {
        m_variablesLostAt = event.id;
        add({.eventId = event.id, .text = event.data[u"text"].toString(), .warns = true});
    } else if (event.kind == kinds::workspaceReset) {
        m_resets.append(event.id);
        m_variablesLostAt = event.id;
        add({.eventId = event.id,
            .text
            = tr("The temporary workspace was reset. Its files and all variables are gone.")});
    } else if (event.kind == kinds::replayDiffered) {
        const QStringList steps = event.data[u"steps"].toVariant().toStringList();
        add({.eventId = event.id,
            .text = tr("Assay reran earlier steps to rebuild their variables, and these gave a "
                       "different result than is shown above: %1.")
                .arg(steps.join(u", ")),
            .warns = true});
    } else if (event.kind == kinds::context && event.data.contains(u"summary")) {
        add({.eventId = event.id,
            .text = tr("From here on Claude works from a summary of what came before.")});
    } else if (event.kind == kinds::privacyTightened) {
        if (event.data[u"hid_columns"].toBool())
            m_variablesLostAt = event.id;
        add({.eventId = event.id, .text = tighteningNotice(event)});
    } else if (event.kind == kinds::connectionDenied) {
        add({.eventId = event.id,
            .text = ConnectionAttempt::fromJson(event.data).describe(),
            .warns = true});
    }
}

void Transcript::applyReply(const Event& event)
{
    const QJsonArray content = event.data[u"content"].toArray();
    for (Item& item : itemsOfReply(content)) {
        item.eventId = event.id;
        item.concludes = item.concludes && event.data[u"stop_reason"] != u"pause_turn"_s;
        // Taking over the streamed row keeps its widget, and with it the reader's selection.
        if (m_storedRows < m_items.size() && m_items[m_storedRows].kind == item.kind) {
            m_items[m_storedRows] = item;
            emit changed(m_storedRows++);
        } else {
            add(item);
        }
    }
    dropStreaming();
    for (const QJsonValue block : content) {
        if (block[u"type"] == u"web_search_tool_result"_s) {
            changeAction(block[u"tool_use_id"].toString(),
                [&](Action& search) { readSearchResult(search, block.toObject()); });
        }
    }
}

void Transcript::applyActionEvent(const Event& event)
{
    const QJsonObject& data = event.data;
    const QString callId = data[u"call_id"].toString();
    if (event.kind == kinds::commandEnded) {
        changeAction(
            callId, [&](Action& action) { action.readOutcome(data[u"action"].toObject()); });
    } else if (data.contains(u"input")) {
        add({.kind = Item::Kind::Action,
            .eventId = event.id,
            .action = {Action::State::Running, callId, data[u"tool"].toString(),
                data[u"input"].toObject()}});
    } else {
        changeAction(callId, [](Action& action) { action.state = Action::State::Running; });
    }
}

void Transcript::applyPlan(const Event& event)
{
    const Plan plan = Plan::parse(event.data[u"plan"].toArray()).value_or(Plan());
    if (const int row = rowOfPlan(); row >= 0) {
        m_items[row].plan = plan;
        return emit changed(row);
    }
    // Above the calls of its own reply, which have yet to run.
    int row = m_storedRows;
    while (row > m_settledRows && waitsToRun(m_items[row - 1]))
        --row;
    m_items.insert(row, {.kind = Item::Kind::Plan, .eventId = event.id, .plan = plan});
    ++m_storedRows;
    emit inserted(row);
}

void Transcript::demoteAnswer()
{
    for (int row = m_settledRows; row < m_storedRows; ++row) {
        if (std::exchange(m_items[row].concludes, false))
            emit changed(row);
    }
}

void Transcript::applyStepStarted(const Event& event)
{
    const Step started{.state = Step::State::Running,
        .id = event.id,
        .number = ++m_stepCount,
        .callId = event.data[u"call_id"].toString(),
        .title = event.data[u"title"].toString(),
        .language = event.data[u"language"].toString(),
        .record = {.code = event.data[u"code"].toString()},
        .builtIn = event.data[u"built_in"].toBool()};
    if (const int row = rowOfCall(started.callId); row >= 0)
        changeStep(row, [&](Step& step) { step = started; });
    else
        add({.kind = Item::Kind::Step, .eventId = event.id, .step = started});
}

void Transcript::applyStepRecord(const Event& event)
{
    const StepRecord record = StepRecord::fromJson(event.data[u"record"].toObject());
    const bool isRerun = event.kind == kinds::stepRevised;
    // A rerun first rebuilds the variables of all the steps before it.
    const qint64 stepId = event.data[u"step"].toInteger();
    const int row = rowOfStep(stepId);
    const bool usedKernel = row < 0 || !m_items[row].step.isCommand();
    if (usedKernel && (record.result.variablesLost || isRerun))
        m_variablesLostAt = record.result.variablesLost ? event.id : resetBefore(stepId);
    changeStep(row, [&](Step& step) {
        if (event.data[u"changed"].toBool())
            step.changedAt = event.id;
        step.edited = step.edited || event.data[u"edited"].toBool();
        step.state = Step::State::Finished;
        step.record = record;
        step.revisionId = event.id;
        step.liveOutputs.clear();
    });
}

void Transcript::applyToolResult(const Event& event)
{
    changeStep(rowOfCall(event.data[u"call_id"].toString()), [](Step& step) {
        // Some compatible servers use a call's id again in a later reply.
        if (step.id == 0)
            step.state = Step::State::NotRun;
    });
    changeInstall(event.data[u"call_id"].toString(),
        [&](Install& install) { install.readOutcome(event.data[u"install"].toObject()); });
    changeAction(event.data[u"call_id"].toString(), [&](Action& action) {
        // A background command can end before the answer to its start is saved.
        if (action.isOpen() || action.state >= Action::State::Started)
            action.readOutcome(event.data[u"action"].toObject());
    });
    if (event.data.contains(u"plan"))
        applyPlan(event);
    if (const QJsonObject proposal = event.data[u"proposal"].toObject(); !proposal.isEmpty()) {
        add({.kind = Item::Kind::Proposal,
            .eventId = event.id,
            .text = proposal[u"text"].toString(),
            .proposal = {proposal[u"table"].toString(), proposal[u"column"].toString()}});
    }
}

void Transcript::applyDecision(const Event& event)
{
    const qint64 proposalId = event.data[u"proposal"].toInteger();
    const int row = lastRow([&](const Item& item) { return item.eventId == proposalId; });
    if (row < 0)
        return;
    m_items[row].proposal.accepted = event.data[u"accepted"].toBool();
    emit changed(row);
}

void Transcript::add(Item item)
{
    m_items.insert(m_storedRows, std::move(item));
    emit inserted(m_storedRows++);
}

void Transcript::markStale()
{
    const QList<bool> stale = staleRows(m_items, m_tableVersions);
    for (int row = 0; row < m_items.size(); ++row) {
        if (std::exchange(m_items[row].stale, stale[row]) != stale[row])
            emit changed(row);
    }
}

} // namespace assay
