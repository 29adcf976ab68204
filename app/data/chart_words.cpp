#include "data/chart_words.h"

#include "core/text.h"

#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

int magnitudeOf(double value)
{
    return value == 0 ? 0 : int(std::floor(std::log10(std::abs(value)) + 1e-9));
}

QString withoutTrailingZeros(double value, int decimals)
{
    const QString digits = QString::number(value, 'f', decimals);
    qsizetype zeros = 0;
    while (zeros < decimals && digits[digits.size() - 1 - zeros] == u'0')
        ++zeros;
    return QLocale().toString(value, 'f', decimals - int(zeros));
}

bool needsExponent(double value)
{
    return value != 0 && (std::abs(value) >= 1e15 || std::abs(value) < 1e-6);
}

/// The power of ten that has a short name, or zero.
int namedPower(double value)
{
    return std::abs(value) < 10'000 ? 0 : std::min(magnitudeOf(value) / 3 * 3, 12);
}

QString withNamedPower(const QString& digits, int power)
{
    switch (power) {
    case 3:
        //: Thousands, on a chart: 412k
        return ChartWords::tr("%1k").arg(digits);
    case 6:
        //: Millions, on a chart
        return ChartWords::tr("%1M").arg(digits);
    case 9:
        //: Thousands of millions, on a chart
        return ChartWords::tr("%1B").arg(digits);
    case 12:
        //: Millions of millions, on a chart
        return ChartWords::tr("%1T").arg(digits);
    default:
        return digits;
    }
}

/// ISO 8601, as in the grid, and as far as the period goes.
QString momentText(const Chart& chart, double x)
{
    const QDateTime moment = chartMoment(x);
    const QString date = moment.toString(u"yyyy-MM-dd");
    switch (chart.period) {
    case Period::Year:
        return date.chopped(6);
    case Period::Quarter:
        return u"%1-Q%2"_s.arg(moment.date().year()).arg((moment.date().month() + 2) / 3);
    case Period::Month:
        return date.chopped(3);
    case Period::Week:
    case Period::Day:
        return date;
    default:
        break;
    }
    if (chart.axis == Chart::Axis::Date)
        return date;
    QString clock = moment.toString(moment.time().msec() != 0 ? u"HH:mm:ss.zzz"_s : u"HH:mm:ss"_s);
    if (chart.period == Period::Hour || chart.period == Period::Minute)
        clock.truncate(5);
    return chart.axis == Chart::Axis::Time ? clock : date + u' ' + clock;
}

QString positionText(const Chart& chart, double x)
{
    const bool mayBeYear = chart.whole && x >= 1000 && x < 3000;
    return mayBeYear ? QString::number(x) : ChartWords::number(x);
}

QString binText(const Chart& chart, qsizetype bin)
{
    const double from = chart.edges[bin];
    const double to = chart.edges[bin + 1] - (chart.whole ? 1 : 0);
    if (from >= to)
        return positionText(chart, from);
    //: The range of a histogram's bin
    return ChartWords::tr("%1 to %2").arg(positionText(chart, from), positionText(chart, to));
}

} // namespace

QDateTime chartMoment(double milliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(std::llround(milliseconds), QTimeZone::utc());
}

QString ChartWords::kind(ChartKind kind)
{
    const std::array names
        = {tr("Bar"), tr("Line", "chart"), tr("Scatter"), tr("Histogram"), tr("Box"), tr("Pie")};
    return names.at(size_t(kind));
}

QString ChartWords::aggregate(Aggregate aggregate)
{
    const std::array names = {tr("Count"), tr("Sum"), tr("Mean"), tr("Median"), tr("Minimum"),
        tr("Maximum"), tr("Distinct count"), tr("Each row")};
    return names.at(size_t(aggregate));
}

QString ChartWords::period(Period period)
{
    const std::array names = {tr("Automatic"), tr("Second"), tr("Minute"), tr("Hour"), tr("Day"),
        tr("Week"), tr("Month"), tr("Quarter"), tr("Year")};
    return names.at(size_t(period));
}

