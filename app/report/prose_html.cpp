#include "report/prose_html.h"

using namespace Qt::StringLiterals;

namespace assay {
namespace {

QString inlineHtml(const MarkdownText& cell, const MarkHtml& marked)
{
    const auto piece = [&](qsizetype start, qsizetype end) {
        return escapedHtml(cell.text.mid(start, end - start))
            .replace(QChar::LineSeparator, u"<br>"_s);
    };
    QString html;
    qsizetype taken = 0;
    for (const MarkdownSpan& span : cell.spans) {
        html += piece(taken, span.start);
        taken = span.start + span.length;
        QString inner = piece(span.start, taken);
        for (const auto& [wanted, tag] :
            {std::pair{span.code, "code"_L1}, {span.bold, "b"_L1}, {span.italic, "i"_L1}}) {
            if (wanted)
                inner = u"<%1>%2</%1>"_s.arg(tag, inner);
        }
        // The address is shown and not linked, so the words cannot disguise it.
        if (!span.link.isEmpty() && !cell.text.contains(span.link))
            inner += u" (%1)"_s.arg(escapedHtml(span.link));
        html += span.mark >= 0 ? marked(span.mark, inner) : inner;
    }
    return html + piece(taken, cell.text.size());
}

QString proseRowHtml(const MarkdownBlock& row, const MarkHtml& marked)
{
    QString cells;
    for (const MarkdownText& cell : row.cells) {
        cells += u"<%1 align=\"%2\">%3</%1>"_s.arg(row.first ? u"th"_s : u"td"_s,
            cell.alignment & Qt::AlignRight ? u"right"_s : u"left"_s, inlineHtml(cell, marked));
    }
    const QString html = row.first ? u"<table cellspacing=\"0\"><thead><tr>%1</tr></thead>\n"_s
                                   : u"<tr>%1</tr>\n"_s;
    return html.arg(cells) + (row.last ? u"</table>\n"_s : QString());
}

QString paragraphHtml(const MarkdownBlock& block, const MarkHtml& marked)
{
    const int indent = (block.listDepth * 24) + (block.quoteDepth * 16);
    QString opening = u"<p>"_s;
    if (!block.marker.isEmpty()) {
        opening = u"<p class=\"item\" style=\"margin-left:%1px;text-indent:-16px\">%2&nbsp; "_s.arg(
            QString::number(indent), escapedHtml(block.marker));
    } else if (indent > 0) {
        opening = u"<p style=\"margin-left:%1px\">"_s.arg(indent);
    }
    return (block.first ? opening : u" "_s) + inlineHtml(block.cells.first(), marked)
        + (block.last ? u"</p>\n"_s : QString());
}

} // namespace

QString escapedHtml(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\0', QChar::ReplacementCharacter);
}

QString proseHtml(const QList<MarkdownBlock>& blocks, const MarkHtml& marked)
{
    QString html;
    for (const MarkdownBlock& block : blocks) {
        switch (block.kind) {
        case MarkdownBlock::Kind::Paragraph:
            html += paragraphHtml(block, marked);
            break;
        case MarkdownBlock::Kind::Heading:
            html += u"<h3>%1</h3>\n"_s.arg(inlineHtml(block.cells.first(), marked));
            break;
        case MarkdownBlock::Kind::Code:
            html += (block.first ? u"<pre>"_s : u"\n"_s) + escapedHtml(block.cells.first().text)
                + (block.last ? u"</pre>\n"_s : QString());
            break;
        case MarkdownBlock::Kind::TableRow:
            html += proseRowHtml(block, marked);
            break;
        case MarkdownBlock::Kind::Rule:
            html += u"<hr>\n"_s;
            break;
        }
    }
    return html;
}

} // namespace assay
