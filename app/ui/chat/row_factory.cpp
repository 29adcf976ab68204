#include "ui/chat/row_factory.h"

#include "ui/chat/action_row.h"
#include "ui/chat/answer_row.h"
#include "ui/chat/install_row.h"
#include "ui/chat/plan_row.h"
#include "ui/chat/question_row.h"
#include "ui/chat/step_row.h"
#include "ui/chat/text_rows.h"
#include "ui/chat/turn_end_row.h"
#include "ui/theme/tokens.h"

namespace assay {

Row* makeRow(Conversation& conversation, const Item& item)
{
    switch (item.kind) {
    case Item::Kind::Question:
        return new QuestionRow(conversation, item);
    case Item::Kind::Thinking:
        return new ThinkingRow(conversation);
    case Item::Kind::Answer:
        return new AnswerRow(conversation);
    case Item::Kind::Step:
        return new StepRow(conversation);
    case Item::Kind::Proposal:
        return new ProposalRow(conversation, item);
    case Item::Kind::Install:
        return new InstallRow(conversation);
    case Item::Kind::TurnEnd:
        return new TurnEndRow(conversation, item);
    case Item::Kind::Action:
        return new ActionRow(conversation);
    case Item::Kind::Plan:
        return new PlanRow(conversation);
    case Item::Kind::Notice:
        break;
    }
    return new NoticeRow(conversation);
}

int gapAbove(const Item& item)
{
    if (item.kind == Item::Kind::Question)
        return theme::spaceL;
    const bool isSlight = item.kind == Item::Kind::TurnEnd || item.kind == Item::Kind::Action;
    return isSlight ? theme::spaceS : theme::spaceM;
}

int estimatedHeight(const Item& item)
{
    qsizetype height = 30;
    if (item.kind == Item::Kind::Answer || item.kind == Item::Kind::Question)
        height += item.text.size() / 4;
    if (item.kind == Item::Kind::Step)
        height += 30 + (20 * std::min<qsizetype>(item.step.record.code.count(u'\n'), 60))
            + (250 * item.step.record.outputs.size());
    return gapAbove(item) + static_cast<int>(height);
}

} // namespace assay
