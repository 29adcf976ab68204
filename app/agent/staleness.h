#pragma once

#include "agent/item.h"
#include "data/table.h"

namespace assay {

/// By name, a text that changes whenever a table's content does. Former names are included, so
/// that a rename neither makes a step stale nor hides a later change from it.
QJsonObject versionsOf(const QList<Table>& tables);

/// The present names of the tables that a step knew by another, by that earlier name.
QJsonObject renamedSince(const StepRecord& record, const QList<Table>& tables);

/// Those of the tables of its time that a step read, or that its code names.
QStringList namedTables(const StepRecord& record);

/// The tables that a step names and that are no longer what they were when it ran.
QStringList changedInputs(const StepRecord& record, const QJsonObject& tableVersions);

/// For each row, whether it rests on a step or a table that has changed since.
QList<bool> staleRows(const QList<Item>& items, const QJsonObject& tableVersions);

} // namespace assay
