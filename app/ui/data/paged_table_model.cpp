#include "ui/data/paged_table_model.h"

#include "ui/data/view_words.h"
#include "ui/widgets/label.h"

#include <QLocale>
#include <QTimer>

#include <numeric>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int mostFetches = 12;
/// Lets the first page have the processors before the whole sort takes them.
constexpr int orderDelayMs = 60;

qsizetype pageBytes(const QJsonArray& rows)
{
    qsizetype bytes = 0;
    for (const auto& row : rows) {
        bytes += 100;
        for (const QJsonValue value : row.toArray())
            bytes += 16 + 2 * value.toString().size();
    }
    return bytes;
}

QList<qint64> sparkline(const Table& table, int column)
{
    const std::optional<ColumnProfile> profile = columnProfile(table, column);
    if (!profile)
        return {};
    QList<qint64> bars = profile->bars;
    if (bars.isEmpty()) {
        for (const CommonValue& common : profile->top)
            bars.append(common.count);
    }
    return bars;
}

int sortRank(const RowView& view, int column)
{
    for (int rank = 1; const SortKey& key : view.sort) {
        if (key.column == column)
            return key.descending ? -rank : rank;
        ++rank;
    }
    return 0;
}

QString columnNotes(const Table& table, int column)
{
    QStringList lines{ViewWords::subtitle(table, column), table.columns[column].description,
        ViewWords::finding(table, column).value_or(Finding()).text};
    if (table.hiddenColumns.contains(table.columns[column].name))
        lines.append(PagedTableModel::tr("Hidden from Claude"));
    lines.removeAll(QString());
    return lines.join(u'\n');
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
    if (path == m_path && table.fileId == m_table.fileId) {
        m_table = table;
        return announceHeaders();
    }
    beginResetModel();
    dropPages();
    m_orderJob.reset();
    m_table = table;
    m_path = path;
    m_wanted = m_shown = {};
    m_formats.clear();
    m_columns.resize(table.columns.size());
    std::iota(m_columns.begin(), m_columns.end(), 0);
    m_viewRows = m_orderedRows = table.rowCount;
    m_windowStart = 0;
    m_busy = m_failed = false;
    endResetModel();
    emit viewShown();
    emit progressed();
}

void PagedTableModel::setColumns(const QList<int>& columns)
{
    // Qt 6.4 compares empty lists with memcmp on a null pointer.
    if (std::ranges::equal(columns, m_columns))
        return;
    beginResetModel();
    dropPages();
    m_columns = columns;
    endResetModel();
}

const CellFormat& PagedTableModel::format(int column) const
{
    return m_formats.try_emplace(column, m_table, column).first->second;
}

void PagedTableModel::setView(const RowView& view)
{
    if (view == m_wanted && !m_failed)
        return;
    m_wanted = view;
    m_failed = false;
    m_busy = true;
    m_orderJob = std::make_unique<QObject>();
    announceHeaders();
    if (view.isPlain())
        return receiveOrder(QJsonObject{{u"count"_s, m_table.rowCount}, {u"complete"_s, true}});
    requestHead();
    emit progressed();
}

QJsonObject PagedTableModel::pageRequest(const RowView& view, PageKey key) const
{
    return viewPageRequest(view, key.first * pageRows, pageRows,
        m_columns.mid(qsizetype{key.second} * pageColumns, pageColumns), cellLength);
}

void PagedTableModel::requestHead()
{
    const PageKey first{0, m_lastPageColumn};
    QJsonObject request = pageRequest(m_wanted, first);
    request.insert(u"type", u"explore.head"_s);
    m_service.request(request, {m_path}, {}, m_orderJob.get(), {},
        [this, first, columns = m_columns](const Result<QJsonObject>& head) {
            const RowView asked = m_wanted;
            receiveOrder(head);
            if (head && columns == m_columns && asked == m_shown)
                receive(first, head);
        });
}

void PagedTableModel::requestOrder()
{
    m_service.request({{u"type"_s, u"explore.order"_s}, {u"view"_s, m_wanted.toJson()}}, {m_path},
        {}, m_orderJob.get(), {}, std::bind_front(&PagedTableModel::receiveOrder, this));
}

void PagedTableModel::receiveOrder(const Result<QJsonObject>& order)
{
    if (!order)
        return fail(order.error());
    const bool isNew = m_shown != m_wanted;
    if (isNew) {
        dropPages();
        m_shown = m_wanted;
        m_windowStart = 0;
    }
    m_busy = !order->value(u"complete").toBool();
    m_orderedRows = qBound<qint64>(0, order->value(u"count").toInteger(), m_table.rowCount);
    resizeTo(m_shown.dropsRows() ? m_orderedRows : m_table.rowCount);
    moveWindow(m_windowStart);
    if (m_busy) {
        QTimer::singleShot(orderDelayMs, m_orderJob.get(), [this] { requestOrder(); });
    }
    if (isNew)
        emit viewShown();
    emit progressed();
}

