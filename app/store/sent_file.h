#pragma once

#include "core/result.h"
#include "store/sent_request.h"

#include <QCoreApplication>

#include <memory>

namespace assay {

class Database;

/// The database of one conversation's requests, in which each part of a body is stored once.
/// Its calls wait for the disk, so they belong on a background thread.
class SentFile {
    Q_DECLARE_TR_FUNCTIONS(SentFile)

public:
    explicit SentFile(QString path);
    static SentFile of(const QString& projectDir, qint64 conversationId);

    QString path() const { return m_path; }

    /// Takes the request's purpose, attempt and head, and fills in the rest.
    Result<SentRequest> add(SentRequest request, const QByteArray& body) const;
    Result<> setStatus(qint64 number, int status) const;

    /// The requests that hold this text, in any case, outside their images. Oldest first, and empty
    /// when there is no file yet.
    Result<QList<SentRequest>> list(const QString& searched = {}) const;
    /// Fails unless the parts give the SHA-256 that the request was sent with.
    Result<SentBody> body(qint64 number) const;

private:
    Result<std::unique_ptr<Database>> open() const;

    QString m_path;
};

} // namespace assay
