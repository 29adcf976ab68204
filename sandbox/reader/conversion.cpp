#include "reader/conversion.h"

#include <bit>

namespace assay::reader {
namespace {

int signOf(const Amount& amount, const ColumnPlan& plan)
{
    const Amount::Side negative
        = plan.creditIsNegative ? Amount::Side::Credit : Amount::Side::Debit;
    return amount.isNegative || amount.side == negative ? -1 : 1;
}

std::optional<Int128> within64Bits(Int128 value)
{
    return value >= INT64_MIN && value <= INT64_MAX ? std::optional(value) : std::nullopt;
}

std::optional<Int128> storedMoment(const Moment& moment, const ColumnPlan& plan)
{
    Int128 nanos = moment.nanosOfDay;
    if (plan.type != Type::Time) {
        const std::int32_t days = *moment.days[static_cast<std::size_t>(
            std::countr_zero(plan.reading / reading::dayFirst))];
        if (plan.type == Type::Date)
            return moment.nanosOfDay == 0 ? std::optional<Int128>(days) : std::nullopt;
        const std::int64_t seconds
            = days * secondsPerDay - moment.offsetMinutes.value_or(0) * std::int64_t{60};
        const std::int64_t reached = seconds + moment.nanosOfDay / nanosPerSecond;
        const bool isInCalendar = reached >= *dayNumber(1, 1, 1) * secondsPerDay
            && reached < (*dayNumber(9999, 12, 31) + 1) * secondsPerDay;
        if (moment.offsetMinutes.has_value() != plan.isZoned || !isInCalendar)
            return std::nullopt;
        nanos += Int128{seconds} * nanosPerSecond;
    }
    if (plan.hasNanoseconds)
        return within64Bits(nanos);
    return moment.nanosOfDay % 1000 == 0 ? std::optional(nanos / 1000) : std::nullopt;
}

} // namespace

std::optional<Int128> storedWhole(const Value& value, const ColumnPlan& plan)
{
    if ((value.readings & plan.reading) == 0)
        return std::nullopt;
    if (plan.type == Type::Boolean)
        return (value.traits & trait::yes) != 0;
    if (!plan.isNumeric())
        return storedMoment(value.moment, plan);
    const std::optional<Int128> magnitude = value.figure(plan.reading).scaled(plan.scale);
    if (!magnitude)
        return std::nullopt;
    const Int128 number = *magnitude * signOf(value.amount, plan);
    return plan.type == Type::Exact ? number : within64Bits(number);
}

std::optional<double> storedReal(const Value& value, const ColumnPlan& plan)
{
    if ((value.readings & plan.reading) == 0)
        return std::nullopt;
    const std::optional<double> magnitude = value.figure(plan.reading).toDouble();
    return magnitude ? std::optional(*magnitude * signOf(value.amount, plan)) : std::nullopt;
}

} // namespace assay::reader
