#include "agent/journal.h"

#include "agent/event_kinds.h"

#include <algorithm>

namespace assay {

Journal::Journal(EventLog& log, qint64 conversationId)
    : m_log(log)
    , m_conversationId(conversationId)
{
}

Result<> Journal::load(qint64 headId)
{
    const auto events = m_log.all(m_conversationId);
    if (!events)
        return errorOf(events);
    for (const Event& event : *events)
        index(event);
    follow(headId);
    return {};
}

const Event* Journal::find(qint64 id) const
{
    const auto found = std::ranges::lower_bound(m_all, id, {}, &Event::id);
    return found != m_all.end() && found->id == id ? &*found : nullptr;
}

Result<qint64> Journal::append(const QString& kind, const QJsonObject& data,
    const QString& searchText, const QStringList& blobs)
{
    const qint64 parent = m_path.isEmpty() ? 0 : m_path.last().id;
    QJsonObject marked = data;
    if (m_era > 0 && !data.contains(u"era"))
        marked[u"era"] = m_era;
    const auto event = m_log.append(m_conversationId, parent, kind, marked, searchText, blobs);
    if (!event)
        return errorOf(event);
    index(*event);
    m_path.append(*event);
    emit appended(*event);
    return event->id;
}

qint64 Journal::latestAfter(qint64 id) const
{
    qint64 newest = id;
    for (QList<qint64> open{id}; !open.isEmpty();) {
        const qint64 next = open.takeLast();
        newest = std::max(newest, next);
        open.append(m_children.value(next));
    }
    return newest;
}

Result<> Journal::showBranchOf(qint64 id)
{
    const qint64 newest = latestAfter(id);
    return m_log.setHead(m_conversationId, newest).map([&] { follow(newest); });
}

QList<qint64> Journal::alternativesTo(qint64 id) const
{
    const Event* event = find(id);
    if (!event)
        return {};
    while (event->parentId < event->id && isPreamble(event->parentId))
        event = find(event->parentId);
    QList<qint64> alternatives;
    for (QList<qint64> open = m_children.value(event->parentId); !open.isEmpty();) {
        const qint64 next = open.takeLast();
        if (isPreamble(next))
            open.append(m_children.value(next));
        else
            alternatives.append(next);
    }
    std::ranges::sort(alternatives);
    return alternatives;
}

/// A question that is asked again under tighter privacy settings has these before it.
bool Journal::isPreamble(qint64 id) const
{
    const Event* event = find(id);
    return event && (event->kind == kinds::privacyTightened || event->data.contains(u"preface"));
}

void Journal::index(const Event& event)
{
    m_all.append(event);
    m_children[event.parentId].append(event.id);
}

void Journal::follow(qint64 headId)
{
    m_path.clear();
    for (const Event* event = find(headId); event;
        event = event->parentId < event->id ? find(event->parentId) : nullptr)
        m_path.append(*event);
    std::ranges::reverse(m_path);
    emit pathReplaced();
}

} // namespace assay
