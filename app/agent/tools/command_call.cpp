#include "agent/gate/action_report.h"
#include "agent/tool_declarations.h"
#include "agent/tools/action_call.h"
#include "agent/tools/background_commands.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int longestWaitSeconds = 600;

/// Starts a background command, asks after one or stops one.
class CommandCall : public ActionCall {
    Q_DECLARE_TR_FUNCTIONS(CommandCall)

public:
    CommandCall(const Desk& desk, const Action& action)
        : ActionCall(desk, action)
    {
    }

private:
    bool starts() const { return m_action.tool == tools::runCommand; }
    qint64 commandId() const { return m_action.input[u"id"].toInteger(); }

    Result<> check() override
    {
        if (starts())
            return checkCode(m_action.input[u"command"], u"command"_s);
        if (!m_desk.commands.find(commandId()))
            return badInput(tr("There is no background command %1.").arg(commandId()));
        return {};
    }

    void perform() override
    {
        if (starts())
            return startCommand();
        const BackgroundCommand& command = *m_desk.commands.find(commandId());
        m_action.facts[u"subject"] = command.action.subject();
        present();
        if (!command.run)
            return report();
        connect(&m_desk.commands, &BackgroundCommands::ended, this,
            [this](const BackgroundCommand& ended) {
                if (ended.id == commandId())
                    report();
            });
        if (m_action.tool == tools::stopCommand)
            return m_desk.commands.stop(commandId());
        const int wait = std::clamp(m_action.input[u"wait_seconds"].toInt(), 0, longestWaitSeconds);
        QTimer::singleShot(std::chrono::seconds(wait), this, &CommandCall::report);
    }

    void interrupt() override { report(); }

    void startCommand()
    {
        const Result<> begun
            = m_desk.commands.start(m_startEventId, m_action, disclosureOf(m_desk).ownKey);
        if (!begun)
            return refuse(begun.error());
        m_action.state = Action::State::Started;
        m_desk.audit(AuditKind::Tool, auditedAction(m_desk, m_action, u"started"_s));
        answer({u"Started in the background, with the id %1."_s.arg(m_startEventId)});
    }

    void report()
    {
        if (m_action.state != Action::State::Running)
            return;
        const BackgroundCommand& command = *m_desk.commands.find(commandId());
        m_action.state = Action::State::Done;
        answerInBackground([result = command.result, stillRuns = command.run != nullptr,
                               disclosure = disclosureOf(m_desk)] {
            return reportCommand(result, stillRuns, disclosure);
        });
    }
};

} // namespace

ActionCall* makeCommandCall(const Desk& desk, const Action& action)
{
    return new CommandCall(desk, action);
}

} // namespace assay
