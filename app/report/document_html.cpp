#include "report/document_html.h"

#include "core/text.h"
#include "report/method.h"
#include "report/prose_html.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr qsizetype longestPrintout = 20'000;
constexpr int tallestPrintedPicture = 760;
/// In characters. A wider table is printed in several parts.
constexpr qsizetype printedTableWidth = 96;
constexpr qsizetype widestPrintedColumn = 30;

constexpr auto sharedStyle = R"(
body { color: #1d2024; }
h1 { font-weight: 600; margin-bottom: 2px; }
h2 { font-weight: 600; margin-top: 22px; margin-bottom: 6px; }
h3, h4 { font-weight: 600; margin-top: 14px; margin-bottom: 4px; }
p { margin-top: 8px; margin-bottom: 8px; }
.item { margin-top: 3px; margin-bottom: 3px; }
.note { color: #656b73; }
.warning { color: #8a5a00; background-color: #fdf3dc; }
pre, code { font-family: 'JetBrains Mono', Menlo, 'DejaVu Sans Mono', monospace; }
pre { white-space: pre-wrap; background-color: #f6f6f4; margin-top: 4px; margin-bottom: 8px; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 6px; }
th { background-color: #f6f6f4; font-weight: 600; }
th, td { padding: 3px 7px; border-bottom: 1px solid #e3e3df; vertical-align: top; }
.traced { color: #0b7268; text-decoration: underline; }
.untraced { background-color: #fdf3dc; }
)"_L1;

constexpr auto webStyle = R"(
body { font: 15px/1.55 Inter, system-ui, sans-serif; max-width: 800px; margin: 40px auto; padding: 0 20px;
  overflow-wrap: anywhere; background: #fff; }
h1 { font-size: 26px; } h2 { font-size: 19px; margin-top: 32px; } h3, h4 { font-size: 15px; }
pre, code { font-size: 12.5px; } pre { padding: 10px 12px; border-radius: 8px; }
table { font-size: 13.5px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
.facts td + td { overflow-wrap: anywhere; }
.scrolls { overflow: auto; max-height: 520px; } .scrolls th { position: sticky; top: 0; }
.note { font-size: 13px; } .warning { padding: 6px 12px; border-radius: 8px; font-size: 13.5px; }
img { max-width: 100%; height: auto; }
summary { cursor: pointer; color: #656b73; font-size: 13px; margin-top: 10px; }
.traced { color: inherit; text-decoration: underline 2px #0b7268; text-underline-offset: 3px; }
.untraced { text-decoration: underline dotted #8a5a00; }
.receipt { display: none; }
.receipt:target { display: block; position: fixed; right: 24px; bottom: 24px; width: min(560px, 84vw);
  max-height: 70vh; overflow: auto; background: #fff; padding: 4px 18px 12px; border: 1px solid #e3e3df;
  border-radius: 12px; box-shadow: 0 8px 32px #0003; }
.close { float: right; margin-top: 14px; color: #656b73; font-size: 13px; }
@media print { .scrolls { max-height: none; } }
)"_L1;

constexpr auto printStyle = R"(
h1 { font-size: 22px; } h2 { font-size: 16px; } h3, h4 { font-size: 13px; }
p { line-height: 125%; } table { margin-top: 6px; margin-bottom: 14px; }
pre, code { font-size: 10px; } th, td { font-size: 11px; } .note, .warning { font-size: 11px; }
)"_L1;

QString tagged(QLatin1StringView tag, const QString& text, QLatin1StringView kind = {})
{
    return u"<%1%2>%3</%1>\n"_s.arg(
        tag, kind.isEmpty() ? QString() : u" class=\"%1\""_s.arg(kind), escapedHtml(text));
}

QString factsHtml(const QList<QStringList>& rows)
{
    QString html;
    for (const QStringList& row : rows) {
        html += row.size() == 1
            ? u"<tr><td colspan=\"2\">%1</td></tr>"_s.arg(escapedHtml(row[0]))
            : u"<tr><td class=\"note\" width=\"170\">%1</td><td>%2</td></tr>"_s.arg(
                  escapedHtml(row[0]), escapedHtml(row[1]));
    }
    return u"<table class=\"facts\" cellspacing=\"0\" width=\"100%\">"_s + html + u"</table>\n"_s;
}

/// Each group starts with the first column, which names the rows.
QList<QList<int>> printedColumnGroups(const QJsonArray& columns, const QJsonArray& rows)
{
    QList<QList<int>> groups{{}};
    qsizetype used = 0;
    qsizetype first = 0;
    for (int column = 0; column < columns.size(); ++column) {
        qsizetype width = std::min<qsizetype>(columns[column][u"name"].toString().size(), 20);
        for (const QJsonValue row : rows)
            width = std::max(width, row[column].toString().size());
        width = std::min(width, widestPrintedColumn) + 3;
        first = column == 0 ? width : first;
        if (used + width > printedTableWidth && groups.last().size() > 1) {
            groups.append(QList<int>{0});
            used = first;
        }
        groups.last().append(column);
        used += width;
    }
    return groups;
}

QString gridHtml(const QJsonArray& columns, const QJsonArray& rows, const QList<int>& chosen)
{
    const auto line = [&](QLatin1StringView tag, const auto& textOf) {
        QString cells;
        for (const int column : chosen) {
            const QString type = columns[column][u"type"].toString();
            cells += u"<%1 align=\"%2\">%3</%1>"_s.arg(tag,
                type == u"integer" || type == u"decimal" ? u"right"_s : u"left"_s,
                escapedHtml(shortened(textOf(column), 500)));
        }
        return u"<tr>%1</tr>\n"_s.arg(cells);
    };
    QString html = u"<table cellspacing=\"0\"><thead>"_s + line("th"_L1, [&](int column) {
        return columns[column][u"name"].toString();
    }) + u"</thead>"_s;
    for (const QJsonValue row : rows)
        html += line("td"_L1, [&](int column) { return row[column].toString(); });
    return html + u"</table>\n"_s;
}

class HtmlWriter {
    Q_DECLARE_TR_FUNCTIONS(HtmlWriter)

public:
    enum class Medium { Web, Print };

    HtmlWriter(const Document& document, Medium medium)
        : m_document(document)
        , m_isWeb(medium == Medium::Web)
    {
    }

    QString body()
    {
        QString html = tagged("h1"_L1, m_document.title)
            + tagged("p"_L1, QLocale().toString(m_document.made.date()), "note"_L1);
        for (qsizetype index = 0; index < m_document.blocks.size(); ++index) {
            html += blockHtml(index);
            if (m_document.blocks[index].stale)
                html += tagged("p"_L1, staleRemark(), "warning"_L1);
        }
        if (m_document.isBrief)
            return html;
        html += m_isWeb ? receiptCards() : receiptList();
        html += tagged("h2"_L1, tr("Method"));
        for (const MethodSection& section : methodOf(m_document))
            html += tagged("h4"_L1, section.heading) + factsHtml(section.rows);
        return html;
    }

private:
    QString blockHtml(qsizetype index)
    {
        const Block& block = m_document.blocks[index];
        switch (block.kind) {
        case Block::Kind::Heading:
            return tagged("h2"_L1, block.text);
        case Block::Kind::Question:
            if (index == 0 && block.text.simplified() == m_document.title)
                return {};
            return tagged(block.text.size() > 200 ? "h4"_L1 : "h2"_L1, block.text);
        case Block::Kind::Prose:
            return prose(block);
        case Block::Kind::Code:
            return m_isWeb ? u"<details>%1%2</details>\n"_s.arg(
                                 tagged("summary"_L1, tr("Code of %1").arg(block.title)),
                                 tagged("pre"_L1, block.text.trimmed()))
                           : caption(index) + tagged("pre"_L1, block.text.trimmed());
        case Block::Kind::Text:
            return caption(index)
                + tagged("pre"_L1,
                    withoutMiddle(block.text, longestPrintout).chopped(block.text.endsWith(u'\n')));
        case Block::Kind::Table:
            return caption(index) + table(block.output.table);
        case Block::Kind::Chart:
        case Block::Kind::Image:
            return caption(index) + picture(index);
        case Block::Kind::Warning:
            return tagged("p"_L1, block.text, "warning"_L1);
        case Block::Kind::Omission:
            break;
        }
        return tagged("p"_L1, block.text, "note"_L1);
    }

    /// Once for all that one step shows in a row.
    QString caption(qsizetype index)
    {
        const Block& block = m_document.blocks[index];
        const bool follows = index > 0 && block.stepId != 0 && m_captioned == block.stepId
            && m_document.blocks[index - 1].title.endsWith(block.title);
        m_captioned = block.stepId;
        return follows || block.title.isEmpty() ? QString() : tagged("h4"_L1, block.title);
    }

    QString prose(const Block& block)
    {
        const qsizetype first = m_figures.size();
        m_figures += block.figures;
        QString html = proseHtml(
            parseMarkdown(block.text, spansOf(block.figures)), [&](int mark, const QString& inner) {
                const Figure figure = block.figures.value(mark);
                if (!figure.isTraced())
                    return u"<span class=\"untraced\" title=\"%1\">%2</span>"_s.arg(
                        escapedHtml(tr("Not computed")), inner);
                return m_isWeb ? u"<a class=\"traced\" href=\"#receipt-%1\">%2</a>"_s.arg(
                                     QString::number(first + mark), inner)
                               : u"<span class=\"traced\">%1</span>"_s.arg(inner);
            });
        if (const QString remark = untracedRemark(block.figures); !remark.isEmpty())
            html += tagged("p"_L1, remark, "note"_L1);
        return html;
    }

    QString table(const QJsonObject& shown) const
    {
        const QJsonArray columns = shown[u"columns"].toArray();
        const QJsonArray rows = shown[u"rows"].toArray();
        QList<int> all(columns.size());
        std::iota(all.begin(), all.end(), 0);
        QString html;
        for (const QList<int>& group :
            m_isWeb ? QList<QList<int>>{all} : printedColumnGroups(columns, rows))
            html += gridHtml(columns, rows, group);
        if (m_isWeb)
            html = u"<div class=\"scrolls\" tabindex=\"0\">%1</div>"_s.arg(html);
        const qint64 rowCount = shown[u"row_count"].toInteger();
        const qint64 columnCount = shown[u"column_count"].toInteger();
        if (rowCount > rows.size() || columnCount > columns.size()) {
            html += tagged("p"_L1,
                tr("Rows shown: %L1 of %L2. Columns shown: %L3 of %L4.")
                    .arg(rows.size())
                    .arg(rowCount)
                    .arg(columns.size())
                    .arg(columnCount),
                "note"_L1);
        }
        return html;
    }

    QString picture(qsizetype index) const
    {
        const Output& output = m_document.blocks[index].output;
        if (output.png.isEmpty())
            return tagged("pre"_L1, output.text);
        const QSize size = m_isWeb ? output.size : printedSize(output.size);
        return u"<div><img alt=\"%1\" width=\"%2\" height=\"%3\" src=\"%4\"></div>\n"_s.arg(
            escapedHtml(shortened(output.text.section(u'\n', 0, 0), 300)),
            QString::number(size.width()), QString::number(size.height()),
            m_isWeb ? u"data:image/png;base64,"_s + QString::fromLatin1(output.png.toBase64())
                    : u"picture:%1"_s.arg(index));
    }

    QString receiptCards() const
    {
        QString html;
        for (qsizetype index = 0; index < m_figures.size(); ++index) {
            const Figure& figure = m_figures[index];
            if (!figure.isTraced())
                continue;
            const Receipt& receipt = *figure.receipt;
            QList<QStringList> facts{{tr("Result"), receipt.place.shown},
                {tr("Place"), receipt.place.label()},
                {tr("Step"), numberedStep(receipt.stepNumber, receipt.stepTitle)}};
            for (const auto& [name, hash] : receipt.inputs.asKeyValueRange())
                facts.append({tr("Input: %1").arg(name), u"SHA-256 "_s + hash});
            // A fragment that names nothing closes the card without scrolling.
            html
                += u"<aside class=\"receipt\" id=\"receipt-%1\"><a class=\"close\" href=\"#-\">%2</a>"_s
                       .arg(QString::number(index), escapedHtml(tr("Close")))
                + tagged("h3"_L1, tr("%1 is traced to a result").arg(figure.text))
                + factsHtml(facts)
                + (receipt.code.isEmpty() ? QString() : tagged("pre"_L1, receipt.code.trimmed()))
                + u"</aside>\n"_s;
        }
        return html;
    }

    QString receiptList() const
    {
        QJsonArray columns;
        for (const QString& name : {tr("Figure"), tr("Result"), tr("Place"), tr("Step")})
            columns.append(QJsonObject{{u"name"_s, name}});
        QJsonArray rows;
        for (const Figure& figure : m_figures) {
            if (!figure.isTraced())
                continue;
            const Receipt& receipt = *figure.receipt;
            const QJsonArray row{figure.text, receipt.place.shown, receipt.place.label(),
                numberedStep(receipt.stepNumber, receipt.stepTitle)};
            if (!rows.contains(row))
                rows.append(row);
        }
        return rows.isEmpty()
            ? QString()
            : tagged("h2"_L1, tr("Traced figures")) + gridHtml(columns, rows, {0, 1, 2, 3});
    }

    const Document& m_document;
    bool m_isWeb;
    QList<Figure> m_figures;
    qint64 m_captioned = 0;
};

} // namespace

QSize printedSize(QSize picture)
{
    const QSize room(printedWidth, tallestPrintedPicture);
    return picture.boundedTo(room) == picture ? picture : picture.scaled(room, Qt::KeepAspectRatio);
}

QByteArray webPage(const Document& document)
{
    const QString head = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)"_s + tagged("title"_L1, document.title)
        + u"<style>"_s + sharedStyle + webStyle + u"</style></head><body>\n"_s;
    return QString(
        head + HtmlWriter(document, HtmlWriter::Medium::Web).body() + u"</body></html>\n"_s)
        .toUtf8();
}

QString printableHtml(const Document& document)
{
    return u"<html><head><style>"_s + sharedStyle + printStyle + u"</style></head><body>"_s
        + HtmlWriter(document, HtmlWriter::Medium::Print).body() + u"</body></html>"_s;
}

} // namespace assay
