#include "agent/event_kinds.h"
#include "agent/gate/compaction.h"
#include "agent/open_project.h"
#include "agent/tools/background_commands.h"
#include "claude/usage.h"
#include "probe.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

void writeReply(const Desk& desk, const QString& text, const QJsonObject& call = {})
{
    QJsonArray content{QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, text}}};
    if (!call.isEmpty())
        content.append(call);
    const Usage usage = Usage::fromJson({{u"input_tokens"_s, 400}, {u"output_tokens"_s, 250}});
    must(desk.journal.append(kinds::reply,
        {{u"model"_s, u"claude-sonnet-5-5"_s}, {u"usage"_s, usage.toJson()}, {u"cost"_s, 0.005},
            {u"content"_s, content},
            {u"stop_reason"_s, call.isEmpty() ? u"end_turn"_s : u"tool_use"_s}},
        text));
}

void writeStep(const Desk& desk, const QJsonObject& turn)
{
    const Step step{.callId = u"toolu_long_%1"_s.arg(desk.journal.path().size()),
        .title = turn[u"title"].toString(),
        .record = {.code = turn[u"code"].toString()}};
    writeReply(desk, turn[u"remark"].toString(),
        {{u"type"_s, u"tool_use"_s}, {u"id"_s, step.callId}, {u"name"_s, u"run_python"_s},
            {u"input"_s, QJsonObject{{u"title"_s, step.title}, {u"code"_s, step.record.code}}}});
    QEventLoop loop;
    desk.steps.runNew(step, [&](const Result<StepResult>& result) {
        must(result);
        loop.quit();
    });
    loop.exec();
}

void writeTurn(const Desk& desk, const QJsonObject& turn)
{
    const QString question = turn[u"question"].toString();
    QJsonObject asked = desk.briefing();
    asked[u"text"] = question;
    must(desk.journal.append(kinds::question, asked, question));
    if (turn.contains(u"summary")) {
        must(desk.journal.append(kinds::context,
            contextAfter(
                desk.journal.path(), turn[u"summary"].toString(), maxMessageLength, false)));
    }
    if (turn.contains(u"code"))
        writeStep(desk, turn);
    writeReply(desk, turn[u"answer"].toString());
    must(desk.journal.append(kinds::turnEnded, TurnEnd{TurnEnd::Outcome::Done}.toJson()));
}

} // namespace

/// The steps really run and are saved by the product's own code. Only the requests are left out:
/// sending the history a thousand times would take many minutes.
QJsonObject writeLongConversation(const QJsonObject& job)
{
    Services services;
    const auto open = must(OpenProject::open(services, job[u"project"].toString()));
    Project& project = open->project();
    ConversationInfo info = must(project.conversations().create(Profile::standard().id));
    info.title = u"A year of orders"_s;
    must(project.conversations().update(info));
    const QString tablesDir = must(project.runDir(u"writer-tables"_s));
    must(open->tables().linkInto(tablesDir));

    Journal journal(project.events(), info.id);
    Transcript transcript(journal);
    KernelSession kernel(services.runtime,
        {Profile::standard(), tablesDir, must(project.conversations().workspaceDir(info.id))});
    const ResultShelf results(kernel.workspaceDir(), must(project.runDir(u"writer-results"_s)));
    StepRunner steps(journal, transcript, kernel, project.blobs(), results, open->tables());
    BackgroundCommands commands(kernel);
    const Desk desk{services, project, open->tables(), journal, transcript, kernel, steps,
        open->packages(), commands};
    must(journal.append(kinds::context, firstContext(false)));
    for (const QJsonValue turn : job[u"turns"].toArray())
        writeTurn(desk, turn.toObject());
    requireStepsWorked(transcript);

    QSet<QString> charts;
    for (const Item& item : transcript.items()) {
        for (const QJsonValue output : item.step.record.outputs)
            charts.insert(output[u"png"].toString());
    }
    charts.remove(QString());
    const auto messages = std::ranges::count_if(journal.path(), [](const Event& event) {
        return event.kind == kinds::question || event.kind == kinds::reply;
    });
    return {{u"messages"_s, static_cast<qint64>(messages)}, {u"charts"_s, charts.size()}};
}

} // namespace assay::bench
