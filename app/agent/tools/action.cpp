#include "agent/tools/action.h"

#include "agent/step_record.h"
#include "agent/tool_declarations.h"
#include "core/text.h"

#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype keptActionOutput = 12'000;

/// In the order of Action::State.
constexpr std::array actionStateNames{"queued"_L1, "awaiting_approval"_L1, "running"_L1, "done"_L1,
    "failed"_L1, "declined"_L1, "stopped"_L1, "started"_L1, "interrupted"_L1, "not_run"_L1};

struct ActionKind {
    QLatin1StringView tool;
    QString (*verb)();
    QLatin1StringView subject; ///< The field of the input.
    bool onlyReads = false;
};

constexpr std::array actionKinds{
    ActionKind{tools::readFile,
        [] { return QCoreApplication::translate("assay::Action", "Read file"); }, "path"_L1, true},
    ActionKind{tools::listFiles,
        [] { return QCoreApplication::translate("assay::Action", "List files"); }, "path"_L1, true},
    ActionKind{tools::globFiles,
        [] { return QCoreApplication::translate("assay::Action", "Find files"); }, "pattern"_L1,
        true},
    ActionKind{tools::grepFiles,
        [] { return QCoreApplication::translate("assay::Action", "Search files"); }, "pattern"_L1,
        true},
    ActionKind{tools::describeWorkspace,
        [] { return QCoreApplication::translate("assay::Action", "Inspect the sandbox"); }, {},
        true},
    ActionKind{tools::commandStatus,
        [] { return QCoreApplication::translate("assay::Action", "Check on a command"); }, {},
        true},
    ActionKind{tools::writeFile,
        [] { return QCoreApplication::translate("assay::Action", "Write file"); }, "path"_L1},
    ActionKind{tools::editFile,
        [] { return QCoreApplication::translate("assay::Action", "Edit file"); }, "path"_L1},
    ActionKind{tools::git, [] { return QCoreApplication::translate("assay::Action", "Git"); },
        "arguments"_L1},
    ActionKind{tools::runCommand,
        [] { return QCoreApplication::translate("assay::Action", "Background command"); },
        "command"_L1},
    ActionKind{tools::stopCommand,
        [] { return QCoreApplication::translate("assay::Action", "Stop a command"); }},
    ActionKind{tools::downloadFile,
        [] { return QCoreApplication::translate("assay::Action", "Download"); }, "url"_L1},
    ActionKind{tools::cloneRepository,
        [] { return QCoreApplication::translate("assay::Action", "Clone repository"); }, "url"_L1},
    ActionKind{tools::webSearch,
        [] { return QCoreApplication::translate("assay::Action", "Search the web"); }, "query"_L1},
};

ActionKind actionKindOf(const QString& tool)
{
    const auto found = std::ranges::find(actionKinds, tool, &ActionKind::tool);
    return found == actionKinds.end() ? ActionKind{{}, [] { return QString(); }} : *found;
}

} // namespace

std::optional<Action> Action::fromCall(const QJsonObject& call)
{
    const QString tool = call[u"name"].toString();
    const bool isServers = call[u"type"] == u"server_tool_use"_s;
    if (actionKindOf(tool).tool.isEmpty() || !stepLanguageOf(call).isEmpty()
        || isServers != (tool == tools::webSearch))
        return {};
    return Action{.state = isServers ? State::Running : State::Queued,
        .callId = call[u"id"].toString(),
        .tool = tool,
        .input = call[u"input"].toObject()};
}

bool Action::onlyReads() const
{
    return actionKindOf(tool).onlyReads;
}

bool Action::reachesOutside() const
{
    return tool == tools::downloadFile || tool == tools::cloneRepository;
}

QString Action::verb() const
{
    return actionKindOf(tool).verb();
}

QString Action::subject() const
{
    if (facts.contains(u"subject"))
        return boundedText(facts[u"subject"], 300).simplified();
    const QJsonValue value = input[actionKindOf(tool).subject];
    return shortened(value.toVariant().toStringList().join(u' '), 300).simplified();
}

