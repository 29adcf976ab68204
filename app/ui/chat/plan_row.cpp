#include "ui/chat/plan_row.h"

#include "ui/chat/row_parts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Label* makePlanMark(PlanItem::Status status)
{
    // In the order of PlanItem::Status.
    const std::array<std::pair<QString, QString>, 4> marks{
        {{u"○"_s, PlanView::tr("To do")}, {u"●"_s, PlanView::tr("In progress")},
            {u"✓"_s, PlanView::tr("Finished")}, {u"–"_s, PlanView::tr("Skipped")}}};
    const auto& [glyph, name] = marks.at(size_t(status));
    const bool stands = status == PlanItem::Status::InProgress || status == PlanItem::Status::Done;
    auto* mark = new Label(glyph, TextRole::Body, stands ? Color::Accent : Color::Muted);
    mark->setAccessibleName(name);
    mark->setToolTip(name);
    return mark;
}

} // namespace

PlanView::PlanView()
{
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    bareLayout<QVBoxLayout>(0, this);
}

QString PlanView::progressOf(const Plan& plan)
{
    return tr("%1 of %2 done")
        .arg(std::ranges::count(plan.items, PlanItem::Status::Done, &PlanItem::status))
        .arg(plan.items.size());
}

void PlanView::setPlan(const Plan& plan)
{
    if (std::exchange(m_plan, plan) == plan)
        return;
    delete std::exchange(m_list, new QWidget);
    auto* grid = bareLayout<QGridLayout>(theme::spaceXs, m_list);
    grid->setHorizontalSpacing(theme::spaceS);
    grid->setColumnStretch(1, 1);
    auto* heading = bareLayout<QHBoxLayout>(theme::spaceS);
    heading->addWidget(new Label(tr("Plan"), TextRole::Strong), 1);
    auto* progress = new Label(progressOf(plan), TextRole::Small, Color::Muted);
    progress->setObjectName("planProgress");
    heading->addWidget(progress);
    grid->addLayout(heading, 0, 0, 1, 2);
    for (const PlanItem& item : plan.items) {
        const int row = grid->rowCount();
        auto* text = new Label(item.text, TextRole::Body,
            item.status == PlanItem::Status::Skipped ? Color::Muted : Color::Text);
        text->setOverflow(Label::Overflow::Wrap);
        grid->addWidget(makePlanMark(item.status), row, 0, Qt::AlignTop | Qt::AlignHCenter);
        auto* lines = bareLayout<QVBoxLayout>(0);
        lines->addWidget(text);
        if (!item.result.isEmpty())
            lines->addWidget(smallParagraph(item.result));
        grid->addLayout(lines, row, 1);
    }
    layout()->addWidget(m_list);
    m_list->show();
}

PlanRow::PlanRow(Conversation& conversation)
    : Row(conversation)
    , m_view(new PlanView)
{
    auto* card = new Card;
    bareLayout<QVBoxLayout>(0, this)->addWidget(card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(theme::spaceM, theme::spaceS, theme::spaceM, theme::spaceM);
    column->addWidget(m_view);
}

void PlanRow::present(const Item& item, const RowPlace& /*place*/)
{
    m_view->setPlan(item.plan);
}

} // namespace assay
