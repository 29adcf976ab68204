#include "ui/charts/chart_ticks.h"

#include "data/chart_words.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace assay {
namespace {

constexpr double tickSecond = 1000;
constexpr double tickMinute = 60 * tickSecond;
constexpr double tickHour = 60 * tickMinute;
constexpr double tickDay = 24 * tickHour;
constexpr double tickMonth = 30.44 * tickDay;
constexpr int mostTicks = 100;

double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

QList<double> multiplesWithin(double low, double high, double step, double origin = 0)
{
    QList<double> values;
    const double first = std::ceil(((low - origin) / step) - 1e-9);
    for (int index = 0; index < mostTicks; ++index) {
        const double value = origin + ((first + index) * step);
        if (value > high + (step * 1e-9))
            break;
        values.append(value);
    }
    return values;
}

QList<ChartTick> monthTicks(double low, double high, double leastMonths)
{
    int step = 12 * int(roundStep(std::max(1.0, leastMonths / 12)));
    for (const int months : {6, 3, 2, 1})
        step = months >= leastMonths ? months : step;
    //: A month on a chart's axis, as a QDate format
    const QString withYear = QCoreApplication::translate("assay::ChartTicks", "MMM yyyy");
    const QDate start = chartMoment(low).date();
    const int month = (start.year() * 12) + start.month() - 1;
    QDate date = QDate(start.year(), start.month(), 1).addMonths(-(month % step));
    QList<ChartTick> ticks;
    for (int index = 0; index < mostTicks && date.isValid(); ++index, date = date.addMonths(step)) {
        const auto value = double(date.startOfDay(QTimeZone::utc()).toMSecsSinceEpoch());
        if (value > high)
            break;
        if (value < low)
            continue;
        const QString format = ticks.isEmpty() || date.month() == 1 ? withYear : u"MMM"_s;
        ticks.append(
            {value, step >= 12 ? QString::number(date.year()) : QLocale().toString(date, format)});
    }
    return ticks;
}

double clockStep(double least)
{
    if (least <= tickSecond)
        return roundStep(std::max(1.0, least));
    for (const double unit : {tickSecond, tickMinute}) {
        for (const int count : {1, 2, 5, 10, 15, 30}) {
            if (count * unit >= least)
                return count * unit;
        }
    }
    for (const int hours : {1, 2, 3, 6, 12, 24, 48, 7 * 24}) {
        if (hours * tickHour >= least)
            return hours * tickHour;
    }
    return 14 * tickDay;
}

} // namespace

QList<ChartTick> numberTicks(double low, double high, int most, TickNumbers numbers)
{
    const bool whole = numbers != TickNumbers::Any;
    const double step = roundStep(std::max((high - low) / std::max(2, most), whole ? 1 : 1e-305));
    const bool years = numbers == TickNumbers::Integers && low >= 1000 && high < 3000;
    QList<ChartTick> ticks;
    for (const double value : multiplesWithin(low, high, step))
        ticks.append({value,
            years ? QString::number(value)
                  : ChartWords::tickNumber(value, step, std::max(std::abs(low), std::abs(high)))});
    return ticks;
}

QList<ChartTick> timeTicks(double low, double high, int most, Chart::Axis axis)
{
    const double least
        = std::max((high - low) / std::max(2, most), axis == Chart::Axis::Date ? tickDay : 0);
    if (least > 14 * tickDay)
        return monthTicks(low, high, least / tickMonth);

    const double step = clockStep(least);
    //: A day on a chart's axis, as a QDate format
    const QString day = QCoreApplication::translate("assay::ChartTicks", "MMM d");
    const QString clock = u"HH:mm:ss.zzz"_s.left(step < tickSecond ? 12
            : step < tickMinute                                    ? 8
                                                                   : 5);
    const double firstMonday = 4 * tickDay;
    QList<ChartTick> ticks;
    for (const double value : multiplesWithin(low, high, step, firstMonday)) {
        const QDateTime moment = chartMoment(value);
        QString format = clock;
        if (axis != Chart::Axis::Time && moment.time() == QTime(0, 0))
            format = day;
        else if (axis != Chart::Axis::Time && ticks.isEmpty())
            format = day + u' ' + clock;
        ticks.append({value, QLocale().toString(moment, format)});
    }
    return ticks;
}

} // namespace assay