QString Action::commandLine() const
{
    if (tool != tools::git)
        return input[u"command"].toString();
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./~^-]+\z)"_s);
    QStringList words = input[u"arguments"].toVariant().toStringList();
    if (const QString folder = input[u"path"].toString(); !folder.isEmpty())
        words = QStringList{u"-C"_s, folder} + words;
    for (QString& word : words) {
        if (!plain.match(word).hasMatch())
            word = u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
    }
    return u"git "_s + words.join(u' ');
}

QString Action::status() const
{
    switch (state) {
    case State::Queued:
        return tr("Waiting");
    case State::AwaitingApproval:
        return tr("Needs your approval");
    case State::Running:
        return facts.contains(u"bytes")
            ? tr("%1 so far").arg(formatBytes(facts[u"bytes"].toInteger()))
            : tr("Running…");
    case State::Done:
        return (u"✓ "_s + doneStatus()).trimmed();
    case State::Failed:
        return tr("Failed");
    case State::Declined:
        return tr("Declined");
    case State::Stopped:
        return tr("Stopped");
    case State::Started:
    case State::Interrupted:
        return tr("Interrupted");
    case State::NotRun:
        break;
    }
    return tr("Not run");
}

QString Action::doneStatus() const
{
    const int count = facts[u"count"].toInt();
    if (facts.contains(u"added"))
        return u"+%L1 −%L2"_s.arg(facts[u"added"].toInt()).arg(facts[u"removed"].toInt());
    if (tool == tools::readFile && facts[u"lines"].isDouble())
        return tr("%Ln line(s)", nullptr, facts[u"lines"].toInt());
    if (tool == tools::listFiles)
        return tr("%Ln item(s)", nullptr, count);
    if (tool == tools::globFiles || tool == tools::grepFiles)
        return tr("%Ln match(es)", nullptr, count);
    if (tool == tools::webSearch)
        return tr("%Ln page(s)", nullptr, int(facts[u"pages"].toArray().size()));
    if (reachesOutside())
        return formatBytes(facts[u"bytes"].toInteger());
    return tool == tools::runCommand ? formatSeconds(facts[u"seconds"].toDouble()) : QString();
}

void Action::takeOutcome(const StepResult& result)
{
    state = result.status == StepResult::Status::Ok ? State::Done : State::Failed;
    if (result.status == StepResult::Status::Cancelled)
        state = State::Stopped;
    output = withoutMiddle(printedBy(result), keptActionOutput);
    message = result.message.isEmpty() ? result.error.message : result.message;
    facts = result.facts;
    // A card would show these as the app's own words.
    for (const auto field : {"subject"_L1, "address"_L1, "terms"_L1})
        facts.remove(field);
    facts[u"seconds"] = result.seconds;
    files = result.files;
    fileCount = result.fileCount;
}

QJsonObject Action::outcomeJson() const
{
    return {{u"state"_s, stateName()}, {u"output"_s, output}, {u"message"_s, message},
        {u"facts"_s, facts}, {u"files"_s, saveFileChanges(files)}, {u"file_count"_s, fileCount}};
}

void Action::readOutcome(const QJsonObject& json)
{
    const auto named = std::ranges::find(actionStateNames, json[u"state"].toString());
    state
        = named == actionStateNames.end() ? State::NotRun : State(named - actionStateNames.begin());
    output = json[u"output"].toString();
    message = json[u"message"].toString();
    facts = json[u"facts"].toObject();
    files = loadFileChanges(json[u"files"].toArray());
    fileCount = json[u"file_count"].toInt();
}

QString Action::stateName() const
{
    return actionStateNames.at(size_t(state));
}

QString stepLanguageOf(const QJsonObject& call)
{
    const QString tool = call[u"name"].toString();
    if (tool == tools::runCommand && !call[u"input"][u"background"].toBool())
        return u"shell"_s;
    if (tool == tools::runNode)
        return u"node"_s;
    return tool == tools::runPython ? u"python"_s : QString();
}

QString codeFieldOf(const QString& language)
{
    return language == u"shell" ? u"command"_s : u"code"_s;
}

QString printedBy(const StepResult& result)
{
    QString text;
    for (const Output& output : result.outputs)
        text += output.text;
    return text;
}

} // namespace assay
