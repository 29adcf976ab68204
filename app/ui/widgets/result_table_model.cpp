#include "ui/widgets/result_table_model.h"

#include "core/text.h"
#include "ui/widgets/grid_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spreadsheet_text.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {

ResultTableModel::ResultTableModel(const QJsonObject& table, QObject* parent)
    : QAbstractTableModel(parent)
{
    const QJsonArray columns = table["columns"_L1].toArray();
    const QJsonArray rows = table["rows"_L1].toArray();
    m_rows = int(qMin<qsizetype>(rows.size(), maxRows));
    m_totalRows = qMax<qint64>(rows.size(), table["row_count"_L1].toInteger());
    m_totalColumns = table["column_count"_L1].toInteger();

    for (qsizetype i = 0; i < qMin<qsizetype>(columns.size(), maxColumns); ++i) {
        const QJsonValue column = columns[i];
        const QString type = column["type"_L1].toString();
        Field field{column["name"_L1].toString(), type == "integer"_L1 || type == "decimal"_L1,
            column["index"_L1].toBool(), {}};
        for (int row = 0; row < m_rows; ++row) {
            const QJsonValue value = rows[row][i];
            field.values.append(value.isString() ? std::optional(value.toString()) : std::nullopt);
        }
        m_fields.append(field);
    }
}

int ResultTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int ResultTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_fields.size());
}

QVariant ResultTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Field& field = m_fields[index.column()];
    const std::optional<QString>& value = field.values[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return value.value_or(QString());
    case Qt::AccessibleTextRole:
        return value.value_or(tr("missing"));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case MissingRole:
        return !value;
    case KeyRole:
        return field.key;
    default:
        return {};
    }
}

QVariant ResultTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_fields.size())
        return {};
    const Field& field = m_fields[section];
    switch (role) {
    case Qt::DisplayRole:
        return field.name;
    case Qt::ToolTipRole:
        return plainToolTip(field.name);
    case Qt::TextAlignmentRole:
        return int(field.number && !field.key ? Qt::AlignRight : Qt::AlignLeft);
    default:
        return {};
    }
}

QString ResultTableModel::longestText(int column) const
{
    QString longest;
    for (const std::optional<QString>& value : m_fields[column].values) {
        if (value && value->size() > longest.size())
            longest = *value;
    }
    return longest;
}

QString ResultTableModel::extent() const
{
    const QLocale locale;
    QString text = formatRows(m_rows);
    if (m_totalRows > m_rows)
        text = tr("first %1 of %2 rows").arg(locale.toString(m_rows), locale.toString(m_totalRows));
    if (m_totalColumns > m_fields.size())
        text = tr("%1 · first %2 of %3 columns")
                   .arg(text, locale.toString(m_fields.size()), locale.toString(m_totalColumns));
    return text;
}

QString ResultTableModel::copyText(const QRect& block, bool withHeader) const
{
    QList<QList<SheetCell>> rows;
    for (int row = block.top() - int(withHeader); row <= block.bottom(); ++row) {
        QList<SheetCell>& cells = rows.emplace_back();
        for (int column = block.left(); column <= block.right(); ++column) {
            const Field& field = m_fields[column];
            cells.append(row < block.top()
                    ? SheetCell{field.name}
                    : SheetCell{field.values[row].value_or(QString()), field.number});
        }
    }
    return spreadsheetText(withLocalDecimals(rows));
}

} // namespace assay
