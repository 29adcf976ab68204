#include "agent/tools/background_commands.h"

#include "agent/kernel_session.h"
#include "execution/tool_run.h"

using namespace Qt::StringLiterals;

namespace assay {

BackgroundCommands::BackgroundCommands(KernelSession& kernel)
    : m_kernel(kernel)
{
    connect(&kernel, &KernelSession::grantsChanged, this, &BackgroundCommands::killAll);
}

Result<> BackgroundCommands::start(qint64 id, const Action& action, const QString& ownKey)
{
    if (runningCount() >= mostAtOnce)
        return badInput(tr("At most %1 commands can run in the background.").arg(mostAtOnce));
    return m_kernel.startTool({u"command"_s, action.input, true}, ownKey, this)
        .map([&](ToolRun* run) {
            BackgroundCommand* command = &(m_commands[id] = {id, action, {}, run});
            command->action.state = Action::State::Running;
            connect(run, &ToolRun::output, this, [this, command](const Output& output) {
                command->result.append(output);
                emit changed(command->action.callId);
            });
            connect(run, &ToolRun::finished, this,
                [this, command](const StepResult& result) { conclude(*command, result); });
            emit changed(action.callId);
        });
}

const BackgroundCommand* BackgroundCommands::find(qint64 id) const
{
    const auto found = m_commands.find(id);
    return found == m_commands.end() ? nullptr : &found->second;
}

const BackgroundCommand* BackgroundCommands::findCall(const QString& callId) const
{
    const auto found = std::ranges::find(m_commands.rbegin(), m_commands.rend(), callId,
        [](const auto& entry) { return entry.second.action.callId; });
    return found == m_commands.rend() ? nullptr : &found->second;
}

int BackgroundCommands::runningCount() const
{
    return int(std::ranges::count_if(
        m_commands, [](const auto& entry) { return entry.second.run != nullptr; }));
}

void BackgroundCommands::stop(qint64 id)
{
    if (const BackgroundCommand* command = find(id); command && command->run)
        command->run->interrupt();
}

void BackgroundCommands::killAll()
{
    for (auto& [id, command] : m_commands) {
        if (command.run)
            conclude(command,
                {.status = StepResult::Status::Cancelled, .outputs = command.result.outputs});
    }
}

void BackgroundCommands::forgetAll()
{
    for (const auto& [id, command] : std::exchange(m_commands, {})) {
        if (command.run)
            emit forgotten(command.action);
        delete command.run;
        emit changed(command.action.callId);
    }
}

void BackgroundCommands::conclude(BackgroundCommand& command, const StepResult& result)
{
    command.run->disconnect(this);
    std::exchange(command.run, nullptr)->deleteLater();
    command.result = result;
    command.action.takeOutcome(result);
    emit ended(command);
    emit changed(command.action.callId);
}

} // namespace assay
