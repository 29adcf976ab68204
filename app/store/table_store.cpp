#include "store/table_store.h"

#include "core/paths.h"
#include "store/database.h"
#include "store/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QSqlQuery>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

bool isFileId(const QString& text)
{
    static const QRegularExpression pattern(u"\\A[0-9a-f]{32}\\z"_s);
    return pattern.match(text).hasMatch();
}

} // namespace

TableStore::TableStore(Database& database, const QString& projectDir)
    : m_database(database)
    , m_dir(projectDir + u"/tables"_s)
{
}

Result<> TableStore::load()
{
    auto read = m_database.run(
        u"SELECT json FROM data_tables ORDER BY position"_s, {}, [this](const QSqlQuery& row) {
            m_tables
                += Table::fromJson(QJsonDocument::fromJson(row.value(0).toByteArray()).object());
            return true;
        });
    if (!read)
        return read;
    QSet<QString> used;
    for (const Table& table : std::as_const(m_tables)) {
        // Both become parts of paths.
        if (!isFileId(table.fileId) || table.name.isEmpty() || table.name.contains(u'/'))
            return Database::damaged(m_database.path(), Database::tr("a table cannot be read"));
        used.insert(table.fileId);
    }
    for (const QFileInfo& file : QDir(m_dir).entryInfoList(QDir::Files)) {
        if (isFileId(file.baseName()) && !used.contains(file.baseName()))
            QFile::remove(file.filePath());
    }
    return {};
}

void TableStore::stopSyncing()
{
    // A failure only leaves it slower.
    std::ignore = m_database.run(u"PRAGMA synchronous = OFF"_s);
}

const Table* TableStore::find(const QString& name) const
{
    const auto found = std::ranges::find(m_tables, name, &Table::name);
    return found == m_tables.end() ? nullptr : &*found;
}

Result<> TableStore::save(const Table& table)
{
    auto saved = m_database.run(u"INSERT INTO data_tables (name, json) VALUES (?, ?) "
                                "ON CONFLICT (name) DO UPDATE SET json = excluded.json"_s,
        {table.name, jsonColumn(table.toJson())});
    if (!saved)
        return saved;
    const auto earlier = std::ranges::find(m_tables, table.name, &Table::name);
    if (earlier == m_tables.end()) {
        m_tables.append(table);
        return {};
    }
    if (earlier->fileId != table.fileId)
        removeFiles(earlier->fileId);
    *earlier = table;
    return {};
}

Result<> TableStore::rename(const QString& name, const Table& table)
{
    auto renamed = m_database.run(u"UPDATE data_tables SET name = ?, json = ? WHERE name = ?"_s,
        {table.name, jsonColumn(table.toJson()), name});
    const auto found = std::ranges::find(m_tables, name, &Table::name);
    if (renamed && found != m_tables.end())
        *found = table;
    return renamed;
}

Result<> TableStore::remove(const QString& name)
{
    auto removed = m_database.run(u"DELETE FROM data_tables WHERE name = ?"_s, {name});
    const auto found = std::ranges::find(m_tables, name, &Table::name);
    if (removed && found != m_tables.end()) {
        removeFiles(found->fileId);
        m_tables.erase(found);
    }
    return removed;
}

Result<QString> TableStore::newFileId() const
{
    return makePrivateDir(m_dir).map([] { return QUuid::createUuid().toString(QUuid::Id128); });
}

QString TableStore::arrowPath(const QString& fileId) const
{
    return m_dir + u'/' + fileId + u".arrow"_s;
}

QString TableStore::sourceCopyPath(const QString& fileId) const
{
    return m_dir + u'/' + fileId + u".source"_s;
}

void TableStore::removeFiles(const QString& fileId) const
{
    removeWithoutWaiting(arrowPath(fileId));
    removeWithoutWaiting(sourceCopyPath(fileId));
}

} // namespace assay
