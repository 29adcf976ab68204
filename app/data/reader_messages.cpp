#include "data/reader_messages.h"

#include "core/text.h"
#include "data/message_arguments.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

class ReaderWording {
    Q_DECLARE_TR_FUNCTIONS(ReaderWording)

public:
    ReaderWording(QString code, const QJsonObject& args, QString path = {})
        : m_code(std::move(code))
        , m_json(args)
        , m_args(args)
        , m_path(std::move(path))
    {
    }

    std::optional<QString> layoutNotice() const;
    std::optional<QString> rowNotice() const;
    std::optional<QString> numberNotice() const;
    std::optional<QString> valueNotice() const;
    std::optional<Error> contentRefusal() const;
    std::optional<Error> optionRefusal() const;
    QString reason() const;

private:
    QString columns() const { return m_args.list(u"columns"); }
    QString listed(QStringView key) const;
    QString lines() const;

    QString m_code;
    QJsonObject m_json;
    MessageArguments m_args;
    QString m_path;
};

QString ReaderWording::listed(QStringView key) const
{
    constexpr qsizetype maxNamed = 10;
    QStringList items;
    for (const QString& item : m_json[key].toVariant().toStringList().mid(0, maxNamed))
        items += tr("“%1”").arg(shortened(item, 60));
    return QLocale().createSeparatedList(items);
}

/// Such as "line 4" or "lines 1, 2 and 7 more".
QString ReaderWording::lines() const
{
    constexpr qsizetype maxNamed = 5;
    QStringList numbers;
    for (const QJsonValue line : m_json[u"lines"].toArray()) {
        if (numbers.size() < maxNamed)
            numbers += QString::number(line.toInteger());
    }
    if (const auto more = static_cast<int>(m_args.count() - numbers.size()); more > 0)
        numbers += tr("%n more", nullptr, more);
    const QString all = QLocale().createSeparatedList(numbers);
    return numbers.size() == 1 ? tr("line %1").arg(all) : tr("lines %1").arg(all);
}

std::optional<QString> ReaderWording::layoutNotice() const
{
    if (m_code == u"separator_guessed") {
        return tr("More than one separator fits the file. It was read with separator=%1.")
            .arg(m_args.text(u"separator"));
    }
    if (m_code == u"no_header")
        return tr("The first row looks like data, so the columns were given numbered names.");
    if (m_code == u"header_looks_like_data")
        return tr("The first row was taken as the column names, but it looks like data.");
    if (m_code == u"header_rows_joined")
        return tr("The column names were joined from %1 header rows.").arg(m_args.number(u"count"));
    if (m_code == u"columns_renamed")
        return tr("Blank or repeated column names were replaced by %1.").arg(columns());
    if (m_code == u"title_lines")
        return tr("Text above the table was set aside: %1.").arg(lines());
    if (m_code == u"comment_lines")
        return tr("Comments were set aside: %1.").arg(lines());
    if (m_code == u"footer_lines")
        return tr("Text below the table was set aside: %1.").arg(lines());
    if (m_code == u"total_set_aside")
        return tr("Totals were set aside, so that nothing is counted twice: %1.").arg(lines());
    return std::nullopt;
}

std::optional<QString> ReaderWording::rowNotice() const
{
    if (m_code == u"repeated_headers")
        return tr("Repeats of the header were set aside: %1.").arg(lines());
    if (m_code == u"stray_lines")
        return tr("Lines of text between the rows were set aside: %1.").arg(lines());
    if (m_code == u"last_line_cut_off")
        return tr("The file ends in the middle of a row, which was set aside: %1.").arg(lines());
    if (m_code == u"long_rows")
        return tr("Cells beyond the header were kept in extra columns: %1.").arg(lines());
    if (m_code == u"short_rows")
        return tr("Rows with too few cells were filled up with missing values: %1.").arg(lines());
    if (m_code == u"backslash_escapes")
        return tr("A backslash was taken to escape a quote, a separator or another backslash.");
    if (m_code == u"stray_quotes")
        return tr("Quotes that do not pair up were kept as text: %1.").arg(lines());
    if (m_code == u"totals_kept")
        return tr("Rows that look like totals were kept, so sums may count twice: %1.")
            .arg(lines());
    if (m_code == u"blank_rows")
        return tr("Blank rows were left out: %1.").arg(lines());
    return std::nullopt;
}

