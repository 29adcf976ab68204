#include "report/branch.h"

#include "agent/open_project.h"
#include "agent/staleness.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace assay {

int Branch::rowOf(qint64 eventId) const
{
    int row = int(items.size()) - 1;
    const auto matches = [&](const Item& item) {
        return item.step.id == eventId
            || (item.eventId == eventId
                && (item.kind == Item::Kind::Answer || withheldRows.contains(row)));
    };
    while (row >= 0 && !matches(items[row]))
        --row;
    return row;
}

bool Branch::restartsBetween(qint64 earlierId, qint64 laterId) const
{
    const auto isBetween
        = [&](qint64 id) { return earlierId < id && id < laterId && id <= variablesLostAt; };
    return isBetween(variablesLostAt) || std::ranges::any_of(items, [&](const Item& item) {
        return item.step.record.result.variablesLost && isBetween(item.step.revisionId);
    });
}

Result<Branch> Branch::read(
    OpenProject& project, qint64 conversationId, qint64 eventId, int earliestEra)
{
    ConversationStore& conversations = project.project().conversations();
    const auto info = conversations.find(conversationId);
    const auto workspace = info.and_then(
        [&](const ConversationInfo&) { return conversations.workspaceDir(conversationId); });
    if (!workspace)
        return errorOf(workspace);
    Journal journal(project.project().events(), conversationId);
    Transcript transcript(journal);
    if (const auto loaded = journal.load(info->headId); !loaded)
        return errorOf(loaded);
    if (journal.find(eventId) && std::ranges::count(journal.path(), eventId, &Event::id) == 0)
        journal.follow(journal.latestAfter(eventId));
    transcript.setTableVersions(versionsOf(project.tables().tables()));

    Branch branch{.info = *info,
        .items = transcript.items(),
        .resultsDir = ResultShelf::dirBeside(*workspace),
        .variablesLostAt = transcript.variablesLostAt()};
    for (const Event& event : journal.path()) {
        if (const QString model = event.data[u"model"].toString(); !model.isEmpty())
            branch.models.append(model);
    }
    branch.models.removeDuplicates();
    for (int row = 0; row < branch.items.size(); ++row) {
        Item& item = branch.items[row];
        const Event* origin = journal.find(item.eventId);
        const bool holdsValues = item.kind == Item::Kind::Question
            || item.kind == Item::Kind::Answer || item.kind == Item::Kind::Step
            || item.kind == Item::Kind::Action;
        if (holdsValues && (!origin || eraOf(*origin) < earliestEra)) {
            item = {.eventId = item.eventId, .step = {.id = item.step.id}};
            branch.withheldRows.insert(row);
        }
    }
    return branch;
}

} // namespace assay
