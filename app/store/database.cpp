#include "store/database.h"

#include <QJsonDocument>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// SQLite's primary result codes. Qt passes them on without a header.
enum SqliteCode {
    SqliteReadOnly = 8,
    SqliteIoError = 10,
    SqliteCorrupt = 11,
    SqliteFull = 13,
    SqliteNotADatabase = 26,
};

} // namespace

Database::Database(QString path)
    : m_path(std::move(path))
    , m_connection(QUuid::createUuid().toString())
{
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, Access access)
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return failure(tr("Qt's SQLite driver is not installed."), tr("Reinstall Assay."));
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, database->m_connection);
    connection.setDatabaseName(path);
    if (access == Access::Read)
        connection.setConnectOptions(u"QSQLITE_OPEN_READONLY"_s);
    if (!connection.open())
        return database->explain(connection.lastError());
    for (const QString& pragma : {u"synchronous = FULL"_s, u"fullfsync = ON"_s,
             u"foreign_keys = ON"_s, u"temp_store = MEMORY"_s}) {
        if (const auto set = database->run(u"PRAGMA "_s + pragma); !set)
            return errorOf(set);
    }
    return database;
}

Result<> Database::run(const QString& sql, const QVariantList& values, const RowReader& read)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        return explain(query.lastError());
    for (const QVariant& value : values) {
        // Qt would store a default-constructed string as NULL.
        const bool nullText = value.typeId() == QMetaType::QString && value.toString().isNull();
        query.addBindValue(nullText ? QVariant(u""_s) : value);
    }
    if (!query.exec())
        return explain(query.lastError());
    while (read && query.next()) {
        if (!read(query))
            break;
    }
    if (query.lastError().isValid())
        return explain(query.lastError());
    return {};
}

Result<QVariant> Database::scalar(const QString& sql, const QVariantList& values)
{
    QVariant value;
    return run(sql, values, [&](const QSqlQuery& row) {
        value = row.value(0);
        return false;
    }).map([&] { return value; });
}

Result<qint64> Database::insert(const QString& sql, const QVariantList& values)
{
    return run(sql, values)
        .and_then([this] { return scalar(u"SELECT last_insert_rowid()"_s); })
        .map([](const QVariant& id) { return id.toLongLong(); });
}

Result<> Database::transact(const std::function<Result<>()>& work)
{
    auto outcome
        = run(u"BEGIN IMMEDIATE"_s).and_then(work).and_then([this] { return run(u"COMMIT"_s); });
    // After some failures SQLite has rolled back already, and then this one is refused.
    if (!outcome)
        std::ignore = run(u"ROLLBACK"_s);
    return outcome;
}

tl::unexpected<Error> Database::damaged(const QString& path, const QString& detail)
{
    return failure(tr("The project's database %1 is damaged (%2).").arg(path, detail),
        tr("It was left as it is. Restore the project from a backup, or start a new one."));
}

tl::unexpected<Error> Database::explain(const QSqlError& error) const
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case SqliteFull:
        return failure(tr("The disk is full, so %1 could not be written.").arg(m_path),
            tr("Free some space and try again. Earlier work is safe."));
    case SqliteIoError:
        return failure(tr("The disk would not read or write %1. It may be full, over a quota or "
                          "disconnected.")
                           .arg(m_path),
            tr("Check the disk and try again."));
    case SqliteReadOnly:
        return failure(tr("%1 is read-only.").arg(m_path),
            tr("Allow writing to it, or copy the project to a folder of your own."));
    case SqliteCorrupt:
    case SqliteNotADatabase:
        return damaged(m_path, error.databaseText());
    default:
        return failure(
            tr("The project's database %1 failed: %2.").arg(m_path, error.databaseText()));
    }
}

QString jsonColumn(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace assay
