#include "store/conversation_store.h"

#include "core/paths.h"
#include "store/blob_store.h"
#include "store/database.h"
#include "store/event_log.h"
#include "store/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int trashedConversationVersion = 1;

Result<QList<ConversationInfo>> selectConversations(
    Database& database, const QString& clause, const QVariantList& values)
{
    QList<ConversationInfo> found;
    const QString columns = u"SELECT id, title, title_is_custom, profile_id, head_id, draft, seed, "
                            "updated_ms, backend_id FROM conversations "_s;
    const auto read = database.run(columns + clause, values, [&](const QSqlQuery& row) {
        found.append({row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toBool(),
            row.value(3).toString(), row.value(4).toLongLong(),
            QJsonDocument::fromJson(row.value(5).toByteArray()).object(), row.value(6).toUInt(),
            QDateTime::fromMSecsSinceEpoch(row.value(7).toLongLong()), row.value(8).toString()});
        return true;
    });
    return read.map([&] { return found; });
}

QString conversationDir(const QString& projectDir, qint64 id)
{
    return projectDir + u"/conversations/conversation-"_s + QString::number(id);
}

Result<QStringList> blobsOfConversation(Database& database, qint64 id)
{
    QStringList hashes;
    const auto read = database.run(u"SELECT DISTINCT hash FROM event_blobs JOIN events "
                                   "ON id = event_id WHERE conversation_id = ?"_s,
        {id}, [&](const QSqlQuery& row) {
            hashes += row.value(0).toString();
            return true;
        });
    return read.map([&] { return hashes; });
}

QByteArray trashedConversationJson(const ConversationInfo& info, const QList<Event>& events)
{
    QJsonArray list;
    for (const Event& event : events) {
        list.append(QJsonObject{{u"id"_s, event.id}, {u"parent_id"_s, event.parentId},
            {u"kind"_s, event.kind}, {u"time"_s, event.time.toString(Qt::ISODateWithMs)},
            {u"data"_s, event.data}});
    }
    return QJsonDocument(
        QJsonObject{{u"version"_s, trashedConversationVersion}, {u"title"_s, info.title},
            {u"profile_id"_s, info.profileId}, {u"backend_id"_s, info.backendId},
            {u"head_id"_s, info.headId}, {u"draft"_s, info.draft}, {u"seed"_s, qint64{info.seed}},
            {u"events"_s, list}})
        .toJson();
}

Result<> linkBlobsInto(const QString& dir, const BlobStore& blobs, const QStringList& hashes)
{
    auto linked = makePrivateDir(dir);
    for (const QString& hash : hashes) {
        // An output that is lost already must not make its conversation impossible to delete.
        if (linked && QFile::exists(blobs.path(hash)))
            linked = linkOrCopy(blobs.path(hash), dir + u'/' + hash);
    }
    return linked;
}

Result<> deleteConversationRows(Database& database, qint64 id)
{
    return database.transact([&] {
        return database
            .run(u"DELETE FROM event_search WHERE rowid IN "
                 "(SELECT id FROM events WHERE conversation_id = ?)"_s,
                {id})
            .and_then(
                [&] { return database.run(u"DELETE FROM conversations WHERE id = ?"_s, {id}); });
    });
}

void removeUnusedBlobs(Database& database, const BlobStore& blobs, const QStringList& hashes)
{
    for (const QString& hash : hashes) {
        const auto use = database.scalar(u"SELECT 1 FROM event_blobs WHERE hash = ?"_s, {hash});
        if (use && !use->isValid())
            QFile::remove(blobs.path(hash));
    }
}

} // namespace

ConversationStore::ConversationStore(
    Database& database, EventLog& events, BlobStore& blobs, QString projectDir)
    : m_database(database)
    , m_events(events)
    , m_blobs(blobs)
    , m_projectDir(std::move(projectDir))
{
    connect(&events, &EventLog::appended, this, &ConversationStore::changed);
}

Result<QList<ConversationInfo>> ConversationStore::list() const
{
    return selectConversations(m_database, u"ORDER BY updated_ms DESC, id DESC"_s, {});
}

Result<ConversationInfo> ConversationStore::find(qint64 id) const
{
    const auto found = selectConversations(m_database, u"WHERE id = ?"_s, {id});
    if (!found)
        return errorOf(found);
    if (found->isEmpty())
        return badInput(tr("There is no conversation %1.").arg(id));
    return found->first();
}

Result<ConversationInfo> ConversationStore::create(const QString& profileId)
{
    // 31 bits, which every library takes as a seed.
    const int seed = QRandomGenerator::global()->bounded(std::numeric_limits<int>::max());
    auto info = m_database
                    .insert(u"INSERT INTO conversations (profile_id, seed, updated_ms) "
                            "VALUES (?, ?, ?)"_s,
                        {profileId, seed, QDateTime::currentMSecsSinceEpoch()})
                    .and_then([this](qint64 id) { return find(id); });
    if (info)
        emit changed();
    return info;
}

Result<> ConversationStore::update(const ConversationInfo& info)
{
    const auto before = find(info.id);
    if (!before)
        return errorOf(before);
    auto saved = m_database.run(u"UPDATE conversations SET title = ?, title_is_custom = ?, "
                                "profile_id = ?, backend_id = ?, draft = ? WHERE id = ?"_s,
        {info.title, info.titleIsCustom, info.profileId, info.backendId, jsonColumn(info.draft),
            info.id});
    if (saved && (before->title != info.title || before->profileId != info.profileId))
        emit changed();
    return saved;
}

Result<> ConversationStore::moveToTrash(qint64 id)
{
    const auto json = find(id).and_then([&](const ConversationInfo& info) {
        return m_events.all(id).map(
            [&](const QList<Event>& events) { return trashedConversationJson(info, events); });
    });
    if (!json)
        return errorOf(json);
    const auto hashes = blobsOfConversation(m_database, id);
    if (!hashes)
        return errorOf(hashes);

    // The rest is put beside the workspace, so one rename moves it all and a kill splits nothing.
    const QString dir = conversationDir(m_projectDir, id);
    const QString jsonPath = dir + u"/conversation.json"_s;
    const QString blobsDir = dir + u"/blobs"_s;
    const auto inTrash = linkBlobsInto(blobsDir, m_blobs, *hashes)
                             .and_then([&] { return writeFileAtomically(jsonPath, *json); })
                             .and_then([&] { return moveFolderToTrash(dir); });
    auto deleted
        = inTrash.and_then([&](const QString&) { return deleteConversationRows(m_database, id); });
    if (!deleted) {
        if (inTrash)
            std::ignore = replaceFile(*inTrash, dir);
        removeTree(jsonPath);
        removeTree(blobsDir);
        return deleted;
    }
    removeUnusedBlobs(m_database, m_blobs, *hashes);
    emit changed();
    return {};
}

Result<QString> ConversationStore::workspaceDir(qint64 id) const
{
    QString dir = conversationDir(m_projectDir, id) + u"/workspace"_s;
    if (m_workspaceEra > 0)
        dir += u'-' + QString::number(m_workspaceEra);
    return makePrivateDir(dir).map([&] { return dir; });
}

} // namespace assay
