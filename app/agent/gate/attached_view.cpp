#include "agent/gate/attached_view.h"

#include "agent/gate/briefing.h"
#include "agent/gate/secrets.h"
#include "core/text.h"

#include <QCoreApplication>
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
        bounded.append(cells[i].isString()
                ? shortened(maskSecrets(cells[i].toString()), attachedCellLength)
                : cells[i]);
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

QJsonArray disclosedCells(
    const QJsonArray& cells, const QJsonArray& columns, const QJsonArray& hidden)
{
    QJsonArray kept;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const bool isSecret = cells[i].isString() && namesSecret(columns.at(i).toString());
        if (!hidden.contains(columns.at(i)))
            kept.append(isSecret ? u"[masked]"_s : cells[i]);
    }
    return kept;
}

/// All of a view that may be sent.
QJsonObject disclosedView(const QJsonObject& whole, const Disclosure& disclosure)
{
    const QJsonArray hidden = whole[u"hidden"].toArray();
    const QJsonArray all = whole[u"columns"].toArray();
    const auto isHidden = [&](const QJsonValue& name) { return hidden.contains(name); };
    QJsonArray columns;
    std::remove_copy_if(all.begin(), all.end(), std::back_inserter(columns), isHidden);
    QJsonObject view{{u"table"_s, whole[u"table"]}, {u"columns"_s, columns}};
    if (disclosure.schemaOnly)
        return view;

    QJsonArray rows;
    for (const QJsonValue row : whole[u"rows"].toArray())
        rows.append(disclosedCells(row.toArray(), all, hidden));
    view[u"rows"] = rows;
    view[u"selected"] = whole[u"selected"];
    // A filter spells out the value that it looks for.
    const QJsonArray tested = whole[u"tested"].toArray();
    if (columns.size() == all.size() && std::none_of(tested.begin(), tested.end(), isHidden)) {
        view[u"description"] = whole[u"description"].toString();
        view[u"code"] = whole[u"code"].toString();
    }
    return view;
}

} // namespace

Result<AttachedView> AttachedView::describe(const QJsonObject& whole, const Disclosure& disclosure)
{
    const QJsonObject view = disclosedView(whole, disclosure);
    // A result's column names can be values, as after a pivot.
    if (disclosure.schemaOnly && whole[u"is_result"].toBool()) {
        return badInput(QCoreApplication::translate(
            "AttachedView", "In schema-only mode, a step's result cannot be attached."));
    }
    if (view[u"columns"].toArray().isEmpty() && !whole[u"hidden"].toArray().isEmpty()) {
        return badInput(QCoreApplication::translate("AttachedView",
            "This view cannot be attached: all its columns are hidden from Claude."));
    }
    AttachedView attached{shortened(view[u"table"].toString(), 300),
        whole[u"row_count"].toInteger(), shortened(whole[u"description"].toString(), 2000), {},
        disclosure.era};
    QString text = u"The question is about this view of the grid: %1 rows of %2"_s.arg(
        disclosure.schemaOnly ? u"some"_s : QString::number(attached.rowCount),
        attachedLine({attached.table}));
    if (!view.contains(u"description"))
        text += u"The privacy settings withhold its filters and order.\n"_s;
    else if (!attached.description.isEmpty())
        text += u"As the user set it up: "_s + attachedLine({view[u"description"]});
    if (const QString code = view[u"code"].toString(); !code.isEmpty()) {
        text
            += u"This code gives the whole view, and has not been run:\n```python\n%1\n```\n"_s.arg(
                withoutMiddle(maskSecrets(code.trimmed()), attachedCodeBudget));
    }
    const QJsonArray columns = view[u"columns"].toArray();
    text += columns.size() > attachedColumns
        ? u"The first %1 of its %2 columns: "_s.arg(attachedColumns).arg(columns.size())
        : u"Its columns: "_s;
    text += attachedLine(columns) + attachedRowsText(view);
    attached.text = wellFormed(u"<assay_attached_view>\n%1</assay_attached_view>"_s.arg(
        withoutOwnTags(maskSecrets(text, disclosure.ownKey))));
    return attached;
}

QJsonObject AttachedView::toJson() const
{
    return {{u"table"_s, table}, {u"row_count"_s, rowCount}, {u"description"_s, description},
        {u"text"_s, text}, {u"era"_s, era}};
}

AttachedView AttachedView::fromJson(const QJsonObject& json)
{
    return {json[u"table"].toString(), json[u"row_count"].toInteger(),
        json[u"description"].toString(), json[u"text"].toString(), json[u"era"].toInt()};
}

} // namespace assay
