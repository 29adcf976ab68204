#include "ui/data/cell_format.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr int mostPaddedPlaces = 4;
/// Nobody writes this many; they are what is left of a division.
constexpr int computedPlaces = 12;
constexpr int statisticDigits = 6;

struct CellWords {
    Q_DECLARE_TR_FUNCTIONS(assay::CellFormat)
};

int decimalPlaces(const QString& number)
{
    const qsizetype point = number.indexOf(u'.');
    return point < 0 ? 0 : int(number.size() - point - 1);
}

/// Years, postcodes and the numbers of orders are not amounts, and read badly in groups.
bool namesThings(const Column& column)
{
    static const QRegularExpression label(
        uR"((\b|_)(?i:id|key|code|ref|no|nr|zip|postcode|year)$|[a-z](Id|ID)$)"_s);
    const bool years = column.min.toDouble() >= 1000 && column.max.toDouble() < 3000;
    return column.type == ColumnType::Integer && (years || label.match(column.name).hasMatch());
}

QString withLocalDigits(const QString& digits, const QLocale& locale)
{
    if (locale.zeroDigit() == u"0")
        return digits;
    QString local;
    for (const QChar digit : digits)
        local += digit.isDigit() ? locale.toString(digit.digitValue()) : QString(digit);
    return local;
}

QString inGroups(QString digits, const QLocale& locale)
{
    bool fits = false;
    if (const qulonglong number = digits.toULongLong(&fits); fits)
        return locale.toString(number);
    if (!locale.numberOptions().testFlag(QLocale::OmitGroupSeparator)) {
        for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
            digits.insert(at, locale.groupSeparator());
    }
    return withLocalDigits(digits, locale);
}

std::optional<QString> parseNumber(QString typed)
{
    static const QRegularExpression spaces(
        u"\\s"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression number(uR"(\A-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\z)"_s);
    typed.remove(spaces).replace(u'−', u'-');
    if (typed == u"∞" || typed == u"-∞")
        return typed.replace(u'∞', "Infinity"_L1);
    const QLocale locale;
    bool local = false;
    locale.toDouble(typed, &local);
    if (local) {
        typed.remove(locale.groupSeparator()).replace(locale.decimalPoint(), "."_L1);
        typed.replace(locale.negativeSign(), "-"_L1);
    }
    for (QChar& letter : typed) {
        if (letter.isDigit())
            letter = QChar(u'0' + letter.digitValue());
    }
    if (typed.startsWith(u'+'))
        typed.remove(0, 1);
    bool finite = false;
    typed.toDouble(&finite);
    return finite && number.match(typed).hasMatch() ? std::optional(typed) : std::nullopt;
}

std::optional<QString> parseDay(const QString& typed)
{
    static const QRegularExpression year(u"y+"_s);
    static const QRegularExpression padded(u"([dM])\\1"_s);
    QDate day = QDate::fromString(typed, u"yyyy-M-d"_s);
    if (!day.isValid()) {
        QString format = QLocale().dateFormat(QLocale::ShortFormat);
        day = QLocale().toDate(typed, format.replace(year, u"yyyy"_s).replace(padded, u"\\1"_s));
    }
    return day.isValid() && day.year() > 0 ? std::optional(day.toString(Qt::ISODate))
                                           : std::nullopt;
}

std::optional<QString> parseClock(const QString& typed)
{
    static const QRegularExpression clock(
        uR"(\A([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)?\z)"_s);
    const QRegularExpressionMatch parts = clock.match(typed);
    if (!parts.hasMatch())
        return std::nullopt;
    return parts.captured(1).rightJustified(2, u'0') + u':' + parts.captured(2)
        + (parts.hasCaptured(3) ? parts.captured(3) : u":00"_s);
}

std::optional<QString> parseMoment(const QString& typed)
{
    static const QRegularExpression both(uR"(\A(.+?)[T ]+(\d+:[\d:.]+)(?:Z|\+00:00| UTC)?\z)"_s);
    const QRegularExpressionMatch parts = both.match(typed);
    if (!parts.hasMatch())
        return parseDay(typed);
    const std::optional<QString> day = parseDay(parts.captured(1));
    const std::optional<QString> clock = parseClock(parts.captured(2));
    return day && clock ? std::optional<QString>(*day + u'T' + *clock) : std::nullopt;
}

} // namespace

bool isNumberType(ColumnType type)
{
    return type == ColumnType::Integer || type == ColumnType::Decimal;
}

