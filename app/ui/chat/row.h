#pragma once

#include "agent/item.h"

#include <QWidget>

namespace assay {

class Conversation;

/// Where a row stands, which its item alone does not tell.
struct RowPlace {
    bool isLast = false;
    bool busy = false; ///< The conversation is at work, so nothing else can start.
    bool superseded = false; ///< One of Claude's steps that another follows in the same turn.
    std::optional<bool> expanded; ///< The user's own choice.
    int row = 0;
};

/// The widget for one item. It exists only while the item is in or near the viewport.
class Row : public QWidget {
    Q_OBJECT

public:
    explicit Row(Conversation& conversation)
        : m_conversation(conversation)
    {
    }

    /// Called often while a reply streams, so it must be cheap when little has changed.
    virtual void present(const Item& item, const RowPlace& place) = 0;
    /// A row with an open editor is kept when it scrolls away.
    virtual bool isEditing() const { return false; }
    /// What an open editor holds, if the user has changed it. It outlives a change of conversation.
    virtual QString unsentEdit() const { return {}; }
    virtual void resumeEditing(const QString& /*text*/) {}

signals:
    void expandedChanged(bool expanded);
    /// The user made the row taller or shorter, and wants to keep looking at it.
    void reshaped();
    void problem(const assay::Error& error);
    void settingsWanted();
    void stepWanted(qint64 stepId);
    /// The path is relative to its workspace.
    void fileWanted(bool persistent, const QString& path);

protected:
    /// Tells of a failure, and returns whether there was none.
    bool check(const Result<>& outcome)
    {
        if (!outcome)
            emit problem(outcome.error());
        return outcome.has_value();
    }

    Conversation& m_conversation;
};

} // namespace assay
