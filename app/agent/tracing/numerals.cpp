#include "agent/tracing/numerals.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

const QHash<QString, int>& monthsByName()
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> named{{u"sept"_s, 9}};
        for (int month = 1; month <= 12; ++month) {
            for (const auto language :
                {QLocale::English, QLocale::German, QLocale::Spanish, QLocale::French})
                named[QLocale(language).standaloneMonthName(month).toLower()] = month;
            named[QLocale::c().monthName(month, QLocale::ShortFormat).toLower()] = month;
        }
        return named;
    }();
    return months;
}

const QHash<QString, double>& scalesByWord()
{
    static const QHash<QString, double> scales = [] {
        QHash<QString, double> named;
        const auto add = [&](double scale, const QString& words) {
            for (const QString& word : words.split(u' '))
                named[word] = scale;
        };
        add(1e3, u"k K thousand Tsd Tausend mil mille 千"_s);
        add(1e4, u"万"_s);
        add(1e6, u"M m MM mn million millions Million Millionen Mio millón millones 百万"_s);
        add(1e8, u"億 亿"_s);
        add(1e9, u"B bn billion Mrd Milliarde Milliarden milliard milliards Md"_s);
        add(1e12, u"T tn trillion 兆"_s);
        return named;
    }();
    return scales;
}

QString alternatives(QStringList words)
{
    std::ranges::sort(words, std::greater(), &QString::size);
    return words.join(u'|');
}

/// What holds digits and is no quantity.
const QRegularExpression& notQuantities()
{
    static const QRegularExpression pattern(
        QStringList{uR"(https?://\S+|\S+@\S+\.\w+)"_s,
            uR"(\b\d{4}-(?:\d\d?-\d\d?|[01]\d\b|Q\d|W\d\d)|\b\d{4}/\d\d?(?:/\d\d?)?\b)"_s,
            uR"(\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b\d\d?/\d\d?/\d\d\b|\b\d\d?\.\d\d?\.\d\d\b)"_s,
            uR"(\b0\d/\d\d\b|\b\d\d/(?:0\d|(?:19|20)\d\d)\b|\b(?:19|20)\d\d[-–]\d\d\b)"_s,
            uR"((?<!\d)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?|\b\d\d? ?[ap]\.?m\b|\b\d\d? Uhr\b)"_s,
            uR"(\d{4} ?年|\d\d? ?月(?: ?\d\d? ?日)?|第 ?\d+)"_s,
            // "3–5 March", "March 3–5". Only with a capital, as "may" and "mar" are words too.
            uR"((?<![\d.,])\b(?:[0-3]?\d ?[-–] ?)?[0-3]?\d\.? (?:de |of )?(?!may\b|mar\b)(?i:%1)\b)"_s,
            uR"(\b(?=[A-Z])(?i:%1)\.? [0-3]?\d(?: ?[-–] ?[0-3]?\d)?\b(?![.,]\d| ?%))"_s,
            // A leading zero makes a code.
            uR"((?<![.,'’]|[\d][eE][-+]|\d[ \x{a0}\x{202f}\x{2009}])\b0\d+\b)"_s}
            .join(u'|')
            .replace(u"%1"_s, alternatives(monthsByName().keys())),
        QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

QRegularExpression numeralPattern(Spelling spelling)
{
    const QString digits = spelling == Spelling::Prose
        ? uR"([0-9]{1,3}(?:[ \x{a0}\x{202f}\x{2009}'’][0-9]{3}(?![0-9]))+(?:[.,][0-9]+)?|[0-9]+(?:[.,][0-9]+)*)"_s
        : uR"([0-9]{1,3}(?:,[0-9]{3}(?![0-9]))+(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)*)"_s;
    // Scripts without spaces put numbers right against their words.
    const QString letter = uR"([\p{Latin}\p{Cyrillic}\p{Greek}_])"_s;
    return QRegularExpression(
        uR"((?<![0-9#]|%1|%1-|[0-9][.])(?:(?<![%)])(?<sign>[-−–+]))?(?<money>(?:US|R|A|C)?\p{Sc}[ \x{a0}]?)?)"
        uR"((?(<money>)(?<inner>[-−])?)(?<digits>(?>%2|\.[0-9]+))(?:[eE](?<power>[-+]?[0-9]{1,3}))?)"
        uR"((?:[ \x{a0}\x{202f}]??(?<scale>%3)(?!%1|[0-9]))?)"
        uR"((?:(?<percent>[ \x{a0}\x{202f}]?(?:[%％]|percent(?:age points?)?\b|per cent\b|Prozent(?:punkte)?\b|por ciento\b|pp\b))|(?<after>[ \x{a0}\x{202f}]?[€£](?![0-9]))|[x×](?!%1|[0-9])|(?=(?:ms|s|h|min|kg|km|[KMG]B)\b)|(?!%1|[0-9]|-%1+[0-9])))"_s
            .arg(letter, digits, alternatives(scalesByWord().keys())));
}

/// Nothing unless the other marks group the digits soundly, in threes or the Indian way.
std::optional<NumeralReading> readDigits(QString digits, bool decimalComma)
{
    static const QRegularExpression sound(
        uR"(\A(?:\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?\z)"_s);
    const QChar mark = decimalComma ? u',' : u'.';
    for (QChar& each : digits) {
        if (!each.isDigit())
            each = each == mark ? u'.' : u',';
    }
    const QRegularExpressionMatch match = sound.match(digits);
    if (!match.hasMatch())
        return {};
    const int decimals = int(match.capturedLength(1));
    return NumeralReading{digits.remove(u',').toDouble(), decimals, decimalComma};
}

Numeral readNumeral(const QRegularExpressionMatch& match, Spelling spelling)
{
    Numeral numeral{.span = {int(match.capturedStart()), int(match.capturedLength())},
        .scale = scalesByWord().value(match.captured(u"scale"), 1),
        .percent = match.hasCaptured(u"percent"),
        .money = match.hasCaptured(u"money") || match.hasCaptured(u"after")};
    const QString sign = match.captured(u"sign") + match.captured(u"inner");
    const int power = match.captured(u"power").toInt();
    for (const bool decimalComma : {false, true}) {
        auto reading = readDigits(match.captured(u"digits"), decimalComma);
        if (!reading || (decimalComma && spelling == Spelling::Printed))
            continue;
        reading->value *= (sign.isEmpty() || sign == u"+" ? 1 : -1) * std::pow(10, power);
        reading->decimals -= power;
        const bool isNew
            = numeral.readings.isEmpty() || numeral.readings[0].value != reading->value;
        if (isNew && std::isfinite(reading->value))
            numeral.readings.append(*reading);
    }
    return numeral;
}

} // namespace

QList<Numeral> findNumerals(const QString& text, Spelling spelling)
{
    static const QRegularExpression prose = numeralPattern(Spelling::Prose);
    static const QRegularExpression printed = numeralPattern(Spelling::Printed);
    QString open = text;
    for (const auto& match : notQuantities().globalMatch(text))
        std::fill_n(open.begin() + match.capturedStart(), match.capturedLength(), u'_');

    QList<Numeral> numerals;
    for (const auto& match : (spelling == Spelling::Prose ? prose : printed).globalMatch(open)) {
        if (Numeral numeral = readNumeral(match, spelling); !numeral.readings.isEmpty())
            numerals.append(std::move(numeral));
    }
    return numerals;
}

int monthNamed(const QString& word)
{
    return monthsByName().value(word);
}

} // namespace assay
