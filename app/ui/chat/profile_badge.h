#pragma once

#include "agent/conversation.h"
#include "ui/widgets/pill.h"

#include <QPointer>

namespace assay {

/// Shows the protection that the conversation's sandbox reports, never the one merely asked for.
/// A click explains it and offers the other profiles.
class ProfileBadge : public Pill {
    Q_OBJECT

public:
    explicit ProfileBadge(const Services& services, QWidget* parent = nullptr);

    void setConversation(Conversation* conversation);

signals:
    void profileChosen(const assay::Profile& profile);

private:
    Profile profile() const;
    std::optional<Error> problem() const;
    QWidget* makeExplanation() const;
    void refresh();
    void explain();

    const Services& m_services;
    QPointer<Conversation> m_conversation;
};

} // namespace assay
