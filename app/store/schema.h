#pragma once

#include "store/database.h"

#include <QStringList>

namespace assay {

inline constexpr QLatin1String projectDatabaseName("project.db");

/// The statements that take a database from one version to the next.
using Migration = QStringList;

/// The first makes version 1. A released migration never changes.
const QList<Migration>& projectMigrations();

/// Opens a project's database at the last version, and makes it if it is missing. An older one is
/// backed up and then migrated in one transaction. A damaged, foreign or newer one is only read.
Result<std::unique_ptr<Database>> openProjectDatabase(
    const QString& path, const QList<Migration>& migrations = projectMigrations());

struct ProjectReader {
    std::unique_ptr<Database> database;
    int version = 0;

    /// The ids of those that have events, the latest last.
    Result<QList<qint64>> conversationsInUse() const;
};

/// Opens a project's database read-only, at the version it has, whoever holds the project's lock.
Result<ProjectReader> readProjectDatabase(const QString& projectDir);

} // namespace assay
