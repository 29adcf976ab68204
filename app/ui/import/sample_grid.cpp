#include "ui/import/sample_grid.h"

#include "ui/data/cell_format.h"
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

} // namespace

class SampleGrid::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table& table)
    {
        beginResetModel();
        m_table = table;
        m_formats.clear();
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
            return formatOf(index.column()).shown(value);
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
        return int(isNumberType(m_table.columns[column].type) ? Qt::AlignRight : Qt::AlignLeft);
    }

    const CellFormat& formatOf(int column) const
    {
        if (!m_formats.contains(column))
            m_formats.insert(column, {m_table, column});
        return m_formats[column];
    }

    Table m_table;
    mutable QHash<int, CellFormat> m_formats;
};

SampleGrid::SampleGrid(QWidget* parent)
    : GridView(true, parent)
    , m_model(new Model(this))
{
    setAccessibleName(tr("First rows"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setSelectionMode(SingleSelection);
    setModel(m_model);
    verticalHeader()->setFixedWidth(fontMetrics().horizontalAdvance(u"000"_s) + theme::spaceL);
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
