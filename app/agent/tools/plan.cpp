#include "agent/tools/plan.h"

#include "agent/event_kinds.h"
#include "agent/gate/briefing.h"
#include "core/text.h"

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype mostPlanItems = 20;
constexpr qsizetype longestPlanText = 300;
constexpr std::array planStatusNames{"pending"_L1, "in_progress"_L1, "done"_L1, "skipped"_L1};

} // namespace

Result<Plan> Plan::parse(const QJsonArray& listed)
{
    if (listed.isEmpty() || listed.size() > mostPlanItems)
        return badInput(u"`items` must list from 1 to %1 items."_s.arg(mostPlanItems));
    Plan plan;
    for (const QJsonValue json : listed) {
        const auto status = std::ranges::find(planStatusNames, json[u"status"].toString());
        const QString text = boundedText(json[u"text"], longestPlanText).simplified();
        if (text.isEmpty() || status == planStatusNames.end())
            return badInput(u"Each item needs a `text`, and a `status` of pending, in_progress, "
                            "done or skipped."_s);
        const PlanItem item{text, PlanItem::Status(status - planStatusNames.begin()),
            boundedText(json[u"result"], longestPlanText).simplified()};
        if (!item.isOpen() && item.result.isEmpty())
            return badInput(u"An item that is done or skipped needs its `result`: %1"_s.arg(text));
        plan.items.append(item);
    }
    return plan;
}

QJsonArray Plan::toJson() const
{
    QJsonArray listed;
    for (const PlanItem& item : items) {
        listed.append(QJsonObject{{u"text"_s, item.text},
            {u"status"_s, planStatusNames.at(size_t(item.status))}, {u"result"_s, item.result}});
    }
    return listed;
}

QStringList Plan::openItems() const
{
    QStringList texts;
    for (const PlanItem& item : items) {
        if (item.isOpen())
            texts.append(item.text);
    }
    return texts;
}

QString planReminder(const QList<Event>& path)
{
    QStringList open;
    for (const Event& event : path) {
        if (event.kind == kinds::question)
            open.clear();
        else if (event.data.contains(u"plan"))
            open = Plan::parse(event.data[u"plan"].toArray()).value_or(Plan()).openItems();
    }
    const auto latest = std::ranges::find_if(path.rbegin(), path.rend(), [](const Event& event) {
        return event.kind == kinds::question || event.kind == kinds::planReminder;
    });
    if (open.isEmpty() || (latest != path.rend() && latest->kind == kinds::planReminder))
        return {};
    return u"<assay_context>\nThese items of your plan are still open:\n- %1\nCheck your results against the plan. Do what is missing, and mark each item done or skipped with update_plan. Then give your whole answer, since the user sees your last message only as a remark. If you cannot go on without the user, ask your question again.\n</assay_context>"_s
        .arg(withoutOwnTags(open.join(u"\n- ")));
}

} // namespace assay
