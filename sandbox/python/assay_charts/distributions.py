"""Histograms and box charts."""

import math
from decimal import Decimal

import numpy as np

from assay_charts import categorical, slots
from assay_charts.source import Source, finite, number
from assay_charts.spec import Json

_MOST_AUTOMATIC_BINS = 40
_OUTLIERS_PER_SIDE = 25
_MOST_OUTLIERS = 2000
_WHISKER_REACH = 1.5


def _round_edges(low: float, high: float, bins: int, whole: bool) -> list[float]:
    """Edges at multiples of 1, 2 or 5 times a power of ten."""
    # Narrower bins than this would fall between neighbouring doubles.
    least = max((high - low) / bins, max(abs(low), abs(high)) * 1e-12, 1 if whole else 1e-300)
    power = Decimal(10) ** math.floor(math.log10(least))
    width = next(power * step for step in (1, 2, 5, 10) if float(power * step) >= least)
    first = math.floor(Decimal(repr(low)) / width)
    last = math.floor(Decimal(repr(high)) / width) + 1
    if not whole and last - first > 1 and float((last - 1) * width) == high:
        last -= 1
    return [float(index * width) for index in range(first, last + 1)]


def _edges(source: Source, whole: bool) -> list[float]:
    low, high = source.y_range
    if source.spec.bins is None:
        bins = min(_MOST_AUTOMATIC_BINS, max(10, 2 * math.ceil(source.drawn ** (1 / 3))))
        if whole and high - low < _MOST_AUTOMATIC_BINS:
            bins = _MOST_AUTOMATIC_BINS
        return _round_edges(low, high, bins, whole or low == high)
    if low == high:
        margin = max(0.5, abs(low) * 1e-9)
        low, high = low - margin, high + margin
    return [float(edge) for edge in np.unique(np.linspace(low, high, source.spec.bins + 1))]


def histogram(source: Source) -> Json:
    """A bin holds its left edge, and the last one its right edge too, as in NumPy."""
    whole = source.spec.bins is None and "decimal" not in source.y_types
    edges = _edges(source, whole)
    finite(edges[-1] - edges[0])
    groups = slots.groups(source)
    # DuckDB's bins hold their right edge, so the values are mirrored.
    bounds = ", ".join(number(-edge) for edge in reversed(edges[:-1]))
    counted = source.query(
        f"SELECT {groups.sql}, map_values(histogram(-y, [{bounds}])) FROM chart_rows GROUP BY 1",
        *groups.parameters,
    )
    series: list[Json] = [{**name, "y": [0] * (len(edges) - 1)} for name in groups.labels]
    for group, counts in counted:
        series[group]["y"] = counts[::-1]
    return {
        "x": {"type": "number", "whole": whole},
        "agg": "count",
        "edges": edges,
        "series": series,
    }


def boxes(source: Source) -> Json:
    """Whiskers end at the last value within 1.5 times the box's height, as in Matplotlib."""
    along, axis = categorical.places(source)
    groups = slots.groups(source)
    cell = f"({along.sql}) * {len(groups.labels)} + ({groups.sql})"
    parameters = [*along.parameters, *groups.parameters]
    quartiles = dict(
        source.query(
            f"SELECT {cell}, {source.quantiles('[0.25, 0.5, 0.75]')} FROM chart_rows GROUP BY 1",
            *parameters,
        )
    )
    fences = ", ".join(
        f"({index}, {number(q1 - _WHISKER_REACH * (q3 - q1))}, "
        f"{number(q3 + _WHISKER_REACH * (q3 - q1))})"
        for index, (q1, _, q3) in quartiles.items()
    )
    each_side = min(_OUTLIERS_PER_SIDE, _MOST_OUTLIERS // len(quartiles) // 2)
    spreads = source.query(
        "SELECT cell, count(*), min(y) FILTER (y >= low), max(y) FILTER (y <= high), "
        f"count_if(y < low OR y > high), min(y, {each_side}) FILTER (y < low), "
        f"max(y, {each_side}) FILTER (y > high) "
        f"FROM (SELECT {cell} AS cell, y FROM chart_rows) "
        f"JOIN (VALUES {fences}) fences(cell, low, high) USING (cell) GROUP BY cell",
        *parameters,
    )

    series: list[Json] = [{**name, "boxes": [None] * len(along.labels)} for name in groups.labels]
    shown = total = 0
    for index, count, low, high, outlier_count, below, above in spreads:
        q1, median, q3 = quartiles[index]
        outliers = [finite(value) for value in sorted([*(below or []), *(above or [])])]
        place, group = divmod(index, len(groups.labels))
        series[group]["boxes"][place] = {
            "five": [finite(value) for value in (min(low, q1), q1, median, q3, max(high, q3))],
            "count": count,
            "outliers": outliers,
            "outlier_count": outlier_count,
        }
        shown, total = shown + len(outliers), total + outlier_count
    if shown < total:
        source.note("outliers", shown=shown, total=total)
    return {"x": axis, "agg": "none", "categories": along.labels, "series": series}