std::optional<QString> ReaderWording::numberNotice() const
{
    if (m_code == u"decimal_mark_guessed" && m_args.text(u"mark") == u"comma") {
        return tr("Numbers in %1 can be read in two ways. The comma was taken as the decimal mark, "
                  "and the dot as separating thousands.")
            .arg(columns());
    }
    if (m_code == u"decimal_mark_guessed") {
        return tr("Numbers in %1 can be read in two ways. The dot was taken as the decimal mark, "
                  "and the comma as separating thousands.")
            .arg(columns());
    }
    if (m_code == u"rounded")
        return tr("Numbers in %1 were rounded to about 16 significant digits.").arg(columns());
    if (m_code == u"currency_removed")
        return tr("The amounts in %1 are in %2.").arg(columns(), m_args.text(u"unit"));
    if (m_code == u"percent_removed") {
        return tr("The values in %1 are stored as written, without their symbol: 12%2 is 12.")
            .arg(columns(), m_args.text(u"unit"));
    }
    if (m_code == u"mixed_units")
        return tr("Currencies or units differ within %1, so the cells were kept as text.")
            .arg(columns());
    if (m_code == u"units_dropped")
        return tr("Currencies or units differ within %1, and only the numbers were kept.")
            .arg(columns());
    if (m_code == u"debit_and_credit")
        return tr("Amounts marked %1 in %2 were read as negative.")
            .arg(m_args.text(u"negative"), columns());
    return std::nullopt;
}

std::optional<QString> ReaderWording::valueNotice() const
{
    if (m_code == u"date_order_guessed" && m_args.text(u"order") == u"dmy")
        return tr("Dates in %1 can be read in two ways. 03/04 was taken as 3 April.")
            .arg(columns());
    if (m_code == u"date_order_guessed")
        return tr("Dates in %1 can be read in two ways. 03/04 was taken as March 4.")
            .arg(columns());
    if (m_code == u"may_be_day_numbers") {
        return tr("The numbers in %1 may be a spreadsheet’s dates. If so, choose the type date or "
                  "datetime in the import options.")
            .arg(columns());
    }
    if (m_code == u"short_years")
        return tr("Two-digit years in %1 were placed between 1969 and 2068.").arg(columns());
    if (m_code == u"converted_to_utc")
        return tr("Times in %1 have zone offsets, and were converted to UTC.").arg(columns());
    if (m_code == u"mixed_zones")
        return tr("Only some times in %1 have a zone, so the cells were kept as text.")
            .arg(columns());
    if (m_code == u"marker_is_missing")
        return tr("Cells with %1 were read as missing in %2.").arg(listed(u"markers"), columns());
    if (m_code == u"dash_is_missing")
        return tr("A dash was read as missing in %1, though it could mean zero.").arg(columns());
    if (m_code == u"marker_is_text") {
        return tr("“%1” was kept as text in %2, where it may be a real value.")
            .arg(m_args.text(u"marker"), columns());
    }
    if (m_code == u"kept_as_text") {
        return tr("The column “%1” was kept as text because of “%2” in line %3.")
            .arg(m_args.text(u"column"), m_args.text(u"value"), m_args.line());
    }
    if (m_code == u"more_kept_as_text")
        return tr("Further columns kept as text for the same reason: %1.")
            .arg(m_args.number(u"count"));
    return std::nullopt;
}

