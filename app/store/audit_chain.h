#pragma once

#include "core/result.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>

#include <optional>

namespace assay {

class Database;

/// 64 zeros.
QString hashBeforeFirstEntry();
/// SQLite's own count, which removing a row does not lower.
Result<qint64> auditEntriesWritten(Database& database);

struct AuditEntry {
    QByteArray text; ///< The JSON that was hashed.
    QString hash;

    /// number, previous, time, kind and data; empty when the text is damaged.
    QJsonObject json() const;
};

struct AuditFault {
    enum class Kind { Changed, Missing, Misplaced, Unlinked };

    Kind kind = Kind::Changed;
    qint64 number = 0; ///< The place in the log, from 1. All before it is sound.

    /// "changed", "missing", "misplaced" or "unlinked".
    QString name() const;
    QString message() const;

    Q_DECLARE_TR_FUNCTIONS(AuditFault)
};

/// An audit log as it was at one moment, checked.
struct AuditChain {
    QList<AuditEntry> entries;
    qint64 written = 0; ///< How many entries the project has counted.
    std::optional<AuditFault> fault; ///< The first.

    /// Changes nothing and takes no lock, so it works on any thread and beside an open window.
    static Result<AuditChain> read(const QString& projectDir);
    static Result<AuditChain> readExport(const QString& path);

    /// The last entry's hash, which stands for the whole log.
    QString head() const;
    /// Whether an entry has this hash. If the chain is intact, it then begins with the log that
    /// the hash was the head of.
    bool holds(const QString& hash) const;
    /// That the log is intact, or its first fault.
    QString verdict() const;
    /// As JSON Lines, faults and all. docs/audit.md gives the format.
    QByteArray exported() const;

    Q_DECLARE_TR_FUNCTIONS(AuditChain)
};

} // namespace assay
