"""Histograms and box charts."""

import math
from decimal import Decimal
from typing import Any

import numpy as np

from assay_charts import categorical, slots
from assay_charts.source import Source, finite, number, strip
from assay_charts.spec import Json

_MOST_AUTOMATIC_BINS = 40
_OUTLIER_STRIPS = 150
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


def _fenced(cell: str, quartiles: dict[int, list[float]]) -> str:
    """Each value with its box, and its `side`: -1 or 1 for an outlier, and otherwise 0."""
    fences = ", ".join(
        f"({index}, {number(q1 - _WHISKER_REACH * (q3 - q1))}, "
        f"{number(q3 + _WHISKER_REACH * (q3 - q1))})"
        for index, (q1, _, q3) in quartiles.items()
    )
    return (
        "(SELECT cell, y, (y > high)::INTEGER - (y < low)::INTEGER AS side "
        f"FROM (SELECT {cell} AS cell, y FROM chart_rows) "
        f"JOIN (VALUES {fences}) fences(cell, low, high) USING (cell))"
    )


def _boxes_by_cell(source: Source, cell: str, parameters: list[Any]) -> dict[int, Json]:
    quantiles = source.quantiles("[0.25, 0.5, 0.75]")
    quartiles = dict(
        source.query(f"SELECT {cell}, {quantiles} FROM chart_rows GROUP BY 1", *parameters)
    )
    found: dict[int, Json] = {
        index: {"five": [q1, q1, median, q3, q3], "count": 0, "outliers": [], "outlier_count": 0}
        for index, (q1, median, q3) in quartiles.items()
    }
    # Of outliers that would hide one another, the furthest out stands for the rest.
    height = strip("y", *source.y_range, min(_OUTLIER_STRIPS, _MOST_OUTLIERS // len(found) - 2))
    fenced = _fenced(cell, quartiles)
    for index, side, count, low, high in source.query(
        f"SELECT cell, side, count(*), min(y), max(y) FROM {fenced} "
        f"GROUP BY cell, side, CASE WHEN side <> 0 THEN {height} END",
        *parameters,
    ):
        box = found[index]
        box["count"] += count
        if side:
            box["outlier_count"] += count
            box["outliers"].append(low if side < 0 else high)
        else:
            box["five"][0], box["five"][4] = min(low, box["five"][1]), max(high, box["five"][3])

    shown = sum(len(box["outliers"]) for box in found.values())
    total = sum(box["outlier_count"] for box in found.values())
    if total > _MOST_OUTLIERS:
        source.note("outliers", shown=shown, total=total)
    elif shown < total:
        every = f"SELECT cell, list(y) FROM {fenced} WHERE side <> 0 GROUP BY cell"
        for index, values in source.query(every, *parameters):
            found[index]["outliers"] = values
    return found


def boxes(source: Source) -> Json:
    """Whiskers end at the last value within 1.5 times the box's height, as in Matplotlib."""
    along, axis = categorical.places(source)
    groups = slots.groups(source)
    cell = f"({along.sql}) * {len(groups.labels)} + ({groups.sql})"
    series: list[Json] = [{**name, "boxes": [None] * len(along.labels)} for name in groups.labels]
    for index, box in _boxes_by_cell(source, cell, [*along.parameters, *groups.parameters]).items():
        place, group = divmod(index, len(groups.labels))
        series[group]["boxes"][place] = {**box, "outliers": sorted(box["outliers"])}
    return {"x": axis, "agg": "none", "categories": along.labels, "series": series}
