#pragma once

#include "core/result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QList>
#include <QObject>

namespace assay {

class Database;

struct Event {
    qint64 id = 0; ///< From 1, rising, unique in the project.
    qint64 parentId = 0; ///< 0 for a root.
    QString kind;
    QJsonObject data;
    QDateTime time;

    bool operator==(const Event&) const = default;
};

struct SearchHit {
    qint64 conversationId = 0;
    qint64 eventId = 0; ///< 0 when the title matched.
    QString snippet; ///< Plain text on one line.
};

/// An append-only tree of events for each conversation.
class EventLog : public QObject {
    Q_OBJECT

public:
    explicit EventLog(Database& database);

    /// Adds an event and makes it the conversation's head, in one transaction. search() finds it
    /// by `searchText`; `blobHashes` are the stored blobs that it needs.
    Result<Event> append(qint64 conversationId, qint64 parentId, const QString& kind,
        const QJsonObject& data, const QString& searchText = {},
        const QStringList& blobHashes = {});

    /// Every branch, oldest first, so a parent comes before its children.
    Result<QList<Event>> all(qint64 conversationId) const;

    /// `eventId` is one of the conversation's events, or 0.
    Result<> setHead(qint64 conversationId, qint64 eventId);

    /// Titles, then events from the newest, that contain every word of the query anywhere, in any
    /// case. No character of the query is special.
    Result<QList<SearchHit>> search(const QString& query, int limit = 100) const;

signals:
    void appended(qint64 conversationId);

private:
    Database& m_database;
};

} // namespace assay