void PagedTableModel::resizeTo(qint64 viewRows)
{
    const int before = rowCount();
    const int after = int(qMin<qint64>(viewRows, windowRows));
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_viewRows = viewRows;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
}

void PagedTableModel::moveWindow(qint64 start)
{
    m_windowStart = qBound<qint64>(0, start, m_viewRows - rowCount());
    if (rowCount() > 0)
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    announceCells();
}

int PagedTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(qMin<qint64>(m_viewRows, windowRows));
}

int PagedTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant PagedTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != MissingRole
        && role != ValueRole)
        return {};

    const qint64 row = m_windowStart + index.row();
    const PageKey key{row / pageRows, index.column() / pageColumns};
    m_lastPageColumn = key.second;
    const QJsonArray* page = m_pages.object(key);
    if (!page) {
        fetch(key);
        return {};
    }
    const QJsonValue value = page->at(row % pageRows)[index.column() % pageColumns];
    if (role == ValueRole)
        return value;
    if (role == MissingRole)
        return value.isNull();
    return role == Qt::AccessibleTextRole && value.isNull()
        ? tr("missing")
        : format(m_columns[index.column()]).shown(value);
}

QVariant PagedTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? QLocale().toString(m_windowStart + section + 1)
                                       : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    const int column = m_columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return m_table.columns[column].name;
    case SubtitleRole:
        return ViewWords::subtitle(m_table, column);
    case SparklineRole:
        return QVariant::fromValue(sparkline(m_table, column));
    case SortRole:
        return sortRank(m_wanted, column);
    case TroubleRole:
        return columnTrouble(m_table, column) != Trouble::None;
    case PrivateRole:
        return m_table.hiddenColumns.contains(m_table.columns[column].name);
    case Qt::TextAlignmentRole:
        return int(isNumberType(m_table.columns[column].type) ? Qt::AlignRight : Qt::AlignLeft);
    case Qt::ToolTipRole:
        return plainToolTip(m_table.columns[column].name + u'\n' + columnNotes(m_table, column));
    case Qt::AccessibleDescriptionRole:
        return columnNotes(m_table, column);
    default:
        return {};
    }
}

QString PagedTableModel::longestKnownText(int section) const
{
    const int column = m_columns[section];
    QString longest;
    const auto consider = [&](const QJsonValue& value) {
        if (const QString text = format(column).shown(value); text.size() > longest.size())
            longest = text;
    };
    consider(m_table.columns[column].min);
    consider(m_table.columns[column].max);
    consider(m_table.lastRow.at(column));
    for (const auto& row : m_table.rows)
        consider(row[column]);
    return longest;
}

void PagedTableModel::dropPages()
{
    m_pageJobs = std::make_unique<QObject>();
    m_fetching.clear();
    m_lastPageColumn = 0;
    m_pages.clear();
}

void PagedTableModel::fetch(PageKey key) const
{
    if (m_failed || key.first * pageRows >= m_orderedRows
        || std::ranges::any_of(m_fetching, [key](const auto& job) { return job.first == key; }))
        return;
    // The oldest request is for rows that have scrolled away.
    if (m_fetching.size() >= mostFetches)
        m_service.cancel(m_fetching.takeFirst().second);
    const QJsonObject request = pageRequest(m_shown, key);
    m_fetching.append({key,
        m_service.request(
            request, {m_path}, {}, m_pageJobs.get(), {}, std::bind_front(m_receive, key))});
}

void PagedTableModel::receive(PageKey key, const Result<QJsonObject>& page)
{
    if (!page && page.error().kind == Error::Kind::Cancelled)
        return;
    m_fetching.removeIf([key](const auto& job) { return job.first == key; });
    if (!page)
        return fail(page.error());
    const QJsonArray rows = page->value(u"rows").toArray();
    m_pages.insert(key, new QJsonArray(rows), pageBytes(rows));
    announceCells();
}

void PagedTableModel::fail(const Error& error)
{
    m_busy = false;
    emit progressed();
    if (!std::exchange(m_failed, true))
        emit failed(error);
}

void PagedTableModel::announceCells()
{
    if (rowCount() > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void PagedTableModel::announceHeaders()
{
    if (columnCount() > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

} // namespace assay
