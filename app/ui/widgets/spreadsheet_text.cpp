#include "ui/widgets/spreadsheet_text.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

QString sheetField(const SheetCell& cell)
{
    // A column's type is only a claim, so the value must look like a number too.
    static const QRegularExpression number(uR"(\A[-+][0-9.,]+(?:[eE][-+]?[0-9]+)?%?\z)"_s);
    QString text = cell.text;
    const QStringView start = QStringView(text).trimmed();
    const bool formula = !start.isEmpty() && u"=+-@＝＋－＠"_s.contains(start.front());
    if (formula && !(cell.number && number.match(text).hasMatch()))
        text.prepend(u'\'');
    if (text.contains(u'\t') || text.contains(u'\n') || text.contains(u'\r') || text.contains(u'"'))
        return u'"' + text.replace(u'"', "\"\""_L1) + u'"';
    return text;
}

} // namespace

QString spreadsheetText(const QList<QList<SheetCell>>& rows)
{
    QStringList lines;
    for (const QList<SheetCell>& row : rows) {
        QStringList fields;
        for (const SheetCell& cell : row)
            fields.append(sheetField(cell));
        lines.append(fields.join(u'\t'));
    }
    return lines.join(u'\n');
}

QList<QList<SheetCell>> withLocalDecimals(QList<QList<SheetCell>> rows)
{
    static const QRegularExpression plain(uR"(\A-?\d+\.\d+([eE][-+]?\d+)?\z)"_s);
    const QString mark = QLocale().decimalPoint();
    for (QList<SheetCell>& row : rows) {
        for (SheetCell& cell : row) {
            if (cell.number && cell.text.contains(plain))
                cell.text.replace(u'.', mark);
        }
    }
    return rows;
}

} // namespace assay
