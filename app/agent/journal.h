#pragma once

#include "store/event_log.h"

#include <QObject>

namespace assay {

/// One conversation's events, and the branch of them that is in view.
class Journal : public QObject {
    Q_OBJECT

public:
    Journal(EventLog& log, qint64 conversationId);

    Result<> load(qint64 headId);
    qint64 conversationId() const { return m_conversationId; }

    /// The branch in view, oldest first.
    const QList<Event>& path() const { return m_path; }
    /// Every branch.
    const QList<Event>& all() const { return m_all; }
    const Event* find(qint64 id) const;

    /// The privacy era with which new events are marked, unless they name their own.
    void setEra(int era) { m_era = era; }
    /// The event is on disk before appended() tells of it.
    Result<qint64> append(const QString& kind, const QJsonObject& data,
        const QString& searchText = {}, const QStringList& blobs = {});

    /// Ends the branch in view at this event. Nothing is written until the next one is appended.
    void follow(qint64 headId);
    /// The end of the latest branch through this event.
    qint64 latestAfter(qint64 id) const;
    /// Brings the latest branch through this event into view.
    Result<> showBranchOf(qint64 id);
    /// The events that take this one's place on each branch, itself included, oldest first.
    QList<qint64> alternativesTo(qint64 id) const;

signals:
    void appended(const assay::Event& event);
    void pathReplaced();

private:
    void index(const Event& event);
    bool isPreamble(qint64 id) const;

    EventLog& m_log;
    qint64 m_conversationId;
    int m_era = 0;
    QList<Event> m_all;
    QList<Event> m_path;
    QHash<qint64, QList<qint64>> m_children;
};

} // namespace assay
