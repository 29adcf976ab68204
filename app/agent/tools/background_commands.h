#pragma once

#include "agent/tools/action.h"
#include "core/result.h"

#include <QObject>

#include <map>

namespace assay {

class KernelSession;
class ToolRun;

struct BackgroundCommand {
    qint64 id = 0;
    Action action; ///< Running, and then its outcome.
    StepResult result; ///< While it runs, only its output so far.
    ToolRun* run = nullptr; ///< Null once it has ended.
};

/// The commands of one conversation that run beside its other work, each in a sandbox of its own.
/// They are stopped when what a sandbox may reach changes, and end with the conversation.
class BackgroundCommands : public QObject {
    Q_OBJECT

public:
    static constexpr int mostAtOnce = 4;

    explicit BackgroundCommands(KernelSession& kernel);

    Result<> start(qint64 id, const Action& action, const QString& ownKey);
    /// Valid until the next signal. Null for one that was not started since the conversation
    /// opened.
    const BackgroundCommand* find(qint64 id) const;
    const BackgroundCommand* findCall(const QString& callId) const;
    int runningCount() const;

    /// Leads to ended(), unless it has ended.
    void stop(qint64 id);
    /// Ends them at once, with no time to write more.
    void killAll();
    /// The same, and their output is gone.
    void forgetAll();

signals:
    void changed(const QString& callId);
    void ended(const assay::BackgroundCommand& command);
    /// In place of ended(), for one that forgetAll() cuts off.
    void forgotten(const assay::Action& action);

private:
    void conclude(BackgroundCommand& command, const StepResult& result);

    KernelSession& m_kernel;
    std::map<qint64, BackgroundCommand> m_commands;
};

} // namespace assay
