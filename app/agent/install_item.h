#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace assay {

/// Claude's request for packages, as a row of the transcript.
struct Install {
    enum class State { Queued, AwaitingApproval, Running, Installed, Declined, Failed, NotRun };

    State state = State::Queued;
    QString callId;
    QStringList names; ///< Exactly what approving it asks the index for.
    QString reason; ///< Claude's words.
    QString message; ///< What was installed, or why nothing was.

    static Install fromCall(const QJsonObject& call);
    bool isOpen() const { return state <= State::Running; }
    /// How it ended, for the user.
    QString summary() const;

    /// The `install` field of its tool_result event.
    QJsonObject outcomeJson() const;
    void readOutcome(const QJsonObject& json);

    Q_DECLARE_TR_FUNCTIONS(Install)
};

/// The strings of a call's `packages`, unchecked.
QStringList requestedPackages(const QJsonObject& call);

} // namespace assay
