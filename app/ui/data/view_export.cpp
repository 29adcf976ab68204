#include "ui/data/view_export.h"

#include "core/background.h"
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

QJsonObject ViewExport::codeRequest() const
{
    QJsonObject request = saveRequest();
    request.insert(u"type", u"explore.code"_s);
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
    QJsonArray names;
    for (const int column : m_model.columns())
        names.append(m_model.table().columns[column].name);
    const QJsonObject known{{u"table"_s, hasCode() ? m_source : m_model.table().name},
        {u"description"_s, ViewWords::view(m_model.table(), m_model.view())},
        {u"row_count"_s, m_model.viewRows()}, {u"columns"_s, names}, {u"selected"_s, selected}};
    const QJsonObject rowsRequest = viewPageRequest(m_model.view(), selected ? block.top : 0,
        selected ? qMin<qint64>(block.rows(), attachedRows) : attachedRows, m_model.columns(),
        PagedTableModel::cellLength);

    const auto addRows = [this, known, rowsRequest](const QJsonObject& coded) {
        ask(rowsRequest, [this, known, coded](const QJsonObject& page) {
            QJsonObject view = known;
            view.insert(u"code", coded[u"code"].toString());
            view.insert(u"rows", page[u"rows"]);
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
