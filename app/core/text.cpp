#include "core/text.h"

#include <QCoreApplication>
#include <QJsonValue>
#include <QLocale>

#include <cmath>
#include <utility>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

qsizetype characterStart(const QString& text, qsizetype position)
{
    return position > 0 && position < text.size() && text[position].isLowSurrogate() ? position - 1
                                                                                     : position;
}

QString shortNumber(double value)
{
    const bool whole = value >= 10 || std::abs(value - std::round(value)) < 0.05;
    return QLocale().toString(value, 'f', whole ? 0 : 1);
}

} // namespace

QString shortened(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    return text.left(characterStart(text, std::max<qsizetype>(length - 1, 0))) + u'…';
}

QString withoutMiddle(const QString& text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    const qsizetype headEnd = characterStart(text, length * 2 / 3);
    const qsizetype tailStart = characterStart(text, text.size() - (length / 3));
    return text.left(headEnd) + u"\n[… %1 characters left out …]\n"_s.arg(tailStart - headEnd)
        + text.mid(tailStart);
}

QString wellFormed(QString text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text.at(i).isHighSurrogate() && i + 1 < text.size() && text.at(i + 1).isLowSurrogate())
            ++i;
        else if (text.at(i).isSurrogate())
            text[i] = QChar::ReplacementCharacter;
    }
    return text;
}

QString boundedText(const QJsonValue& value, qsizetype length)
{
    return shortened(wellFormed(value.toString()), length);
}

QString formatBytes(qint64 bytes)
{
    constexpr double unit = 1024;
    const double kilobytes = static_cast<double>(bytes) / unit;
    if (kilobytes >= unit * unit)
        return QCoreApplication::translate("Text", "%1 GB")
            .arg(shortNumber(kilobytes / unit / unit));
    if (kilobytes >= unit)
        return QCoreApplication::translate("Text", "%1 MB").arg(shortNumber(kilobytes / unit));
    if (kilobytes >= 1)
        return QCoreApplication::translate("Text", "%1 KB").arg(shortNumber(kilobytes));
    return QCoreApplication::translate("Text", "%L1 B").arg(bytes);
}

QString formatRows(qint64 rows)
{
    if (!std::in_range<int>(rows))
        return QCoreApplication::translate("Text", "%L1 rows").arg(rows);
    const auto count = static_cast<int>(rows);
    return QCoreApplication::translate("Text", "%Ln row(s)", nullptr, count);
}

QString formatSeconds(double seconds)
{
    if (seconds >= 120)
        return QCoreApplication::translate("Text", "%1 min").arg(shortNumber(seconds / 60));
    return QCoreApplication::translate("Text", "%1 s").arg(shortNumber(std::max(seconds, 0.1)));
}

} // namespace assay
