#pragma once

#include "data/table.h"

class QWidget;

namespace assay {

class TableLibrary;

bool hasPartsToChoose(const Table& table);
/// "Choose sheets…", or what suits the table's format.
QString choosePartsTitle(const Table& table);

/// Asks, near the top of `anchor`, which sheets, tables or members of the named table's source are
/// to be tables, and makes it so.
void offerParts(TableLibrary& library, const QString& name, QWidget* anchor);

} // namespace assay
