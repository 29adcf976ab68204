#include "data/messages.h"

#include "core/text.h"
#include "data/format_messages.h"
#include "data/table.h"

#include <QCoreApplication>
#include <QLocale>

#include <optional>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

/// Words for one message of the service, which is untrusted and so is quoted only in part.
class ImportWording {
    Q_DECLARE_TR_FUNCTIONS(ImportWording)

public:
    ImportWording(QString code, QJsonObject args, QString path = {})
        : m_code(std::move(code))
        , m_args(std::move(args))
        , m_path(std::move(path))
    {
    }

    QString notice() const;
    Error error() const;

private:
    std::optional<Error> formatRefusal() const;
    std::optional<Error> contentRefusal() const;
    std::optional<Error> optionRefusal() const;

    QString text(QStringView key) const { return shortened(m_args[key].toString(), 500); }
    QString number(QStringView key) const { return QLocale().toString(m_args[key].toInteger()); }
    QString bytes(QStringView key) const { return formatBytes(m_args[key].toInteger()); }
    QString line() const { return QString::number(m_args[u"line"].toInteger()); }
    QString columns() const;

    QString m_code;
    QJsonObject m_args;
    QString m_path;
};

QString ImportWording::columns() const
{
    constexpr qsizetype maxNamed = 5;
    QStringList names;
    for (const QString& name : m_args[u"columns"].toVariant().toStringList().mid(0, maxNamed))
        names += tr("“%1”").arg(shortened(name, 60));
    const auto more = static_cast<int>(m_args[u"count"].toInteger() - names.size());
    if (more > 0)
        names += tr("%n more", nullptr, more);
    return QLocale().createSeparatedList(names);
}

QString ImportWording::notice() const
{
    if (m_code == u"encoding_assumed") {
        return tr("The file is not UTF-8, so it was read as %1. Check that its letters look right.")
            .arg(text(u"encoding"));
    }
    if (m_code == u"separator_guessed") {
        return tr("More than one separator fits the file. It was read with separator=%1.")
            .arg(text(u"separator"));
    }
    if (m_code == u"columns_renamed")
        return tr("Blank or repeated column names were replaced by %1.").arg(columns());
    if (m_code == u"header_looks_like_data")
        return tr("The first row was taken as the column names, but it looks like data.");
    if (m_code == u"last_row_looks_like_total")
        return tr("The last row was kept, but it looks like a total of the others.");
    if (m_code == u"marker_is_missing") {
        return tr("“%1” was read as missing in %2, as it is in other columns.")
            .arg(text(u"marker"), columns());
    }
    if (m_code == u"marker_is_text") {
        return tr("“%1” was kept as text in %2, although it means missing in other columns.")
            .arg(text(u"marker"), columns());
    }
    if (m_code == u"rounded")
        return tr("Numbers in %1 were rounded to about 16 significant digits.").arg(columns());
    if (m_code == u"converted_to_utc")
        return tr("Times in %1 have zone offsets, and were converted to UTC.").arg(columns());
    if (m_code == u"dot_is_decimal") {
        return tr("The dot in %1 was read as a decimal point, but it could separate thousands.")
            .arg(columns());
    }
    return tr("The reader noted “%1”.").arg(shortened(m_code, 60));
}

std::optional<Error> ImportWording::formatRefusal() const
{
    const QString saveAsCsv = tr("Save the table as CSV and add that.");
    if (m_code == u"empty")
        return Error{tr("%1 is empty.").arg(m_path)};
    if (m_code == u"binary") {
        return Error{tr("%1 holds binary data, not text.").arg(m_path),
            tr("Save the table as CSV in UTF-8 and add that.")};
    }
    if (m_code == u"workbook") {
        return Error{
            tr("%1 is an Excel workbook or another office document, which Assay does not read.")
                .arg(m_path),
            saveAsCsv};
    }
    if (m_code == u"archive") {
        return Error{tr("%1 is a zip or other compressed archive.").arg(m_path),
            tr("Unpack it and add the files inside.")};
    }
    if (m_code == u"other_format") {
        return Error{
            tr("%1 is in the %2 format, which Assay does not read.").arg(m_path, text(u"format")),
            saveAsCsv};
    }
    return std::nullopt;
}

