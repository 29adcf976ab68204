// The part of Conversation that serves tools outside a turn: an outside client's calls, and the
// commands that run in the background.

#include "agent/conversation.h"
#include "agent/event_kinds.h"
#include "agent/tool_calls.h"

#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {

void Conversation::followCommands()
{
    connect(&m_commands, &BackgroundCommands::ended, this, [this](const BackgroundCommand& ended) {
        auditTool(m_desk, ended.action, ended.result);
        // Without it the card reads "Interrupted" once the conversation is opened again.
        m_journal.append(kinds::commandEnded,
            {{u"id"_s, ended.id}, {u"call_id"_s, ended.action.callId},
                {u"action"_s, ended.action.outcomeJson()}});
    });
    connect(&m_commands, &BackgroundCommands::forgotten, this, [this](const Action& action) {
        auditTool(m_desk, action, {.status = StepResult::Status::Cancelled});
    });
    connect(&m_journal, &Journal::appended, this, [this](const Event& event) {
        if (event.data[u"action"][u"file_count"].toInt() > 0)
            emit filesChanged();
    });
}

Result<> Conversation::callTool(
    const QString& name, const QJsonObject& input, Callback<StepReport> done)
{
    const QJsonObject call{{u"type"_s, u"tool_use"_s}, {u"name"_s, name}, {u"input"_s, input},
        {u"id"_s, u"client_"_s + QUuid::createUuid().toString(QUuid::Id128)}};
    return checkIdle().map([&] {
        m_clientCallDone = std::move(done);
        whenTablesAreRead([this, call] { startClientCall(call); });
    });
}

void Conversation::startClientCall(const QJsonObject& call)
{
    m_clientCall = new ToolCalls(m_desk, false);
    const QString callId = call[u"id"].toString();
    connect(
        m_clientCall, &ToolCalls::answered, this, [this, callId] { endClientCall(callId, {}); });
    connect(m_clientCall, &ToolCalls::stopped, this,
        [this, callId](const TurnEnd& end) { endClientCall(callId, end); });
    m_clientCall->run({.content = {call}});
}

void Conversation::endClientCall(const QString& callId, const TurnEnd& end)
{
    std::exchange(m_clientCall, nullptr)->deleteLater();
    m_transcript.settleSteps();
    const QList<Event>& path = m_journal.path();
    const auto answer = std::ranges::find_if(path.rbegin(), path.rend(), [&](const Event& event) {
        return event.data[u"call_id"] == callId && event.data.contains(u"report");
    });
    if (answer == path.rend()) {
        const bool cancelled = end.outcome == TurnEnd::Outcome::Cancelled;
        return finish(tl::unexpected(
            Error{end.message(), {}, cancelled ? Error::Kind::Cancelled : Error::Kind::Failed}));
    }
    const StepReport report = StepReport::fromJson(answer->data[u"report"].toObject());
    std::exchange(m_clientCallDone, {})(report);
    finish({});
}

} // namespace assay
