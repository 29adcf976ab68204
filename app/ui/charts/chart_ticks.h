#pragma once

#include "data/chart.h"

namespace assay {

struct ChartTick {
    double value = 0;
    QString text;
};

/// Integers may be years, which have no thousands separator; counts never are.
enum class TickNumbers { Any, Counts, Integers };

/// At round numbers, and no more than about `most` of them.
QList<ChartTick> numberTicks(double low, double high, int most, TickNumbers numbers);

/// At the starts of years, months, days or hours, for a range of milliseconds.
QList<ChartTick> timeTicks(double low, double high, int most, Chart::Axis axis);

} // namespace assay
