#include "ui/data/view_export.h"

#include "core/background.h"
#include "data/hidden_columns.h"
#include "ui/data/data_grid.h"
#include "ui/data/paged_table_model.h"
#include "ui/data/view_words.h"
#include "ui/widgets/spreadsheet_text.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace assay {

namespace {

constexpr int attachedRows = 20;
constexpr int longestCopiedCell = 2'000'000;

struct CopiedColumn {
    QString name;
    bool number = false;
    CellFormat format;
};

QString copiedText(const QList<CopiedColumn>& columns, const QJsonArray& rows, bool withNames)
{
    QList<QList<SheetCell>> cells(withNames ? 1 : 0);
    for (const CopiedColumn& column : withNames ? columns : QList<CopiedColumn>())
        cells.first().append({column.name, false});
    for (const auto& entry : rows) {
        const QJsonArray values = entry.toArray();
        QList<SheetCell>& row = cells.emplace_back();
        for (const CopiedColumn& column : columns)
            row.append({column.format.pasted(values.at(row.size())), column.number});
    }
    return spreadsheetText(cells);
}

/// The columns that decide which rows a view has, and their order.
QJsonArray testedColumns(const Table& table, const RowView& view)
{
    const bool testsAll = !view.search.isEmpty()
        || std::ranges::count(view.filters, FilterTest::DuplicateRows, &RowFilter::test) > 0;
    if (testsAll)
        return QJsonArray::fromStringList(columnNames(table));
    QJsonArray names;
    for (const RowFilter& filter : view.filters)
        names.append(table.columns[filter.column].name);
    for (const SortKey& key : view.sort)
        names.append(table.columns[key.column].name);
    return names;
}

} // namespace

ViewExport::ViewExport(DataService& service, const PagedTableModel& model, QObject* parent)
    : QObject(parent)
    , m_service(service)
    , m_model(model)
{
}

void ViewExport::ask(const QJsonObject& request, const Answer& answer)
{
    m_service.request(request, {m_model.path()}, {}, m_jobs.get(), {},
        [this, answer](const Result<QJsonObject>& reply) {
            if (reply)
                answer(*reply);
            else
                emit failed(reply.error().text());
        });
}

void ViewExport::copyCells(const CellBlock& block, bool withNames)
{
    if (block.cells() == 0)
        return;
    // Whole columns of a view that is still being counted may turn out longer.
    const qint64 rows = block.wholeColumns ? mostCopiedCells / block.width() + 1 : block.rows();
    const auto refuse = [this] {
        emit failed(tr("That is too much to copy. Select at most %L1 cells and 32 MB of text, or "
                       "save the view as a table.")
                .arg(mostCopiedCells));
    };
    if (block.cells() > mostCopiedCells)
        return refuse();

    const QList<int> chosen = m_model.columns().mid(block.left, block.width());
    QList<CopiedColumn> columns;
    for (const int column : chosen) {
        const Column& described = m_model.table().columns[column];
        columns.append({described.name, isNumberType(described.type), m_model.format(column)});
    }
    begin();
    ask(viewPageRequest(m_model.shownView(), block.top, rows, chosen, longestCopiedCell),
        [this, columns, withNames, refuse](const QJsonObject& page) {
            const QJsonArray values = page[u"rows"].toArray();
            const int cells = int(values.size() * columns.size());
            if (page[u"too_large"].toBool() || cells > mostCopiedCells)
                return refuse();
            inBackground(
                m_jobs.get(), [=] { return copiedText(columns, values, withNames); },
                [this, cells](const QString& text) {
                    QGuiApplication::clipboard()->setText(text);
                    emit copied(tr("Copied %Ln cell(s)", nullptr, cells));
                });
        });
}

QList<int> ViewExport::readableColumns() const
{
    const QList<int> visible = visibleColumns(m_model.table());
    QList<int> columns = m_model.columns();
    columns.removeIf([&](int column) { return !std::ranges::binary_search(visible, column); });
    return columns;
}

QJsonObject ViewExport::codeRequest() const
{
    QJsonObject request = saveRequest();
    request.insert(u"type", u"explore.code"_s);
    if (const QList<int> readable = readableColumns(); !readable.isEmpty())
        request.insert(u"columns", columnsToJson(readable));
    request.insert(u"source", m_source);
    // Only a table of the project has a file id.
    request.insert(u"variable", m_model.table().fileId.isEmpty());
    return request;
}

QJsonObject ViewExport::saveRequest() const
{
    return {{u"type"_s, u"explore.save"_s}, {u"view"_s, m_model.view().toJson()},
        {u"columns"_s, columnsToJson(m_model.columns())}};
}

void ViewExport::copyCode()
{
    begin();
    ask(codeRequest(), [this](const QJsonObject& reply) {
        QGuiApplication::clipboard()->setText(reply[u"code"].toString());
        emit copied(tr("Copied the code"));
    });
}

void ViewExport::attach(const CellBlock& block)
{
    const bool selected = block.cells() > 1 && !block.wholeColumns;
    const Table& table = m_model.table();
    // With none to read, it is the gate that refuses.
    const QList<int> readable = readableColumns();
    const QList<int> columns = readable.isEmpty() ? m_model.columns() : readable;
    QJsonArray names;
    for (const int column : columns)
        names.append(table.columns[column].name);
    const QJsonObject known{{u"table"_s, hasCode() ? m_source : m_model.table().name},
        {u"description"_s, ViewWords::view(m_model.table(), m_model.view())},
        {u"row_count"_s, m_model.viewRows()}, {u"columns"_s, names}, {u"selected"_s, selected},
        {u"tested"_s, testedColumns(table, m_model.view())},
        {u"is_result"_s, table.fileId.isEmpty()}};
    const QJsonObject rowsRequest = viewPageRequest(m_model.view(), selected ? block.top : 0,
        selected ? qMin<qint64>(block.rows(), attachedRows) : attachedRows, columns,
        PagedTableModel::cellLength);

    // The grid may show another table by then, whose rows and hidden columns are not these.
    const auto hasMovedOn = [this, path = m_model.path()] { return m_model.path() != path; };
    const auto addRows = [this, known, rowsRequest, hasMovedOn](const QJsonObject& coded) {
        if (hasMovedOn())
            return;
        ask(rowsRequest, [this, known, coded, hasMovedOn](const QJsonObject& page) {
            if (hasMovedOn())
                return;
            QJsonObject view = known;
            view.insert(u"code", coded[u"code"].toString());
            view.insert(u"rows", page[u"rows"]);
            view.insert(u"hidden", QJsonArray::fromStringList(m_model.table().hiddenColumns));
            emit attachReady(view);
        });
    };
    begin();
    if (hasCode())
        ask(codeRequest(), addRows);
    else
        addRows({});
}

} // namespace assay
