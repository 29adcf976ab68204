#include "store/schema.h"

#include "store/files.h"

#include <QFileInfo>
#include <QSqlQuery>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int applicationId = 0x41'53'41'59; // "ASAY"

/// Finds the version without writing to the file.
Result<int> inspectDatabase(const QString& path, qsizetype newestVersion)
{
    // SQLite would take an emptied file for a new database, and delete its write-ahead log.
    if (QFileInfo(path).size() == 0)
        return Database::damaged(path, Database::tr("the file is empty"));
    const auto database = Database::open(path, Database::Access::Read);
    if (!database)
        return errorOf(database);
    const auto id = (*database)->scalar(u"PRAGMA application_id"_s);
    const auto version = (*database)->scalar(u"PRAGMA user_version"_s);
    if (!id || !version)
        return errorOf(id ? version : id);
    if (id->toInt() != applicationId || version->toInt() < 1)
        return badInput(Database::tr("%1 is not the database of an Assay project.").arg(path));
    if (version->toInt() > newestVersion) {
        return failure(Database::tr("The project %1 was saved by a newer version of Assay.")
                           .arg(QFileInfo(path).path()),
            Database::tr("It was left as it is. Update Assay to open it."));
    }
    const auto verdict = (*database)->scalar(u"PRAGMA quick_check(1)"_s);
    if (!verdict)
        return errorOf(verdict);
    if (verdict->toString() != u"ok")
        return Database::damaged(path, verdict->toString().section(u'\n', -1));
    return version->toInt();
}

Result<> migrateDatabase(Database& database, const QList<Migration>& migrations, int fromVersion)
{
    QStringList statements;
    for (const Migration& migration : migrations.mid(fromVersion))
        statements += migration;
    statements += u"PRAGMA application_id = %1"_s.arg(applicationId);
    statements += u"PRAGMA user_version = %1"_s.arg(migrations.size());
    return database.transact([&]() -> Result<> {
        for (const QString& statement : std::as_const(statements)) {
            if (auto ran = database.run(statement); !ran)
                return ran;
        }
        return {};
    });
}

/// Has `write` fill another file first, so that one named `path` is always whole.
Result<> writeWholeDatabase(
    const QString& path, const std::function<Result<>(const QString&)>& write)
{
    const QString partial = path + u".partial"_s;
    const auto removePartial = [&] {
        QFile::remove(partial);
        QFile::remove(partial + u"-journal"_s);
    };
    removePartial();
    auto written = write(partial).and_then([&] { return replaceFile(partial, path); });
    removePartial();
    syncPath(QFileInfo(path).path());
    return written;
}

Result<> createDatabase(const QString& path, const QList<Migration>& migrations)
{
    return writeWholeDatabase(path, [&](const QString& partial) {
        return Database::open(partial, Database::Access::Write).and_then([&](const auto& database) {
            return migrateDatabase(*database, migrations, 0);
        });
    });
}

Result<> upgradeDatabase(Database& database, const QList<Migration>& migrations, int version)
{
    return writeWholeDatabase(database.path() + u".v%1.backup"_s.arg(version),
        [&](const QString& partial) { return database.run(u"VACUUM INTO ?"_s, {partial}); })
        .and_then([&] { return migrateDatabase(database, migrations, version); })
        .map_error([](Error error) {
            error.message = Database::tr("The project could not be brought up to this version of "
                                         "Assay, and was left as it is. %1")
                                .arg(error.message);
            return error;
        });
}

} // namespace

const QList<Migration>& projectMigrations()
{
    static const Migration first{
        u"CREATE TABLE properties (key TEXT PRIMARY KEY, json TEXT NOT NULL)"_s,
        uR"(CREATE TABLE conversations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            title TEXT NOT NULL DEFAULT '',
            title_is_custom INTEGER NOT NULL DEFAULT 0,
            profile_id TEXT NOT NULL,
            head_id INTEGER NOT NULL DEFAULT 0,
            draft TEXT NOT NULL DEFAULT '{}',
            seed INTEGER NOT NULL,
            updated_ms INTEGER NOT NULL))"_s,
        uR"(CREATE TABLE events (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
            parent_id INTEGER NOT NULL,
            kind TEXT NOT NULL,
            time_ms INTEGER NOT NULL,
            data TEXT NOT NULL))"_s,
        u"CREATE INDEX events_by_conversation ON events (conversation_id)"_s,
        uR"(CREATE TRIGGER events_never_change BEFORE UPDATE ON events
            BEGIN SELECT RAISE(ABORT, 'events are append-only'); END)"_s,
        uR"(CREATE TABLE event_blobs (
            event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
            hash TEXT NOT NULL,
            PRIMARY KEY (event_id, hash)) WITHOUT ROWID)"_s,
        u"CREATE INDEX event_blobs_by_hash ON event_blobs (hash)"_s,
        u"CREATE VIRTUAL TABLE event_search USING fts5 (text, tokenize = 'trigram')"_s,
        uR"(CREATE TABLE data_tables (
            position INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            json TEXT NOT NULL))"_s,
    };
    static const Migration second{
        uR"(CREATE TABLE audit (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            entry TEXT NOT NULL,
            hash TEXT NOT NULL))"_s,
        uR"(CREATE TRIGGER audit_never_changes BEFORE UPDATE ON audit
            BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END)"_s,
        uR"(CREATE TRIGGER audit_never_shrinks BEFORE DELETE ON audit
            BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END)"_s,
    };
    static const Migration third{
        u"ALTER TABLE conversations ADD COLUMN backend_id TEXT NOT NULL DEFAULT 'local'"_s};
    static const QList<Migration> migrations{first, second, third};
    return migrations;
}

Result<QList<qint64>> ProjectReader::conversationsInUse() const
{
    // An MCP client's has a name from the start, and can be sent results before it has an event.
    QList<qint64> ids;
    return database
        ->run(u"SELECT id FROM conversations WHERE head_id != 0 OR title_is_custom "
              "ORDER BY updated_ms, id"_s,
            {},
            [&](const QSqlQuery& row) {
                ids.append(row.value(0).toLongLong());
                return true;
            })
        .map([&] { return ids; });
}

Result<ProjectReader> readProjectDatabase(const QString& projectDir)
{
    const QString path = projectDir + u'/' + projectDatabaseName;
    if (projectDir.isEmpty() || !QFileInfo(path).isFile())
        return badInput(Database::tr("%1 is not an Assay project.").arg(projectDir));
    const auto version = inspectDatabase(path, projectMigrations().size());
    if (!version)
        return errorOf(version);
    auto database = Database::open(path, Database::Access::Read);
    if (!database)
        return errorOf(database);
    return ProjectReader{*std::move(database), *version};
}

Result<std::unique_ptr<Database>> openProjectDatabase(
    const QString& path, const QList<Migration>& migrations)
{
    if (!QFileInfo::exists(path)) {
        if (const auto made = createDatabase(path, migrations); !made)
            return errorOf(made);
    }
    const auto version = inspectDatabase(path, migrations.size());
    if (!version)
        return errorOf(version);
    auto database = Database::open(path, Database::Access::Write);
    if (!database)
        return database;
    auto ready = (*database)->run(u"PRAGMA journal_mode = WAL"_s);
    if (ready && *version < migrations.size())
        ready = upgradeDatabase(**database, migrations, *version);
    if (!ready)
        return errorOf(ready);
    return database;
}

} // namespace assay
