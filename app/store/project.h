#pragma once

#include "core/result.h"
#include "store/audit_log.h"
#include "store/blob_store.h"
#include "store/conversation_store.h"
#include "store/event_log.h"
#include "store/table_store.h"

#include <QJsonValue>
#include <QObject>

#include <memory>

namespace assay {

class SentLog;

/// A private folder with conversations, tables and outputs, open in one process at a time.
/// Use it from the thread that opened it. Every write is on disk when its call returns.
class Project : public QObject {
    Q_OBJECT

public:
    /// Makes the project when the folder is missing or empty. Refuses any other folder that is not
    /// one.
    static Result<std::unique_ptr<Project>> open(const QString& dir);
    /// Whether the folder holds a project, sound or not.
    static bool exists(const QString& dir);
    ~Project() override;

    /// Absolute.
    QString dir() const;
    /// The folder's name until the project is renamed.
    QString name() const;
    Result<> rename(const QString& name);

    ConversationStore& conversations();
    EventLog& events();
    BlobStore& blobs();
    TableStore& tables();
    AuditLog& audit();
    SentLog& sent();

    /// Notes and the like. Null when unset; setting null removes the key.
    QJsonValue value(const QString& key) const;
    Result<> setValue(const QString& key, const QJsonValue& value);

    /// Makes a private scratch folder, which is removed when the project is closed or opened.
    Result<QString> runDir(const QString& name);

signals:
    void renamed(const QString& name);
    void valueChanged(const QString& key);

private:
    struct Parts;
    explicit Project(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace assay
