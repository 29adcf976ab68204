#include "reader/evidence.h"

#include <algorithm>

namespace assay::reader {

void Evidence::addText(Text text)
{
    const bool isCode
        = text.size() >= 2 && text.size() <= 5 && std::ranges::all_of(text, isCapital);
    traits |= isCode ? trait::value : trait::value | trait::notCode;
}

void Evidence::add(const Value& value)
{
    readings &= value.readings;
    traits |= value.traits;
    for (const Readings mark : {reading::point, reading::comma}) {
        if ((value.readings & mark) == 0)
            continue;
        const Figure& figure = value.figure(mark);
        int& scale = scales[mark == reading::comma];
        scale = std::max(scale, figure.fractionDigits - figure.exponent);
        wholeDigits = std::max(wholeDigits, figure.wholeDigits);
        addUnit(value.amount.unit);
    }
}

void Evidence::merge(const Evidence& other)
{
    readings &= other.readings;
    traits |= other.traits;
    markers |= other.markers;
    wholeDigits = std::max(wholeDigits, other.wholeDigits);
    scales = {std::max(scales[0], other.scales[0]), std::max(scales[1], other.scales[1])};
    addUnit(other.unit);
}

void Evidence::addUnit(Text seen)
{
    if (seen.empty() || seen == unit)
        return;
    if (!unit.empty())
        traits |= trait::mixedUnits;
    if (unit.empty() || seen < unit)
        unit = seen;
}

} // namespace assay::reader
