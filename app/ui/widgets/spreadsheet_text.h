#pragma once

#include <QList>
#include <QString>

namespace assay {

struct SheetCell {
    QString text;
    bool number = false;
};

/// Tab-separated rows for the clipboard. Text that a spreadsheet would take for a formula gets an
/// apostrophe before it.
QString spreadsheetText(const QList<QList<SheetCell>>& rows);
/// Gives numbers the decimal mark that the user's spreadsheet expects.
QList<QList<SheetCell>> withLocalDecimals(QList<QList<SheetCell>> rows);

} // namespace assay