std::optional<Error> ReaderWording::contentRefusal() const
{

    if (m_code == u"row_too_long") {
        return Error{tr("The row at line %1 of %2 is longer than the limit of %3.")
                         .arg(m_args.line(), m_path, m_args.bytes(u"limit")),
            tr("Look there for a quote that is never closed, or import with quote=none.")};
    }
    if (m_code == u"too_many_columns") {
        return Error{tr("%1 has %2 columns; the limit is %3.")
                .arg(m_path, m_args.number(u"found"), m_args.number(u"limit"))};
    }
    if (m_code == u"name_too_long") {
        return Error{tr("A column name in %1 is longer than the limit of %2.")
                         .arg(m_path, m_args.bytes(u"limit")),
            tr("If the first row is data, import with header=0.")};
    }
    if (m_code == u"value_does_not_fit") {
        return Error{tr("The column “%1” cannot have the type %2: line %3 of %4 holds “%5”.")
                         .arg(m_args.text(u"column"), m_args.text(u"type"), m_args.line(), m_path,
                             m_args.text(u"value")),
            tr("Choose another type, or add that value to the missing markers.")};
    }
    return std::nullopt;
}

std::optional<Error> ReaderWording::optionRefusal() const
{
    const QString value = m_args.text(u"value");
    if (m_code == u"nothing_left")
        return Error{tr("Nothing is left of %1 after the skipped lines.").arg(m_path)};
    if (m_code == u"unknown_column")
        return Error{tr("%1 has no column “%2”.").arg(m_path, m_args.text(u"column"))};
    if (m_code == u"bad_new_name")
        return Error{tr("“%1” cannot be a column's new name: it is empty or taken.").arg(value)};
    if (m_code == u"bad_separator_option") {
        return Error{tr("“%1” cannot be a separator.").arg(value),
            tr("Give comma, semicolon, tab, pipe, space, none or one ASCII sign.")};
    }
    const QString notAllowed
        = tr("The import option %1 cannot be “%2”.").arg(m_args.text(u"key"), value);
    if (m_code == u"bad_option")
        return Error{notAllowed, tr("The choices are %1.").arg(listed(u"choices"))};
    if (m_code == u"bad_count_option")
        return Error{
            notAllowed, tr("Give a whole number from 0 to %1.").arg(m_args.number(u"limit"))};
    if (m_code == u"bad_missing_option") {
        return Error{tr("There can be at most %1 missing markers, each of at most %2 bytes.")
                .arg(m_args.number(u"limit"), m_args.number(u"length"))};
    }
    return std::nullopt;
}

QString ReaderWording::reason() const
{
    const QHash<QString, QString> words{{u"hint"_s, tr("separator hint")},
        {u"skipped"_s, tr("skipped as chosen")}, {u"title"_s, tr("above the table")},
        {u"comment"_s, tr("comment")}, {u"blank"_s, tr("blank")}, {u"rule"_s, tr("ruled line")},
        {u"repeated_header"_s, tr("repeated header")}, {u"total"_s, tr("total")},
        {u"footer"_s, tr("below the table")}, {u"cut_off"_s, tr("cut off")},
        {u"stray"_s, tr("not a row")}, {u"malformed"_s, tr("malformed")}};
    return words.value(m_code, shortened(m_code, 60));
}

} // namespace

std::optional<QString> readerNotice(const QString& kind, const QJsonObject& args)
{
    const ReaderWording wording(kind, args);
    for (const auto words : {&ReaderWording::layoutNotice, &ReaderWording::rowNotice,
             &ReaderWording::numberNotice, &ReaderWording::valueNotice}) {
        if (auto notice = (wording.*words)())
            return notice;
    }
    return std::nullopt;
}

std::optional<Error> readerRefusal(
    const QString& code, const QJsonObject& args, const QString& path)
{
    const ReaderWording wording(code, args, path);
    for (const auto& refusal : {wording.contentRefusal(), wording.optionRefusal()}) {
        if (refusal)
            return Error{refusal->message, refusal->remedy, Error::Kind::BadInput};
    }
    return std::nullopt;
}

QString skipReason(const QString& reason)
{
    return ReaderWording(reason, {}).reason();
}

} // namespace assay
