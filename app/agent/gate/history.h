#pragma once

#include "store/blob_store.h"
#include "store/event_log.h"

#include <QJsonArray>

namespace assay {

/// A branch as the Messages API sees it. More events only ever add messages, up to the next
/// context event, which starts a new history.
struct History {
    QString system;
    QJsonArray tools;
    QJsonArray messages;
    QList<qint64> eventIds; ///< For each message, the event it came from.
    qint64 tokens = 0; ///< Measured up to the last reply, estimated from there.
    qint64 bytes = 0;
    int images = 0;
    int replies = 0;
    /// A search has no result yet, so only tool results may follow.
    bool awaitsSearch = false;

    bool endsWithReply() const;
};

/// Turns events into messages. Calls that were never answered, because of a cancel or a crash, get
/// an error result that says whether they had started.
class HistoryBuilder {
public:
    explicit HistoryBuilder(const BlobStore& blobs);

    History build(const QList<Event>& path, bool withImages);

private:
    void addUserText(const Event& event, const QStringList& texts);
    void addReply(const Event& event, bool withThinking);
    void answerCalls();
    QJsonObject resultBlock(const QString& callId);
    QJsonObject imageBlock(const QString& hash);
    void addMessage(const QString& role, const QJsonArray& content, qint64 eventId);
    void count(qsizetype characters);

    const BlobStore& m_blobs;
    bool m_withImages = true;
    History m_history;
    QSet<QString> m_abandonedSearches;
    QStringList m_openCalls;
    QSet<QString> m_startedCalls;
    QHash<QString, QJsonObject> m_reports;
};

bool holdsCall(const QJsonArray& content);

/// The part of a reply that may go into history: no blank text, no thinking at the end, and no
/// calls unless they are to be answered.
QJsonArray storableContent(const QJsonArray& content, bool withCalls);

} // namespace assay