QString ChartWords::line(const QString& text)
{
    QString result = text;
    for (QChar& character : result) {
        const bool breaks = character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator || character.isNonCharacter();
        if (breaks || character.category() == QChar::Other_Control)
            character = u' ';
    }
    return result;
}

QString ChartWords::label(const ChartLabel& label)
{
    if (label.role == ChartLabel::Role::Value)
        return line(label.text);
    return label.role == ChartLabel::Role::Missing ? tr("(missing)") : tr("(other)");
}

QString ChartWords::measure(const Chart& chart)
{
    if (chart.yColumns.isEmpty() || chart.kind == ChartKind::Histogram)
        return tr("Rows");
    const std::array forms
        = {tr("Count of %1"), tr("Sum of %1"), tr("Mean of %1"), tr("Median of %1"),
            tr("Minimum of %1"), tr("Maximum of %1"), tr("Distinct values of %1"), u"%1"_s};
    return forms.at(size_t(chart.aggregate)).arg(line(chart.yColumns.join(", "_L1)));
}

QString ChartWords::automaticTitle(const Chart& chart)
{
    const QString values = line(chart.yColumns.join(", "_L1));
    const QString x = line(chart.xColumn);
    if (chart.kind == ChartKind::Histogram || (chart.kind == ChartKind::Box && x.isEmpty()))
        return tr("Distribution of %1").arg(values);
    if (chart.kind == ChartKind::Scatter)
        return tr("%1 against %2").arg(values, x);
    if (chart.hasTimeAxis() && chart.period == Period::None)
        return tr("%1 over time").arg(measure(chart));
    //: A chart's title. %1 is what it measures, such as "Sum of price"; %2 is a column
    const std::array forms = {tr("%1 by %2").arg(measure(chart), x), tr("%1 by second"),
        tr("%1 by minute"), tr("%1 by hour"), tr("%1 by day"), tr("%1 by week"), tr("%1 by month"),
        tr("%1 by quarter"), tr("%1 by year")};
    const QString& form = forms.at(size_t(chart.period));
    return chart.period == Period::None ? form : form.arg(measure(chart));
}

ChartTitles ChartWords::titles(const Chart& chart)
{
    QString x = chart.kind == ChartKind::Histogram ? chart.yColumns.join(", "_L1) : chart.xColumn;
    QString y = measure(chart);
    // Named bars speak for themselves, and the automatic title says what they measure.
    if (chart.kind == ChartKind::Bar && !chart.ordered) {
        x.clear();
        y = chart.titles.contains(u"title") ? y : QString();
    }
    return {line(chart.titles[u"title"].toString(automaticTitle(chart))),
        line(chart.titles[u"x_title"].toString(x)), line(chart.titles[u"y_title"].toString(y))};
}

QString ChartWords::note(const ChartNote& note)
{
    const QLocale locale;
    const QString column = line(note.column);
    const QString shown = locale.toString(note.shown);
    const QString total = locale.toString(note.total);
    if (note.kind == u"missing")
        return tr("Left out: %1 without a value in %2.").arg(formatRows(note.count), column);
    if (note.kind == u"not_finite")
        return tr("Left out: %1 where %2 is not finite.").arg(formatRows(note.count), column);
    if (note.kind == u"other")
        return tr("Showing %1 of the %2 values of %3; (other) holds the rest.")
            .arg(shown, total, column);
    if (note.kind == u"thinned_line")
        return tr("Thinned to %1 of %2 points, keeping the peaks and troughs.").arg(shown, total);
    if (note.kind == u"thinned_scatter")
        return tr("Thinned to %1 of %2 points: a sample, and the outlying ones.").arg(shown, total);
    if (note.kind == u"outliers")
        return tr("Showing %1 of %2 outliers, including the most extreme.").arg(shown, total);
    if (note.kind == u"estimated")
        return tr("Medians and quartiles are estimates.");
    if (note.kind == u"partial_period")
        return tr("The data covers only part of the first or last period.");
    return {};
}

QStringList ChartWords::notes(const Chart& chart)
{
    QStringList sentences;
    for (const ChartNote& each : chart.notes)
        sentences.append(note(each));
    sentences.removeAll(QString());
    return sentences;
}

