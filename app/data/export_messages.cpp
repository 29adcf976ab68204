#include "data/export_messages.h"

#include "core/text.h"
#include "data/message_arguments.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct ExportWording {
    Q_DECLARE_TR_FUNCTIONS(ExportWording)
};

} // namespace

QJsonObject exportChangeWords()
{
    return {
        {u"apostrophe"_s,
            ExportWording::tr("Texts that got an apostrophe in front, so that no spreadsheet runs "
                              "them as formulas: %1.")},
        {u"cut"_s, ExportWording::tr("Texts cut at Excel’s limit of 32,767 characters: %1.")},
        {u"as_text"_s,
            ExportWording::tr("Values written as text, because Excel holds no infinity, no more "
                              "than 15 digits and no date before March 1900: %1.")},
        {u"continued"_s,
            ExportWording::tr("Rows that continue on further sheets, because one holds "
                              "1,048,575: %1.")},
        {u"preview"_s,
            ExportWording::tr("The table was not kept at full length. Rows written: %1.")},
        {u"lines"_s, ExportWording::tr("Printed lines left out: %1.")},
    };
}

QStringList exportChanges(const QJsonObject& message)
{
    const QJsonObject words = exportChangeWords();
    QStringList sentences;
    for (const QString& kind : words.keys()) {
        if (const qint64 count = message[u"changes"][kind].toInteger(); count > 0)
            sentences.append(words[kind].toString().arg(QLocale().toString(count)));
    }
    return sentences;
}

Error exportError(const QString& code, const QJsonObject& args, const QString& path)
{
    const MessageArguments given(args);
    if (code == u"too_wide_for_excel") {
        return {ExportWording::tr("An Excel sheet holds at most %1 columns.")
                    .arg(given.number(u"limit")),
            ExportWording::tr("Export the table as CSV or Parquet."), Error::Kind::BadInput};
    }
    if (code == u"too_many_sheets") {
        return {ExportWording::tr("Assay writes at most %1 sheets to a workbook.")
                    .arg(given.number(u"limit")),
            ExportWording::tr("Export fewer tables and charts, or fewer rows."),
            Error::Kind::BadInput};
    }
    if (code == u"disk_full") {
        return {ExportWording::tr("The disk became full while %1 was being written.").arg(path),
            ExportWording::tr("Free some space and try again.")};
    }
    if (code == u"damaged_table") {
        return {
            ExportWording::tr("%1 was not written, because a stored table is damaged.").arg(path),
            ExportWording::tr("Run its step again, or add its file again.")};
    }
    const QString detail = given.text(u"detail");
    return {ExportWording::tr("%1 could not be written: %2")
            .arg(path, detail.isEmpty() ? shortened(code, 60) : detail)};
}

} // namespace assay
