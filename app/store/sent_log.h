#pragma once

#include "store/sent_file.h"

#include <QObject>
#include <QThreadPool>

namespace assay {

/// Keeps each conversation's requests in a file in its folder, so they go wherever it goes.
/// Writes in order on a thread of its own, and finishes them before it is destroyed.
class SentLog : public QObject {
    Q_OBJECT

public:
    explicit SentLog(QString projectDir);

    /// For reading, on another thread.
    SentFile file(qint64 conversationId) const;

    /// `done` comes once the request is on disk.
    void record(qint64 conversationId, const SentRequest& request, const QByteArray& body,
        QObject* context, Callback<SentRequest> done);
    void noteStatus(qint64 conversationId, qint64 number, int status);

signals:
    void changed(qint64 conversationId);

private:
    QString m_projectDir;
    QThreadPool m_writer;
};

} // namespace assay
