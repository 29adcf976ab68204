#pragma once

#include "report/document.h"

namespace assay {

class PackageLibrary;
class TableLibrary;
struct Runtime;

/// Every table of which some column may be exported.
QList<DocumentInput> inputsOf(const TableLibrary& tables, bool withHidden);
/// Their import notices.
QStringList importWarnings(const QList<DocumentInput>& inputs);
/// Of Assay, the main packages of its runtime, and those that were added.
QList<std::pair<QString, QString>> versionsInUse(
    const Result<Runtime>& runtime, const PackageLibrary& added);

/// With how it was read, which withoutHiddenColumns() leaves out.
Table describedWithoutHidden(const Table& table);

/// What the table's file calls a column that an import option may have renamed.
QString nameInFile(const Table& table, const QString& column);

} // namespace assay
