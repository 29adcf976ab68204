#include "ui/data/paged_table_model.h"

#include "ui/widgets/grid_view.h"
#include "ui/widgets/label.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int mostFetches = 12;
constexpr int mostPaddedPlaces = 4;

int decimalPlaces(const QString& number)
{
    const qsizetype point = number.indexOf(u'.');
    return point < 0 ? 0 : int(number.size() - point - 1);
}

} // namespace

PagedTableModel::PagedTableModel(DataService& service, QObject* parent)
    : QAbstractTableModel(parent)
    , m_service(service)
    , m_receive(std::bind_front(&PagedTableModel::receive, this))
{
}

void PagedTableModel::setTable(const Table& table, const QString& path)
{
    if (path == m_path && table.fileId == m_table.fileId && !m_failed) {
        m_table = table;
        if (columnCount() > 0)
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        return;
    }
    beginResetModel();
    m_jobs = std::make_unique<QObject>();
    m_fetching.clear();
    m_pages.clear();
    m_table = table;
    m_path = path;
    m_windowStart = 0;
    m_failed = false;
    m_decimals.fill(0, table.columns.size());
    for (const auto& entry : table.rows) {
        const QJsonArray row = entry.toArray();
        for (qsizetype column = 0; column < m_decimals.size(); ++column) {
            if (table.columns[column].type == ColumnType::Decimal)
                m_decimals[column] = qBound(
                    m_decimals[column], decimalPlaces(exactText(row.at(column))), mostPaddedPlaces);
        }
    }
    endResetModel();
}

void PagedTableModel::moveWindow(qint64 start)
{
    m_windowStart = qBound<qint64>(0, start, m_table.rowCount - rowCount());
    if (rowCount() > 0)
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    announceCells();
}

int PagedTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(qMin<qint64>(m_table.rowCount, windowRows));
}

int PagedTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_table.columns.size());
}

QVariant PagedTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != MissingRole)
        return {};

    const qint64 row = m_windowStart + index.row();
    const PageKey key{row / pageRows, index.column() / pageColumns};
    const QJsonArray* page = m_pages.object(key);
    if (!page) {
        fetch(key);
        return {};
    }
    const QJsonValue value = page->at(row % pageRows)[index.column() % pageColumns];
    if (role == MissingRole)
        return value.isNull();
    return role == Qt::AccessibleTextRole && value.isNull() ? tr("missing")
                                                            : displayText(value, index.column());
}

QVariant PagedTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? QLocale().toString(m_windowStart + section + 1)
                                       : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    const Column& column = m_table.columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.name;
    case SubtitleRole:
        return subtitle(column);
    case Qt::TextAlignmentRole:
        return int(isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft);
    case Qt::ToolTipRole:
        return plainToolTip((column.name + u'\n' + column.description).trimmed());
    case Qt::AccessibleDescriptionRole:
        return column.description;
    default:
        return {};
    }
}

QString PagedTableModel::subtitle(const Column& column) const
{
    const QStringList names{tr("text"), tr("integer"), tr("decimal"), tr("boolean"), tr("date"),
        tr("date and time"), tr("time")};
    const QString type = names.value(int(column.type));
    if (column.missing > 0)
        return tr("%1 missing").arg(QLocale().toString(column.missing));
    if (column.values.size() > 1)
        return tr("%1 · %n value(s)", nullptr, int(column.values.size())).arg(type);
    return type;
}

bool PagedTableModel::isNumeric(int column) const
{
    const ColumnType type = m_table.columns[column].type;
    return type == ColumnType::Integer || type == ColumnType::Decimal;
}

QString PagedTableModel::exactText(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? u"true"_s : u"false"_s;
    if (!value.isDouble())
        return value.toString();
    if (const qint64 whole = value.toInteger(); whole != 0 || value.toDouble() == 0)
        return QString::number(whole);
    const double size = qAbs(value.toDouble());
    return QString::number(
        value.toDouble(), size >= 1e-7 && size < 1e16 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

/// Adds zeros so that decimal points line up; it never rounds.
QString PagedTableModel::displayText(const QJsonValue& value, int column) const
{
    QString text = exactText(value);
    if (m_table.columns[column].type == ColumnType::DateTime)
        return text.replace(u'T', u' ');
    const int lacking = m_decimals[column] - decimalPlaces(text);
    if (!value.isDouble() || lacking <= 0 || text.contains(u'e'))
        return text;
    return text + (text.contains(u'.') ? ""_L1 : "."_L1) + QString(lacking, u'0');
}

QString PagedTableModel::longestKnownText(int column) const
{
    QString longest;
    const auto consider = [&](const QJsonValue& value) {
        if (const QString text = displayText(value, column); text.size() > longest.size())
            longest = text;
    };
    consider(m_table.columns[column].min);
    consider(m_table.columns[column].max);
    consider(m_table.lastRow.at(column));
    for (const auto& row : m_table.rows)
        consider(row.toArray().at(column));
    return longest;
}

void PagedTableModel::fetch(PageKey key) const
{
    if (m_failed
        || std::ranges::any_of(m_fetching, [key](const auto& job) { return job.first == key; }))
        return;
    // The oldest request is for rows that have scrolled away.
    if (m_fetching.size() >= mostFetches)
        m_service.cancel(m_fetching.takeFirst().second);
    const PageRequest request{
        key.first * pageRows, pageRows, key.second * pageColumns, pageColumns};
    m_fetching.append(
        {key, m_service.fetchPage(m_path, request, m_jobs.get(), std::bind_front(m_receive, key))});
}

void PagedTableModel::receive(PageKey key, const Result<Page>& page)
{
    if (!page && page.error().kind == Error::Kind::Cancelled)
        return;
    m_fetching.removeIf([key](const auto& job) { return job.first == key; });
    if (page) {
        m_pages.insert(key, new QJsonArray(page->rows));
        announceCells();
    } else if (!std::exchange(m_failed, true)) {
        emit failed(page.error());
    }
}

void PagedTableModel::announceCells()
{
    if (rowCount() > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

} // namespace assay
