#include "report/contents.h"

#include "core/text.h"

#include <QCoreApplication>

namespace assay {
namespace {

struct ContentWords {
    Q_DECLARE_TR_FUNCTIONS(ContentWords)
};

QStringList wholeInputs(const Document& document)
{
    QStringList sentences;
    for (const DocumentInput& input : document.inputs) {
        sentences.append(ContentWords::tr(
            "The whole table %1: %2, %Ln column(s).", nullptr, int(input.table.columns.size()))
                .arg(input.table.name, formatRows(input.table.rowCount)));
    }
    return sentences;
}

} // namespace

QStringList dataIncluded(const Document& document, ExportFormat format, bool withData)
{
    qint64 resultRows = 0;
    int tables = 0;
    for (const Block& block : document.blocks) {
        const QJsonObject& table = block.output.table;
        const bool isWhole = format == ExportFormat::Workbook && !block.tablePath.isEmpty();
        resultRows += isWhole ? table[u"row_count"].toInteger() : table[u"rows"].toArray().size();
        tables += block.kind == Block::Kind::Table ? 1 : 0;
    }
    QStringList sentences;
    if (tables > 0) {
        sentences.append((format == ExportFormat::Workbook
                ? ContentWords::tr(
                      "%Ln result table(s) at full length: %1 in all.", nullptr, tables)
                : ContentWords::tr("%Ln result table(s) as shown: %1 in all.", nullptr, tables))
                .arg(formatRows(resultRows)));
    }
    const bool holdsInputs = needsCode(format) && (format != ExportFormat::Recipe || withData);
    if (needsCode(format))
        sentences.append(ContentWords::tr("Every step that the results rest on, with its output."));
    if (needsCode(format) && document.restsOnFiles)
        sentences.append(filesRemark());
    if (holdsInputs)
        sentences += wholeInputs(document);
    else if (!document.isBrief)
        sentences += ContentWords::tr("Of the input files, only names, hashes and import notices.");
    int hidden = 0;
    for (const DocumentInput& input : document.inputs)
        hidden += input.columnsLeftOut;
    if (hidden > 0)
        sentences.append(ContentWords::tr("%Ln hidden column(s) left out.", nullptr, hidden));
    if (document.withheld > 0)
        sentences.append(
            ContentWords::tr("Parts left out because they are older than a hiding: %L1.")
                .arg(document.withheld));
    return sentences;
}

} // namespace assay