std::optional<Error> ImportWording::contentRefusal() const
{
    if (m_code == u"undecodable") {
        return Error{
            tr("Line %1 of %2 is not valid %3 text.").arg(line(), m_path, text(u"encoding")),
            tr("Save the file as UTF-8, or name its encoding with --set encoding=NAME.")};
    }
    if (m_code == u"ragged") {
        return Error{tr("Line %1 of %2 has the wrong number of cells: %3, where the header has %4.")
                         .arg(line(), m_path, number(u"found"), number(u"expected")),
            tr("Remove any titles or notes around the table, and give each row every column.")};
    }
    if (m_code == u"bad_quotes") {
        return Error{tr("The row at line %1 of %2 has a quoted cell that is not closed properly.")
                         .arg(line(), m_path),
            tr("End the cell with a quote, and double any quote inside it.")};
    }
    if (m_code == u"row_too_long") {
        return Error{tr("The row at line %1 of %2 is longer than the limit of %3.")
                         .arg(line(), m_path, bytes(u"limit")),
            tr("Look there for a quote that is never closed.")};
    }
    if (m_code == u"too_many_columns") {
        return Error{tr("%1 has %2 columns; the limit is %3.")
                .arg(m_path, number(u"found"), number(u"limit"))};
    }
    if (m_code == u"name_too_long") {
        return Error{tr("A column name in %1 is longer than the limit of %2 characters.")
                .arg(m_path, number(u"limit"))};
    }
    return std::nullopt;
}

std::optional<Error> ImportWording::optionRefusal() const
{
    if (m_code == u"unknown_option") {
        return Error{tr("“%1” is not an import option.").arg(text(u"value")),
            tr("The options are separator and encoding.")};
    }
    if (m_code == u"bad_separator_option") {
        return Error{tr("“%1” cannot be a separator.").arg(text(u"value")),
            tr("Give comma, semicolon, tab, pipe or one ASCII character.")};
    }
    if (m_code == u"bad_encoding_option") {
        return Error{tr("“%1” is not a known encoding.").arg(text(u"value")),
            tr("Give a name such as utf-8, utf-16-le, windows-1251 or shift_jis.")};
    }
    if (m_code == u"too_many_cells") {
        return Error{tr("At most %1 cells can be shown at once.").arg(number(u"limit")),
            tr("Ask for fewer rows.")};
    }
    return std::nullopt;
}

Error ImportWording::error() const
{
    for (auto refusal : {formatRefusal(), contentRefusal(), optionRefusal()}) {
        if (refusal)
            return {refusal->message, refusal->remedy, Error::Kind::BadInput};
    }
    const QString freeSpace = tr("Free some space and try again.");
    if (m_code == u"no_space") {
        return {tr("Storing %1 needs about %2, but the disk has only %3 free.")
                    .arg(m_path, bytes(u"needed"), bytes(u"free")),
            freeSpace};
    }
    if (m_code == u"disk_full")
        return {tr("The disk became full while %1 was being stored.").arg(m_path), freeSpace};
    if (m_code == u"damaged_table")
        return {tr("The stored table %1 is damaged.").arg(m_path),
            tr("Remove it and add its file again.")};
    return {tr("%1 could not be read: %2").arg(m_path, text(u"detail"))};
}

} // namespace

QString Notice::message() const
{
    return formatNotice(kind, args).value_or(ImportWording(kind, args).notice());
}

Error serviceError(const QString& code, const QJsonObject& args, const QString& path)
{
    return formatRefusal(code, args, path).value_or(ImportWording(code, args, path).error());
}

} // namespace assay
