#pragma once

#include "agent/item.h"
#include "store/conversation_store.h"

#include <QSet>

namespace assay {

class OpenProject;

/// One branch of a conversation as plain values, for use on any thread.
struct Branch {
    ConversationInfo info;
    /// One that is withheld has become a Notice with nothing but its ids.
    QList<Item> items;
    QSet<int> withheldRows;
    QStringList models;
    QString resultsDir;
    qint64 variablesLostAt = 0; ///< As in Transcript.

    /// Whether all variables went for good between these two events.
    bool restartsBetween(qint64 earlierId, qint64 laterId) const;

    /// The last row of the reply's answer, or the step's row; -1 when there is none.
    int rowOf(qint64 eventId) const;

    /// The branch in view or, if that lacks the event, the latest that has it. Whatever was asked,
    /// answered or run before `earliestEra` is withheld. No kernel starts.
    static Result<Branch> read(
        OpenProject& project, qint64 conversationId, qint64 eventId, int earliestEra);
};

} // namespace assay
