#include "store/audit_log.h"

#include "core/hashing.h"
#include "store/audit_chain.h"
#include "store/database.h"

#include <QDateTime>

#include <array>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

Result<> insertAuditEntry(Database& database, AuditKind kind, const QJsonObject& data)
{
    // Not the last row's number, which would heal the gap that a removed entry leaves.
    const auto written = auditEntriesWritten(database);
    if (!written)
        return errorOf(written);
    const auto previous = database.scalar(u"SELECT hash FROM audit ORDER BY number DESC LIMIT 1"_s);
    if (!previous)
        return errorOf(previous);
    const QString text = jsonColumn({{u"number"_s, *written + 1},
        {u"previous"_s, previous->isValid() ? previous->toString() : hashBeforeFirstEntry()},
        {u"time"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
        {u"kind"_s, auditKindName(kind)}, {u"data"_s, data}});
    return database.run(
        u"INSERT INTO audit VALUES (?, ?, ?)"_s, {*written + 1, text, sha256(text.toUtf8())});
}

} // namespace

QString auditKindName(AuditKind kind)
{
    constexpr std::array names{"step"_L1, "profile"_L1, "limit"_L1, "install"_L1, "connection"_L1,
        "request"_L1, "privacy"_L1, "deletion"_L1, "tool"_L1, "download"_L1, "workspace"_L1,
        "backend"_L1};
    return names.at(static_cast<size_t>(kind));
}

AuditLog::AuditLog(Database& database)
    : m_database(database)
{
}

Result<> AuditLog::append(AuditKind kind, const QJsonObject& data)
{
    // SQLite refuses both pragmas within a transaction, whose own commit then waits for the disk.
    std::ignore = m_database.run(u"PRAGMA synchronous = NORMAL"_s);
    auto inserted = insertAuditEntry(m_database, kind, data).map_error([](Error error) {
        error.message = tr("The audit log could not be written. %1").arg(error.message);
        return error;
    });
    std::ignore = m_database.run(u"PRAGMA synchronous = FULL"_s);
    if (inserted)
        emit appended();
    else
        emit failed(inserted.error());
    return inserted;
}

qint64 AuditLog::count() const
{
    return auditEntriesWritten(m_database).value_or(0);
}

} // namespace assay
