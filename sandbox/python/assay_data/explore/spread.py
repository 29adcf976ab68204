"""Numbers, dates and times: one sort gives the quantiles, the histogram and the counts."""

import math
from collections.abc import Sequence
from decimal import Context, Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import types

from assay_data.explore import bins, frequencies
from assay_data.explore.sampling import Column
from assay_data.values import json_number, json_values
from assay_wire import Message

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_WIDE = Context(prec=80)


class _Scale:
    """Maps a column's values to machine numbers in the same order, and back to JSON."""

    def __init__(self, data: Any) -> None:
        kind = self._kind = data.type
        self.places = kind.scale if types.is_decimal(kind) else 0
        self.is_rounded = types.is_decimal(kind) and any(
            each.as_py().scaleb(self.places, _WIDE).copy_abs() >= 2**63
            for each in pc.min_max(data).values()
        )
        self.is_float = self.is_rounded or types.is_floating(kind)

    def numbers(self, array: Any) -> Any:
        """Of the values that are not missing."""
        array = array.drop_null() if array.null_count else array
        if self.is_float:
            return array.cast(pa.float64(), safe=False).to_numpy()
        if types.is_decimal(self._kind):
            # The low half of each value, whose high half is only its sign.
            words = np.frombuffer(array.buffers()[1], np.int64)
            return words[2 * array.offset : 2 * (array.offset + len(array)) : 2]
        return array.view(pa.int32() if self._kind.bit_width == 32 else pa.int64()).to_numpy()

    def json(self, numbers: Sequence[Any]) -> list[Any]:
        if self.is_float:
            return [json_number(float(each)) for each in numbers]
        if types.is_temporal(self._kind):
            storage = pa.int32() if self._kind.bit_width == 32 else pa.int64()
            return json_values(pa.array(numbers, storage).view(self._kind), 0)
        return [json_number(Decimal(each).scaleb(-self.places, _WIDE)) for each in numbers]

    def bar_starts(self, low: Any, high: Any) -> list[Any]:
        if self.is_float:
            return bins.for_floats(low, high)
        if types.is_temporal(self._kind):
            return bins.for_moments(low, high, getattr(self._kind, "unit", "D"))
        return bins.for_integers(low, high)

    def quantile(self, ascending: Any, share: float) -> Any:
        """Numbers are interpolated as pandas does it. A date or time is one that occurs."""
        place = Decimal(str(share)) * (len(ascending) - 1)
        lower, upper = ascending[math.floor(place)].item(), ascending[math.ceil(place)].item()
        if lower == upper or types.is_temporal(self._kind) or math.isinf(upper - lower):
            return self.json([lower])[0]
        low, high = Decimal(str(lower)), Decimal(str(upper))
        return self.json([low + (high - low) * (place % 1)])[0]


def _sorted_numbers(column: Column, scale: _Scale) -> Any:
    count = sum(len(chunk) - chunk.null_count for chunk in column.examined)
    numbers, filled = np.empty(count, np.float64 if scale.is_float else np.int64), 0
    for chunk in column.examined:
        if present := len(chunk) - chunk.null_count:
            numbers[filled : filled + present] = scale.numbers(chunk)
            filled += present
    column.job.stop_if_cancelled()
    numbers.sort()
    return numbers


def _histogram(column: Column, scale: _Scale, ascending: Any) -> Message:
    """A bar holds its start and not its end, but the last one ends on the largest value."""
    if scale.is_float:
        first = np.searchsorted(ascending, -math.inf, "right")
        ascending = ascending[first : np.searchsorted(ascending, math.inf)]
    if not len(ascending):
        return {}
    high = ascending[-1].item()
    starts = scale.bar_starts(ascending[0].item(), high)
    counts = np.diff(np.searchsorted(ascending, starts), append=len(ascending))
    return {"edges": scale.json([*starts, high]), "bars": [column.scaled(n) for n in counts]}


def _moments(column: Column, scale: _Scale) -> Message:
    data = column.data.cast(pa.float64(), safe=False) if scale.is_rounded else column.data
    # Chunk by chunk, merged as Chan does it, so that no copy of the column is made.
    count, mean, squares = 0, 0.0, 0.0
    for chunk in data.chunks:
        if size := len(chunk) - chunk.null_count:
            numbers = scale.numbers(chunk).astype(np.float64)
            with np.errstate(all="ignore"):
                centre = float(numbers.mean())
                numbers -= centre
                squares += float(np.square(numbers, out=numbers).sum())
            step = centre - mean
            squares += step * step * count * size / (count + size)
            count += size
            mean += step * size / count
    unit = 1 if scale.is_float else 10**scale.places
    deviation = math.sqrt(squares / (count - 1)) if count > 1 else math.nan
    return {"mean": json_number(mean / unit), "deviation": json_number(deviation / unit)}


def describe(column: Column) -> Message:
    scale = _Scale(column.data)
    ascending = _sorted_numbers(column, scale)
    if column.is_sampled or scale.is_rounded:
        low, high = json_values(pa.array(pc.min_max(column.data).values(), column.kind), 0)
    else:
        low, high = scale.json(ascending[[0, -1]].tolist())
    found = {"min": low, "max": high, **_histogram(column, scale, ascending)}
    found["quantiles"] = [scale.quantile(ascending, share) for share in QUANTILES]
    if not types.is_temporal(column.kind):
        found |= _moments(column, scale)
    if scale.is_rounded:
        return found | frequencies.describe(column) | {"estimated": True}

    runs = frequencies.count_runs(ascending)
    common = zip(scale.json(runs.top.tolist()), runs.top_counts.tolist(), strict=True)
    found["top"] = [[value, column.scaled(count)] for value, count in common]
    found["distinct"] = runs.distinct
    if column.is_sampled:
        distinct = column.estimate_distinct(runs.distinct, runs.single)
        found |= {"distinct": distinct, "estimated": True}
    return found
