#include "agent/gate/attached_view.h"

#include "agent/gate/briefing.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype attachedRows = 20;
constexpr qsizetype attachedColumns = 50;
constexpr qsizetype attachedCellLength = 200;
constexpr qsizetype attachedRowsBudget = 8000;
constexpr qsizetype attachedCodeBudget = 8000;

/// As JSON, so that a value cannot pass for anything but a value.
QString attachedLine(const QJsonArray& cells)
{
    QJsonArray bounded;
    for (qsizetype i = 0; i < std::min(cells.size(), attachedColumns); ++i)
        bounded.append(
            cells[i].isString() ? shortened(cells[i].toString(), attachedCellLength) : cells[i]);
    return QString::fromUtf8(QJsonDocument(bounded).toJson(QJsonDocument::Compact)) + u'\n';
}

QString attachedRowsText(const QJsonObject& view)
{
    const QJsonArray rows = view[u"rows"].toArray();
    QString lines;
    qsizetype count = 0;
    for (; count < std::min(rows.size(), attachedRows); ++count) {
        const QString line = attachedLine(rows[count].toArray());
        if (lines.size() + line.size() > attachedRowsBudget)
            break;
        lines += line;
    }
    if (count == 0)
        return {};
    const QString heading = view[u"selected"].toBool()
        ? u"The user selected rows in it. The first %1 of those:\n"_s
        : u"Its first %1 rows:\n"_s;
    return heading.arg(count) + lines;
}

} // namespace

AttachedView AttachedView::describe(const QJsonObject& view)
{
    AttachedView attached{shortened(view[u"table"].toString(), 300), view[u"row_count"].toInteger(),
        shortened(view[u"description"].toString(), 2000)};
    QString text = u"The question is about this view of the grid: %1 rows of %2"_s.arg(
        QString::number(attached.rowCount), attachedLine({attached.table}));
    if (!attached.description.isEmpty())
        text += u"As the user set it up: "_s + attachedLine({attached.description});
    if (const QString code = view[u"code"].toString(); !code.isEmpty()) {
        text
            += u"This code gives the whole view, and has not been run:\n```python\n%1\n```\n"_s.arg(
                withoutMiddle(code.trimmed(), attachedCodeBudget));
    }
    const QJsonArray columns = view[u"columns"].toArray();
    text += columns.size() > attachedColumns
        ? u"The first %1 of its %2 columns: "_s.arg(attachedColumns).arg(columns.size())
        : u"Its columns: "_s;
    text += attachedLine(columns) + attachedRowsText(view);
    attached.text = wellFormed(
        u"<assay_attached_view>\n%1</assay_attached_view>"_s.arg(withoutOwnTags(text)));
    return attached;
}

QJsonObject AttachedView::toJson() const
{
    return {{u"table"_s, table}, {u"row_count"_s, rowCount}, {u"description"_s, description},
        {u"text"_s, text}};
}

AttachedView AttachedView::fromJson(const QJsonObject& json)
{
    return {json[u"table"].toString(), json[u"row_count"].toInteger(),
        json[u"description"].toString(), json[u"text"].toString()};
}

} // namespace assay
