#include "ui/import/sample_grid.h"

#include "ui/import/import_words.h"
#include "ui/widgets/label.h"

#include <QHeaderView>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Measuring text is what costs time here, and a very wide table would stall the window.
constexpr int sampleColumnsMeasured = 40;
constexpr int sampleRowsMeasured = 30;

QString sampleText(const QJsonValue& value, ColumnType type)
{
    if (value.isBool())
        return value.toBool() ? u"true"_s : u"false"_s;
    if (value.isDouble() && type == ColumnType::Integer)
        return QString::number(value.toInteger());
    if (value.isDouble()) {
        const double size = std::abs(value.toDouble());
        const bool plain = size == 0 || (size >= 1e-6 && size < 1e15);
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        return locale.toString(value.toDouble(), plain ? 'f' : 'g', QLocale::FloatingPointShortest);
    }
    if (type == ColumnType::Decimal)
        return value.toString().replace(u'.', QLocale().decimalPoint());
    return type == ColumnType::DateTime ? value.toString().replace(u'T', u' ') : value.toString();
}

} // namespace

class SampleGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table& table)
    {
        beginResetModel();
        m_table = table;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const QJsonValue value = m_table.rows[index.row()][index.column()];
        if (role == Qt::DisplayRole)
            return sampleText(value, m_table.columns[index.column()].type);
        if (role == MissingRole)
            return value.isNull();
        return role == Qt::TextAlignmentRole ? alignment(index.column()) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return role == Qt::DisplayRole ? QString::number(section + 1) : QVariant();
        if (section < 0 || section >= m_table.columns.size())
            return {};
        const Column& column = m_table.columns[section];
        if (role == Qt::DisplayRole)
            return column.name;
        if (role == Qt::ToolTipRole)
            return plainToolTip(column.name);
        if (role == SubtitleRole) {
            return ImportWords::titleOf(u"type"_s,
                m_table.options.value(u"type."_s + column.name, columnTypeName(column.type)));
        }
        return role == Qt::TextAlignmentRole ? alignment(section) : QVariant();
    }

private:
    QVariant alignment(int column) const
    {
        const ColumnType type = m_table.columns[column].type;
        const bool isNumber = type == ColumnType::Integer || type == ColumnType::Decimal;
        return int(isNumber ? Qt::AlignRight : Qt::AlignLeft);
    }

    Table m_table;
};

SampleGrid::SampleGrid(QWidget* parent)
    : GridView(true, parent)
    , m_model(new Model(this))
{
    setAccessibleName(tr("First rows"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setSelectionMode(SingleSelection);
    setModel(m_model);
    horizontalHeader()->setDefaultSectionSize(120);
}

void SampleGrid::setTable(const Table& table)
{
    const int scrolled = horizontalScrollBar()->value();
    m_model->setTable(table);
    const int rows = std::min(m_model->rowCount({}), sampleRowsMeasured);
    for (int column = 0; column < std::min(m_model->columnCount({}), sampleColumnsMeasured);
        ++column) {
        QString longest;
        for (int row = 0; row < rows; ++row) {
            if (QString text = m_model->index(row, column).data().toString();
                text.size() > longest.size())
                longest = std::move(text);
        }
        setColumnWidth(column, widthFor(column, longest));
    }
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled);
}

} // namespace assay
