#pragma once

#include "agent/gate/attached_view.h"
#include "agent/install_item.h"
#include "agent/step_record.h"
#include "agent/tools/plan.h"
#include "agent/tools/web_search.h"
#include "agent/turn_end.h"
#include "execution/kernel.h"

namespace assay {

/// A piece of code in the conversation, with its latest run.
struct Step {
    enum class State {
        Writing, ///< Claude is still sending it.
        Queued,
        AwaitingApproval,
        Running,
        Finished,
        NotRun,
        Interrupted, ///< It started, but no result was saved.
    };

    State state = State::Queued;
    qint64 id = 0; ///< Its step_started event; 0 until it starts.
    int number = 0; ///< From 1 along the branch, among those that started.
    QString callId; ///< Empty for the user's own code.
    QString title;
    QString language = QStringLiteral("python");
    StepRecord record; ///< Only the code until it has finished.
    qint64 revisionId = 0; ///< The event that holds the record.
    qint64 changedAt = 0; ///< The last rerun that changed its code or result; 0 for none.
    bool edited = false;
    bool builtIn = false; ///< Assay wrote it, as one of the first steps.
    QList<Output> liveOutputs; ///< While it runs.

    /// Shell or Node.js. It runs outside the kernel, leaves no variables, and is never replayed.
    bool isCommand() const { return language == u"shell" || language == u"node"; }
    StepRequest request() const
    {
        return {record.code, language, QStringLiteral("step %1").arg(number)};
    }
};

/// An addition to the notes, or a column's description, that Claude offers.
struct Proposal {
    QString table; ///< Empty for a project note.
    QString column;
    std::optional<bool> accepted;
};

/// One row of the transcript.
struct Item {
    enum class Kind {
        Question,
        Thinking,
        Answer,
        Step,
        Notice,
        Proposal,
        Install,
        TurnEnd,
        Action,
        Plan,
    };

    Kind kind = Kind::Notice;
    qint64 eventId = 0; ///< 0 while it streams.
    QString text;
    bool concludes = false; ///< An answer that is no mere remark between steps.
    bool stale = false; ///< A step before it, or a table that it read, has changed since.
    bool warns = false; ///< A notice that needs attention.
    Step step;
    Proposal proposal;
    TurnEnd end;
    AttachedView attachment; ///< Of a question.
    Install install;
    Action action;
    Plan plan;
    QList<WebPage> sources; ///< That an answer cites.

    bool isStreaming() const { return eventId == 0; }
};

} // namespace assay
