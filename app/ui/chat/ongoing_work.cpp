#include "ui/chat/ongoing_work.h"

#include "agent/conversation.h"
#include "core/text.h"
#include "ui/chat/plan_row.h"
#include "ui/chat/row_parts.h"

using namespace Qt::StringLiterals;

namespace assay {

OngoingWork::OngoingWork()
{
    auto* line = bareLayout<QHBoxLayout>(theme::spaceXs, this);
    m_commands = addButton(*line, {}, "backgroundCommands", this, [this] { showCommand(); });
    m_commands->setGlyph(Icon::Terminal);
    m_plan = addButton(*line, {}, "planStatus", this,
        [this] { emit rowWanted(m_conversation->transcript().rowOfPlan()); });
    m_plan->setGlyph(Icon::Checklist);
    refresh();
}

void OngoingWork::setConversation(Conversation* conversation)
{
    if (m_conversation) {
        m_conversation->disconnect(this);
        m_conversation->journal().disconnect(this);
        m_conversation->commands().disconnect(this);
    }
    m_conversation = conversation;
    if (conversation) {
        connect(conversation, &Conversation::activityChanged, this, &OngoingWork::refresh);
        connect(&conversation->journal(), &Journal::appended, this, &OngoingWork::refresh);
        connect(
            &conversation->commands(), &BackgroundCommands::changed, this, &OngoingWork::refresh);
    }
    refresh();
}

void OngoingWork::refresh()
{
    const int running = m_conversation ? m_conversation->commands().runningCount() : 0;
    m_commands->setText(tr("%n in the background", nullptr, running));
    m_commands->setVisible(running > 0);

    const bool busy = m_conversation && m_conversation->isBusy();
    const int row = busy ? m_conversation->transcript().rowOfPlan() : -1;
    m_plan->setVisible(row >= 0);
    if (row < 0)
        return;
    const Plan& plan = m_conversation->transcript().items()[row].plan;
    QStringList parts{PlanView::progressOf(plan)};
    const auto current
        = std::ranges::find(plan.items, PlanItem::Status::InProgress, &PlanItem::status);
    if (current != plan.items.end())
        parts.append(shortened(current->text, 40));
    m_plan->setText(parts.join(u" · "_s));
    m_plan->setAccessibleName(tr("Show the plan: %1").arg(m_plan->text()));
}

void OngoingWork::showCommand()
{
    const QList<Item>& items = m_conversation->transcript().items();
    const auto found = std::ranges::find_if(items, [this](const Item& item) {
        const BackgroundCommand* command = m_conversation->commands().findCall(item.action.callId);
        return command && command->run;
    });
    if (found != items.end())
        emit rowWanted(int(found - items.begin()));
}

} // namespace assay
