#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace assay {

/// What a conversation is doing right now.
struct Activity {
    enum class Kind {
        Idle,
        WaitingForFiles,
        WaitingForClaude,
        Streaming,
        Retrying,
        Throttled,
        Summarising,
        AwaitingApproval,
        Replaying,
        Running,
    };

    Kind kind = Kind::Idle;
    int current = 0; ///< The attempt, or the step being replayed.
    int total = 0;
    QString cause;
    QDeadlineTimer countdown;

    /// For the user, as of this moment. Empty when the transcript itself shows the work.
    QString describe() const;

    Q_DECLARE_TR_FUNCTIONS(Activity)
};

} // namespace assay