QString ChartWords::summary(const Chart& chart)
{
    QStringList sentences{tr("%1 chart: %2.").arg(kind(chart.kind), titles(chart).title)};
    for (const ChartSeries& series : chart.series) {
        if (series.points.isEmpty())
            continue;
        const auto [low, high] = std::minmax_element(series.points.begin(), series.points.end(),
            [](QPointF left, QPointF right) { return left.y() < right.y(); });
        const QString name = chart.isGrouped() ? label(series.name) : measure(chart);
        const QString form = chart.kind == ChartKind::Box
            ? tr("%1: highest median %2 at %3, lowest %4 at %5.")
            : tr("%1: highest %2 at %3, lowest %4 at %5.");
        sentences.append(form.arg(name, number(high->y()), place(chart, high->x()),
            number(low->y()), place(chart, low->x())));
    }
    return (sentences + notes(chart)).join(u' ');
}

QString ChartWords::place(const Chart& chart, double x)
{
    if (chart.kind == ChartKind::Histogram)
        return binText(chart, qsizetype(x));
    if (chart.axis == Chart::Axis::Category)
        return label(chart.categories.value(qsizetype(x)));
    return chart.hasTimeAxis() ? momentText(chart, x) : positionText(chart, x);
}

QString ChartWords::number(double value)
{
    if (needsExponent(value))
        return QLocale().toString(value, 'g', 6);
    return withoutTrailingZeros(value, std::max(2, 5 - magnitudeOf(value)));
}

QString ChartWords::shortNumber(double value)
{
    if (needsExponent(value))
        return QLocale().toString(value, 'g', 3);
    // 999,900 is "1M", not "1,000k".
    const int power = namedPower(std::abs(value) < 10'000 ? value : value / 0.9995);
    const double scaled = value / std::pow(10.0, power);
    return withNamedPower(
        withoutTrailingZeros(scaled, std::max(0, 2 - magnitudeOf(scaled))), power);
}

QString ChartWords::share(double fraction)
{
    //: A percentage
    return tr("%1%").arg(withoutTrailingZeros(fraction * 100, 1));
}

QString ChartWords::tickNumber(double value, double step, double largest)
{
    if (std::abs(value) < step / 2)
        return QLocale().toString(0);
    if (needsExponent(largest))
        return QLocale().toString(value, 'g', magnitudeOf(largest) - magnitudeOf(step) + 1);
    const int power = magnitudeOf(step) >= namedPower(largest) - 2 ? namedPower(largest) : 0;
    const int decimals = std::max(0, power - magnitudeOf(step));
    return withNamedPower(QLocale().toString(value / std::pow(10.0, power), 'f', decimals), power);
}

Error ChartWords::refusal(const QString& code, const QJsonObject& args)
{
    const QString column = line(shortened(args[u"column"].toString(), Chart::longestText));
    const auto refuse = [](const QString& message, const QString& remedy) {
        return Error{message, remedy, Error::Kind::BadInput};
    };
    if (code == u"chart_needs_number")
        return refuse(tr("%1 does not hold numbers.").arg(column), tr("Choose another column."));
    if (code == u"chart_negative_slice")
        return refuse(tr("A pie cannot show the negative totals of %1.").arg(column),
            tr("Choose a bar chart."));
    if (code == u"chart_many_periods")
        return refuse(tr("That makes %1 periods, and this kind of chart takes up to %2.")
                          .arg(QLocale().toString(args[u"count"].toInteger()),
                              QLocale().toString(args[u"limit"].toInteger())),
            tr("Choose a longer period, or a line chart."));
    if (code == u"chart_overflow")
        return refuse(tr("The values are too large to chart."), tr("Filter out the largest."));
    if (code == u"chart_memory")
        return refuse(tr("This chart needs more memory than there is."),
            tr("Filter the table, or choose a column with fewer different values."));
    return refuse(tr("These columns do not suit this kind of chart."),
        tr("Choose other columns, or another kind."));
}

} // namespace assay
