#pragma once

#include "execution/step_result.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace assay {

/// A call of a tool that is no step, as a row of the transcript. It is never run again.
struct Action {
    enum class State {
        Queued,
        AwaitingApproval,
        Running,
        Done,
        Failed,
        Declined,
        Stopped,
        Started, ///< In the background, and its end is not on record.
        Interrupted, ///< It began, but no outcome was saved.
        NotRun,
    };

    State state = State::Queued;
    QString callId;
    QString tool;
    QJsonObject input; ///< Unchecked.
    QString output; ///< Unmasked, for the user.
    QString message; ///< Why it failed, in the user's language.
    QJsonObject facts; ///< By tool, as in docs/storage.md.
    QList<FileChange> files;
    int fileCount = 0;

    /// Nothing for a call that is a step, or has a row of another kind.
    static std::optional<Action> fromCall(const QJsonObject& call);

    bool isOpen() const { return state <= State::Running; }
    /// It changes nothing, so it needs no approval and may run beside others of its kind.
    bool onlyReads() const;
    bool reachesOutside() const;
    bool isPersistent() const { return input[u"workspace"] == QStringLiteral("persistent"); }

    /// "Read", "Search files".
    QString verb() const;
    /// The path, pattern, address or command, on one line.
    QString subject() const;
    /// Of git or a background command, whole, as a shell would take it.
    QString commandLine() const;
    /// "12 lines", "Failed".
    QString status() const;

    void takeOutcome(const StepResult& result);
    /// The `action` field of its tool_result or command_ended event.
    QJsonObject outcomeJson() const;
    void readOutcome(const QJsonObject& json);
    QString stateName() const;

    Q_DECLARE_TR_FUNCTIONS(Action)

private:
    QString doneStatus() const;
};

/// "python", "shell" or "node" for a call that runs as a step; otherwise empty.
QString stepLanguageOf(const QJsonObject& call);
/// The field of its input that holds the code.
QString codeFieldOf(const QString& language);

/// All that a run printed, both streams in the order that it came.
QString printedBy(const StepResult& result);

} // namespace assay
