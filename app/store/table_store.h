#pragma once

#include "core/result.h"
#include "data/table.h"

namespace assay {

class Database;

/// The records and files of a project's tables. TableLibrary is what changes them.
class TableStore {
public:
    TableStore(Database& database, const QString& projectDir);

    /// Reads the records, and removes the files that none of them names.
    Result<> load();

    /// The project's database no longer waits for the disk.
    void stopSyncing();

    /// In the order of their first import.
    const QList<Table>& all() const { return m_tables; }
    /// Null when there is none. Valid until the next change.
    const Table* find(const QString& name) const;

    /// Adds the table, or replaces the one of its name and removes that one's files.
    Result<> save(const Table& table);
    /// Puts `table` in the place of the one called `name`, whose files it shares.
    Result<> rename(const QString& name, const Table& table);
    Result<> remove(const QString& name);

    /// Names the files of a table to be, and makes their folder.
    Result<QString> newFileId() const;
    QString arrowPath(const QString& fileId) const;
    /// Where the copy of the source is, if it was small enough to keep.
    QString sourceCopyPath(const QString& fileId) const;
    void removeFiles(const QString& fileId) const;

private:
    Database& m_database;
    QString m_dir;
    QList<Table> m_tables;
};

} // namespace assay
