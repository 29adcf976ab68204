#include "agent/tracing/figure.h"

#include "core/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)
};

constexpr std::array placeSourceNames{"cell"_L1, "size"_L1, "line"_L1, "warning"_L1};

} // namespace

QString ResultPlace::label() const
{
    if (source == Source::Size)
        return column == 0 ? FigureWords::tr("Number of rows")
                           : FigureWords::tr("Number of columns");
    if (source == Source::Warning)
        return FigureWords::tr("Row warning");
    QStringList parts{rowLabel, columnLabel};
    if (source == Source::Cell && rowLabel.isEmpty())
        parts.first() = FigureWords::tr("Row %1").arg(row + 1);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.isEmpty() ? FigureWords::tr("Line %1").arg(row + 1)
                           : shortened(parts.join(u" · "), 200);
}

QJsonObject ResultPlace::toJson() const
{
    return {{u"source"_s, placeSourceNames.at(static_cast<size_t>(source))}, {u"part"_s, part},
        {u"row"_s, row}, {u"column"_s, column}, {u"row_label"_s, rowLabel},
        {u"column_label"_s, columnLabel}, {u"shown"_s, shown}, {u"value"_s, value}};
}

QJsonObject Receipt::toJson() const
{
    QJsonObject hashes;
    for (const auto& [table, hash] : inputs.asKeyValueRange())
        hashes[table] = hash;
    return {{u"step"_s, stepNumber}, {u"title"_s, stepTitle}, {u"inputs"_s, hashes},
        {u"stale"_s, stale}, {u"place"_s, place.toJson()}};
}

bool Figure::agreesWith(double resultValue) const
{
    // A result that ends in 5 was perhaps rounded itself, so it may go either way.
    return std::abs((resultValue * factor) - value)
        <= (precision * 0.500001) + (std::abs(value) * 1e-15);
}

QString Figure::restated(double resultValue) const
{
    static const QRegularExpression signedDigits(
        uR"(\A[-−–+]?(\D*?)[-−–+]?([.,]?\d(?:.*\d)?)(\D*)\z)"_s);
    const QRegularExpressionMatch parts = signedDigits.match(text);
    const double now = resultValue * factor / scale;
    const double step = precision / scale;
    const int decimals = std::clamp(int(std::lround(-std::log10(step))), 0, 15);
    QLocale style(decimalComma ? QLocale::German : QLocale::English);
    if (std::abs(value / scale) >= 1000
        && parts.captured(2).size()
            == QString::number(std::abs(value / scale), 'f', decimals).size())
        style.setNumberOptions(QLocale::OmitGroupSeparator);
    return (now < 0 ? u"−"_s : QString()) + parts.captured(1)
        + style.toString(std::abs(std::round(now / step) * step), 'f', decimals)
        + parts.captured(3);
}

QJsonObject Figure::toJson() const
{
    return {{u"text"_s, text}, {u"traced"_s, isTraced()}, {u"start"_s, span.start},
        {u"value"_s, value}, {u"receipt"_s, receipt ? receipt->toJson() : QJsonValue()}};
}

QList<TextSpan> spansOf(const QList<Figure>& figures)
{
    QList<TextSpan> spans;
    for (const Figure& figure : figures)
        spans.append(figure.span);
    return spans;
}

QString untracedRemark(const QList<Figure>& figures)
{
    QStringList untraced;
    for (const Figure& figure : figures) {
        if (!figure.isTraced())
            untraced.append(figure.text);
    }
    return untraced.isEmpty()
        ? QString()
        : FigureWords::tr("Not computed by any step: %1").arg(untraced.join(u"; "));
}

QString numberedStep(int number, const QString& title)
{
    return title.isEmpty() ? FigureWords::tr("Step %1").arg(number)
                           : FigureWords::tr("Step %1: %2").arg(QString::number(number), title);
}

} // namespace assay
