#pragma once

#include "core/result.h"

#include <QJsonObject>
#include <QObject>

namespace assay {

class Database;

/// Stored by name, so docs/audit.md describes each, and none may change its meaning.
enum class AuditKind {
    Step,
    Profile,
    Limit,
    Install,
    Connection,
    Request,
    Privacy,
    Deletion,
    Tool,
    Download,
    Workspace,
    Backend,
};

QString auditKindName(AuditKind kind);

/// What was run, allowed and sent in a project. Each entry holds the SHA-256 of the one before.
/// Entries outlive their conversation and are exported, so they hold no value of the user's data.
class AuditLog : public QObject {
    Q_OBJECT

public:
    explicit AuditLog(Database& database);

    /// Does not wait for the disk: the entry survives a kill at once, and a power cut from the
    /// project's next write. Within a transaction it is part of that.
    Result<> append(AuditKind kind, const QJsonObject& data);
    /// How many entries were written. AuditChain reads and checks them.
    qint64 count() const;

signals:
    /// Possibly from within a transaction, so connect with a queue.
    void appended();
    /// An entry could not be written. Callers that cannot stop their work may leave it to this.
    void failed(const assay::Error& error);

private:
    Database& m_database;
};

} // namespace assay
