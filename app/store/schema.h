#pragma once

#include "store/database.h"

#include <QStringList>

namespace assay {

/// The statements that take a database from one version to the next.
using Migration = QStringList;

/// The first makes version 1. A released migration never changes.
const QList<Migration>& projectMigrations();

/// Opens a project's database at the last version, and makes it if it is missing. An older one is
/// backed up and then migrated in one transaction. A damaged, foreign or newer one is only read.
Result<std::unique_ptr<Database>> openProjectDatabase(
    const QString& path, const QList<Migration>& migrations = projectMigrations());

} // namespace assay
