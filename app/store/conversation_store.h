#pragma once

#include "core/result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QList>
#include <QObject>

namespace assay {

class BlobStore;
class Database;
class EventLog;

struct ConversationInfo {
    qint64 id = 0; ///< From 1; never reused.
    QString title;
    bool titleIsCustom = false;
    QString profileId;
    qint64 headId = 0; ///< The last event of the branch in view; 0 when there is none.
    QJsonObject draft;
    quint32 seed = 0;
    QDateTime updated; ///< When it was made, or last gained an event.
    QString backendId = QStringLiteral("local");

    bool operator==(const ConversationInfo&) const = default;
};

class ConversationStore : public QObject {
    Q_OBJECT

public:
    ConversationStore(Database& database, EventLog& events, BlobStore& blobs, QString projectDir);

    /// Newest first, by `updated`.
    Result<QList<ConversationInfo>> list() const;
    /// BadInput when there is no such conversation.
    Result<ConversationInfo> find(qint64 id) const;
    /// Untitled, with a random seed.
    Result<ConversationInfo> create(const QString& profileId);
    /// Saves title, titleIsCustom, profileId, backendId and draft. The other fields are ignored, so
    /// a stale copy cannot move the head.
    Result<> update(const ConversationInfo& info);

    /// Moves its events, outputs and workspace to the system's trash. On failure nothing is lost.
    /// End its kernel first.
    Result<> moveToTrash(qint64 id);

    /// Made if missing.
    Result<QString> workspaceDir(qint64 id) const;
    /// Each era has workspaces of its own, so that files from before a hiding stay behind.
    void setWorkspaceEra(int era) { m_workspaceEra = era; }

signals:
    /// The list, its order or a title is different. Not sent for a draft alone.
    void changed();

private:
    Database& m_database;
    EventLog& m_events;
    BlobStore& m_blobs;
    QString m_projectDir;
    int m_workspaceEra = 0;
};

} // namespace assay
