#pragma once

#include <QPointer>
#include <QWidget>

namespace assay {

class Button;
class Conversation;

/// Keeps the plan's progress and the background commands in sight once their cards have scrolled
/// away. Each button leads to the card.
class OngoingWork : public QWidget {
    Q_OBJECT

public:
    OngoingWork();

    void setConversation(Conversation* conversation);

signals:
    void rowWanted(int row);

private:
    void refresh();
    void showCommand();

    QPointer<Conversation> m_conversation;
    Button* m_plan;
    Button* m_commands;
};

} // namespace assay
