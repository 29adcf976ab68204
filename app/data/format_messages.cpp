#include "data/format_messages.h"

#include "data/message_arguments.h"

#include <QCoreApplication>

namespace assay {
namespace {

class FormatWording {
    Q_DECLARE_TR_FUNCTIONS(FormatWording)

public:
    FormatWording(QString code, const QJsonObject& args, QString path = {})
        : m_code(std::move(code))
        , m_args(args)
        , m_path(std::move(path))
    {
    }

    std::optional<QString> valueNotice() const;
    std::optional<QString> sheetNotice() const;
    std::optional<QString> partNotice() const;
    std::optional<Error> kindRefusal() const;
    std::optional<Error> limitRefusal() const;
    std::optional<Error> optionRefusal() const;

private:
    QString columns() const { return m_args.list(u"columns"); }

    QString m_code;
    MessageArguments m_args;
    QString m_path;
};

std::optional<QString> FormatWording::valueNotice() const
{
    if (m_code == u"encoding_assumed") {
        return tr("The file is not UTF-8, so it was read as %1. Check that its letters look right.")
            .arg(m_args.text(u"encoding"));
    }
    if (m_code == u"encodings_mixed") {
        return tr("The file mixes UTF-8 with another encoding, first in line %1. Those cells were "
                  "read as %2. Check that their letters look right.")
            .arg(m_args.line(), m_args.text(u"encoding"));
    }
    if (m_code == u"numbers_from_text")
        return tr("Numbers stored as text in %1 were read as numbers.").arg(columns());
    if (m_code == u"row_kept_as_text") {
        return tr("The column “%1” was kept as text because of “%2” in row %3.")
            .arg(m_args.text(u"column"), m_args.text(u"value"), m_args.number(u"row"));
    }
    if (m_code == u"nan_is_missing")
        return tr("NaN in %1 was read as missing.").arg(columns());
    if (m_code == u"bytes_as_hex")
        return tr("Binary values in %1 are written as hexadecimal text.").arg(columns());
    if (m_code == u"keys_repeated") {
        return tr("Some objects repeat %1. Each further value has a numbered column of its own.")
            .arg(columns());
    }
    if (m_code == u"json_lines_set_aside") {
        return tr("Lines that are not complete JSON records were set aside: %1 in all, starting "
                  "with line %2.")
            .arg(m_args.number(u"count"), m_args.line());
    }
    return std::nullopt;
}

std::optional<QString> FormatWording::sheetNotice() const
{
    const QString count = m_args.number(u"count");
    const QString cell = m_args.text(u"cell");
    const QString place = cell.isEmpty() ? QString() : u' ' + tr("The first is %1.").arg(cell);
    if (m_code == u"error_cells") {
        return tr("Cells with an error such as %1 were read as missing: %2 in all.")
                   .arg(m_args.text(u"value"), count)
            + place;
    }
    if (m_code == u"uncalculated_cells") {
        return tr("Formulas without a saved result were read as missing: %1 in all. To calculate "
                  "them, open the workbook and save it.")
                   .arg(count)
            + place;
    }
    if (m_code == u"errors_not_counted")
        return tr("Any cells with an error such as #N/A were read as missing.");
    if (m_code == u"merged_cells_repeated")
        return tr("Labels in merged cells were repeated in each of their rows.");
    return std::nullopt;
}

std::optional<QString> FormatWording::partNotice() const
{
    const QString name = m_args.text(u"name");
    if (m_code == u"part_chosen")
        return tr("“%1” was read. The file also holds %2.").arg(name, columns());
    if (m_code == u"json_members_left_out")
        return tr("The rows were taken from “%1”, leaving out %2.").arg(name, columns());
    if (m_code == u"files_without_table" || m_code == u"files_left_out")
        return tr("Files that hold no table were left out: %1.").arg(m_args.list(u"names"));
    if (m_code == u"files_unlike")
        return tr("Files with different columns were left out: %1.").arg(m_args.list(u"names"));
    if (m_code == u"columns_differ") {
        return tr("The files differ in their columns: the rows from %1 have no values for %2.")
            .arg(m_args.list(u"names", u"files"), columns());
    }
    if (m_code == u"types_differ")
        return tr("The files disagree on the type of %1, so all values are text.").arg(columns());
    if (m_code == u"more_notices")
        return tr("Further notices on single files are not shown: %1.")
            .arg(m_args.number(u"count"));
    return std::nullopt;
}

std::optional<Error> FormatWording::kindRefusal() const
{
    const QString fetchAgain = tr("Copy, download or export it again.");
    if (m_code == u"other_format") {
        return Error{tr("%1 is in the %2 format, which Assay does not read.")
                         .arg(m_path, m_args.text(u"format")),
            tr("Save the table as CSV and add that.")};
    }
    if (m_code == u"no_table")
        return Error{tr("%1 holds no table.").arg(m_path)};
    if (m_code == u"password") {
        return Error{tr("%1 is protected by a password.").arg(m_path),
            tr("Save a copy without the password and add that.")};
    }
    if (m_code == u"damaged") {
        return Error{tr("%1 is damaged or incomplete (%2: %3).")
                         .arg(m_path, m_args.text(u"format"), m_args.text(u"detail")),
            fetchAgain};
    }
    if (m_code == u"undecodable") {
        return Error{tr("Line %1 of %2 is not valid %3 text.")
                         .arg(m_args.line(), m_path, m_args.text(u"encoding")),
            tr("Choose its encoding in the import options, or save it as UTF-8.")};
    }
    if (m_code == u"bad_json")
        return Error{tr("Line %1 of %2 is not valid JSON.").arg(m_args.line(), m_path)};
    if (m_code == u"json_cut_off") {
        return Error{
            tr("The JSON in %1 breaks off at line %2.").arg(m_path, m_args.line()), fetchAgain};
    }
    if (m_code == u"keeps_changing") {
        return Error{tr("%1 gave different values each time it was read.").arg(m_path),
            tr("Wait until it has been written, or add a copy.")};
    }
    return std::nullopt;
}

std::optional<Error> FormatWording::limitRefusal() const
{
    const QString limit = m_args.number(u"limit");
    const QString unpack = tr("Unpack it and add the files inside.");
    const QString saveAsCsv = tr("Save the table as CSV and add that.");
    if (m_code == u"unpacks_too_large") {
        return Error{tr("%1 unpacks to more than %2, the limit for a file of its size.")
                         .arg(m_path, m_args.bytes(u"limit")),
            unpack};
    }
    if (m_code == u"workbook_too_large") {
        return Error{tr("The sheets of %1 take more than the limit of %2.")
                         .arg(m_path, m_args.bytes(u"limit")),
            saveAsCsv};
    }
    if (m_code == u"packed_too_deep")
        return Error{tr("%1 has more than %2 layers of packing.").arg(m_path, limit), unpack};
    if (m_code == u"too_many_files") {
        return Error{
            tr("%1 holds %2 files; the limit is %3.").arg(m_path, m_args.number(u"found"), limit)};
    }
    if (m_code == u"sheet_too_large") {
        return Error{tr("A sheet of %1 spans more than the limit of %2 cells.").arg(m_path, limit),
            tr("Delete any stray cells far from the table, or save it as CSV.")};
    }
    if (m_code == u"json_too_large") {
        return Error{tr("%1 holds more than %2 of JSON that is not a list of records.")
                         .arg(m_path, m_args.bytes(u"limit")),
            tr("Export it as JSON Lines, or as an array with one object for each row.")};
    }
    if (m_code == u"view_too_slow") {
        return Error{tr("A view in %1 gave no rows for %2 seconds.").arg(m_path, limit), saveAsCsv};
    }
    if (m_code == u"view_too_long") {
        return Error{
            tr("A view in %1 has more than the limit of %2 rows.").arg(m_path, limit), saveAsCsv};
    }
    return std::nullopt;
}

std::optional<Error> FormatWording::optionRefusal() const
{
    const QString value = m_args.text(u"value");
    const QString options = tr("The options are: %1.").arg(m_args.text(u"options"));
    if (m_code == u"not_an_option")
        return Error{tr("“%1” is not an import option.").arg(value), options};
    if (m_code == u"option_does_not_apply")
        return Error{tr("The option “%1” does not apply to %2.").arg(value, m_path), options};
    if (m_code == u"bad_encoding_option") {
        return Error{tr("“%1” is not a known encoding.").arg(value),
            tr("Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.")};
    }
    if (m_code == u"no_such_part") {
        return Error{tr("%1 has no sheet, table or file named “%2”.").arg(m_path, value),
            m_args.count() > 0 ? tr("It holds %1.").arg(columns()) : QString()};
    }
    if (m_code == u"row_does_not_fit") {
        return Error{tr("“%1” in row %2 of %3 does not fit the type chosen for the column “%4”.")
                .arg(value, m_args.number(u"row"), m_path, m_args.text(u"column"))};
    }
    if (m_code == u"empty_part")
        return Error{tr("The sheet “%1” of %2 is empty.").arg(value, m_path)};
    return std::nullopt;
}

} // namespace

std::optional<QString> formatNotice(const QString& kind, const QJsonObject& args)
{
    const FormatWording wording(kind, args);
    for (auto words : {wording.valueNotice(), wording.sheetNotice(), wording.partNotice()}) {
        if (words)
            return words;
    }
    return std::nullopt;
}

std::optional<Error> formatRefusal(
    const QString& code, const QJsonObject& args, const QString& path)
{
    const FormatWording wording(code, args, path);
    for (auto words : {wording.kindRefusal(), wording.limitRefusal(), wording.optionRefusal()}) {
        if (words)
            return Error{words->message, words->remedy, Error::Kind::BadInput};
    }
    return std::nullopt;
}

} // namespace assay
