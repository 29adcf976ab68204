#include "store/event_log.h"

#include "core/hashing.h"
#include "store/database.h"

#include <QJsonDocument>
#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Whether the conversation exists, and `eventId` is 0 or one of its events.
Result<> checkPlace(Database& database, qint64 conversationId, qint64 eventId)
{
    const auto found = database.scalar(
        u"SELECT EXISTS (SELECT 1 FROM events WHERE id = ? AND conversation_id = c.id) "
        "FROM conversations AS c WHERE c.id = ?"_s,
        {eventId, conversationId});
    if (!found)
        return errorOf(found);
    if (!found->isValid())
        return badInput(EventLog::tr("There is no conversation %1.").arg(conversationId));
    if (eventId != 0 && !found->toBool()) {
        return badInput(
            EventLog::tr("Conversation %1 has no event %2.").arg(conversationId).arg(eventId));
    }
    return {};
}

Result<> indexEvent(
    Database& database, qint64 id, const QString& searchText, const QStringList& blobHashes)
{
    for (const QString& hash : blobHashes) {
        if (!isSha256(hash))
            return badInput(EventLog::tr("“%1” is not the name of a stored output.").arg(hash));
        auto added = database.run(u"INSERT OR IGNORE INTO event_blobs VALUES (?, ?)"_s, {id, hash});
        if (!added)
            return added;
    }
    if (searchText.isEmpty())
        return {};
    return database.run(u"INSERT INTO event_search (rowid, text) VALUES (?, ?)"_s,
        {id, searchText.normalized(QString::NormalizationForm_C).replace(QChar::Null, u' ')});
}

} // namespace

EventLog::EventLog(Database& database)
    : m_database(database)
{
}

Result<Event> EventLog::append(qint64 conversationId, qint64 parentId, const QString& kind,
    const QJsonObject& data, const QString& searchText, const QStringList& blobHashes)
{
    const QString json = jsonColumn(data);
    // One event that cannot be parsed would make its whole conversation unreadable.
    if (!QJsonDocument::fromJson(json.toUtf8()).isObject())
        return badInput(tr("The event is nested too deeply to be stored."));
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    Event event{0, parentId, kind, data, QDateTime::fromMSecsSinceEpoch(now).toUTC()};
    const auto saved = m_database.transact([&]() -> Result<> {
        const auto id = checkPlace(m_database, conversationId, parentId).and_then([&] {
            return m_database.insert(u"INSERT INTO events (conversation_id, parent_id, kind, "
                                     "time_ms, data) VALUES (?, ?, ?, ?, ?)"_s,
                {conversationId, parentId, kind, now, json});
        });
        if (!id)
            return errorOf(id);
        event.id = *id;
        return indexEvent(m_database, event.id, searchText, blobHashes).and_then([&] {
            return m_database.run(
                u"UPDATE conversations SET head_id = ?, updated_ms = ? WHERE id = ?"_s,
                {event.id, now, conversationId});
        });
    });
    if (!saved)
        return errorOf(saved);
    emit appended(conversationId);
    return event;
}

Result<QList<Event>> EventLog::all(qint64 conversationId) const
{
    QList<Event> events;
    QJsonParseError parsing{0, QJsonParseError::NoError};
    // Adding to a UTC time avoids a time-zone look-up for each event.
    const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    const auto read = m_database.run(u"SELECT id, parent_id, kind, CAST(data AS BLOB), time_ms "
                                     "FROM events WHERE conversation_id = ? ORDER BY id"_s,
        {conversationId}, [&](const QSqlQuery& row) {
            events.append(
                {row.value(0).toLongLong(), row.value(1).toLongLong(), row.value(2).toString(),
                    QJsonDocument::fromJson(row.value(3).toByteArray(), &parsing).object(),
                    epoch.addMSecs(row.value(4).toLongLong())});
            return parsing.error == QJsonParseError::NoError;
        });
    if (!read)
        return errorOf(read);
    if (parsing.error != QJsonParseError::NoError) {
        return Database::damaged(
            m_database.path(), tr("event %1 cannot be read").arg(events.last().id));
    }
    return events;
}

Result<> EventLog::setHead(qint64 conversationId, qint64 eventId)
{
    return checkPlace(m_database, conversationId, eventId).and_then([&] {
        return m_database.run(
            u"UPDATE conversations SET head_id = ? WHERE id = ?"_s, {eventId, conversationId});
    });
}

} // namespace assay