QString typeLabel(ColumnType type)
{
    const QStringList names{CellWords::tr("text"), CellWords::tr("integer"),
        CellWords::tr("decimal"), CellWords::tr("boolean"), CellWords::tr("date"),
        CellWords::tr("date and time"), CellWords::tr("time")};
    return names.value(int(type));
}

QString exactText(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? u"true"_s : u"false"_s;
    if (!value.isDouble())
        return value.toString();
    if (const qint64 whole = value.toInteger(); whole != 0 || value.toDouble() == 0)
        return QString::number(whole);
    const double size = qAbs(value.toDouble());
    return QString::number(
        value.toDouble(), size >= 1e-7 && size < 1e16 ? 'f' : 'g', QLocale::FloatingPointShortest);
}

CellFormat::CellFormat(const Table& table, int column)
    : m_type(table.columns[column].type)
    , m_grouped(!namesThings(table.columns[column]))
{
    if (m_type != ColumnType::Decimal)
        return;
    for (const auto& row : table.rows) {
        const int places = decimalPlaces(exactText(row[column]));
        m_places = qBound(m_places, places, mostPaddedPlaces);
        m_computed |= row[column].isDouble() && places >= computedPlaces;
    }
}

QString CellFormat::localised(const QString& exact, int places, bool grouped) const
{
    QString text = exact;
    if (m_type == ColumnType::DateTime)
        return text.replace(u'T', u' ').replace("+00:00"_L1, " UTC"_L1);
    if (!isNumberType(m_type) || text.isEmpty())
        return text;
    const QLocale locale;
    if (text.contains(u'e', Qt::CaseInsensitive) || text.endsWith("Infinity"_L1))
        return text.replace(u'.', locale.decimalPoint()).replace("Infinity"_L1, u"∞"_s);

    const bool negative = text.startsWith(u'-');
    const QString whole = text.section(u'.', 0, 0).mid(int(negative));
    const QString fraction = text.section(u'.', 1).leftJustified(places, u'0');
    text = grouped ? inGroups(whole, locale) : withLocalDigits(whole, locale);
    if (!fraction.isEmpty())
        text += locale.decimalPoint() + withLocalDigits(fraction, locale);
    return negative ? locale.negativeSign() + text : text;
}

QString CellFormat::shown(const QJsonValue& value) const
{
    const double size = qAbs(value.toDouble());
    if (m_computed && value.isDouble() && (size == 0 || (size >= 1e-3 && size < 1e15)))
        return localised(QString::number(value.toDouble(), 'f', statisticDigits), 0, m_grouped);
    return localised(exactText(value), m_places, m_grouped);
}

QString CellFormat::brief(const QString& exact) const
{
    return localised(exact, 0, m_grouped);
}

QString CellFormat::pasted(const QJsonValue& value) const
{
    QString text = exactText(value);
    if (m_type == ColumnType::DateTime)
        return text.replace(u'T', u' ').remove("+00:00"_L1);
    return isNumberType(m_type) ? text.replace(u'.', QLocale().decimalPoint()) : text;
}

QString CellFormat::statistic(const QJsonValue& value) const
{
    const double size = qAbs(value.toDouble());
    if (!value.isDouble() || size == 0 || size >= 1e15)
        return brief(exactText(value));
    const int places = qMax(2, statisticDigits - 1 - int(std::floor(std::log10(size))));
    return brief(exactText(QString::number(value.toDouble(), 'f', places).toDouble()));
}

std::optional<QString> parseValue(const QString& typed, ColumnType type)
{
    switch (type) {
    case ColumnType::Integer:
    case ColumnType::Decimal:
        return parseNumber(typed);
    case ColumnType::Date:
        return parseDay(typed.trimmed());
    case ColumnType::DateTime:
        return parseMoment(typed.trimmed());
    case ColumnType::Time:
        return parseClock(typed.trimmed());
    case ColumnType::Text:
    case ColumnType::Boolean:
        break;
    }
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

QString formatShare(qint64 part, qint64 whole)
{
    const double share = whole > 0 ? 100.0 * double(part) / double(whole) : 0;
    const auto percent = [](double number, int places) {
        return CellWords::tr("%1%").arg(QLocale().toString(number, 'f', places));
    };
    if (part > 0 && share < 0.1)
        return u'<' + percent(0.1, 1);
    if (part < whole && share > 99.9)
        return u'>' + percent(99.9, 1);
    return percent(share, part > 0 && part < whole && (share < 10 || share > 99) ? 1 : 0);
}

} // namespace assay
