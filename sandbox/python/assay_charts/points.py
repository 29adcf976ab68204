"""Lines and scatter charts, thinned to what a screen can show."""

import math
from collections.abc import Iterable
from typing import Any

from assay_charts import categorical, periods, slots
from assay_charts.slots import Slots
from assay_charts.source import Source, finite, number, strip
from assay_charts.spec import TIMES, Json

MAX_POINTS = 4000
_AUTOMATIC_PERIODS = 120
_SAMPLED_POINTS = 2000
_OUTLINE_CELLS = 1600

Point = tuple[Any, ...]


def _unit(source: Source) -> int:
    """Descriptions hold milliseconds, which a double keeps exactly."""
    return 1000 if source.x_type in TIMES else 1


def _x_range(source: Source) -> tuple[float, float]:
    low, high = source.x_range
    if window := source.spec.window:
        return window[0] * _unit(source), window[1] * _unit(source)
    return low, high


def _described(source: Source, groups: Slots, points: Iterable[Point]) -> list[Json]:
    series: list[Json] = [{**name, "x": [], "y": []} for name in groups.labels]
    unit = _unit(source)
    for group, x, y in sorted(points):
        series[group]["x"].append(x / unit)
        series[group]["y"].append(finite(y))
    return series


def _axis(source: Source, points: list[Point], period: str | None = None) -> Json:
    if source.x_type not in TIMES:
        return {"type": "number", "whole": source.x_type != "decimal"}
    if period:
        return {"type": source.x_type, "period": period}
    # pandas keeps dates as moments at midnight.
    complete = source.x_type == "datetime" and len(points) == source.drawn
    dates = complete and all(x % periods.DAY == 0 for _, x, _ in points)
    return {"type": "date" if dates else source.x_type}


def _thinned_line(source: Source, groups: Slots, points: str) -> list[Point]:
    """The first, last, lowest and highest point of each narrow strip, so that no peak is lost."""
    low, high = _x_range(source)
    strips = MAX_POINTS // len(groups.labels) // 4 - 2
    found = source.query(
        f"SELECT s, count_if(x BETWEEN {number(low)} AND {number(high)}), min(x), arg_min(y, x), "
        "max(x), arg_max(y, x), arg_min(x, y), min(y), arg_max(x, y), max(y) "
        f"FROM ({points}) GROUP BY s, {strip('x', low, high, strips)}",
        *groups.parameters,
    )
    kept = {(row[0], row[at], row[at + 1]) for row in found for at in (2, 4, 6, 8)}
    shown, total = sum(low <= x <= high for _, x, _ in kept), sum(row[1] for row in found)
    if source.spec.window and total <= MAX_POINTS - 8 * len(groups.labels):
        inside = f"FROM ({points}) WHERE x BETWEEN {number(low)} AND {number(high)}"
        outside = [point for point in kept if not low <= point[1] <= high]
        return outside + source.query(inside, *groups.parameters)
    if shown < total:
        source.note("thinned_line", shown=shown, total=total)
    return list(kept)


def _with_empty_periods(source: Source, period: str, points: list[Point]) -> list[Point]:
    """A period without rows has a total of zero; a line must not pass over it."""
    found = {(group, x): y for group, x, y in points}
    groups = {group for group, _ in found}
    if periods.count(*source.x_range, period) * len(groups) > MAX_POINTS:
        return points
    starts = list(periods.starts(*source.x_range, period))
    return [(group, start, found.get((group, start), 0)) for group in groups for start in starts]


def _is_one_row_a_point(source: Source, groups: Slots) -> bool:
    if source.spec.agg or source.spec.period or source.drawn > MAX_POINTS:
        return False
    repeated = f"SELECT {groups.sql}, x FROM chart_rows GROUP BY 1, 2 HAVING count(*) > 1 LIMIT 1"
    return not source.query(repeated, *groups.parameters)


def line(source: Source) -> Json:
    groups = slots.groups(source)
    agg, period = source.agg, None
    if agg == "none" or _is_one_row_a_point(source, groups):
        agg, points = "none", f"SELECT {groups.sql} AS s, x, y FROM chart_rows"
    else:
        if source.x_type in TIMES:
            most = _AUTOMATIC_PERIODS // min(len(groups.labels), 2)
            period = categorical.choose_period(source, most)
            categorical.note_partial_period(source, period)
        place = periods.start_sql(period) if period else "x"
        points = (
            f"FROM (SELECT {groups.sql}, {place}, {source.measure()} FROM chart_rows "
            "GROUP BY 1, 2) aggregated(s, x, y)"
        )

    kept = source.query(f"FROM ({points}) LIMIT {MAX_POINTS + 1}", *groups.parameters)
    if len(kept) > MAX_POINTS:
        kept = _thinned_line(source, groups, points)
    elif period and agg in categorical.ADDITIVE:
        kept = _with_empty_periods(source, period, kept)
    return {
        "x": _axis(source, kept, period),
        "agg": agg,
        "series": _described(source, groups, kept),
    }


def _thinned_scatter(source: Source, groups: Slots, points: str, total: int) -> list[Point]:
    """A sample, which shows the density; a point of every occupied cell; and the extremes.

    A hash of the values picks them, so the same rows give the same chart every time.
    """
    left, right = _x_range(source)
    bottom, top = source.spec.window[2:] if source.spec.window else source.y_range
    side = math.isqrt(_OUTLINE_CELLS // len(groups.labels)) - 1
    cell = f"({strip('x', left, right, side)}) * {side + 1} + ({strip('y', bottom, top, side)})"
    # Each extreme has a cell of its own within the cell that holds it.
    for axis, extreme in (("x", left), ("x", right), ("y", bottom), ("y", top)):
        cell = f"({cell}) * 2 + ({axis} = {number(extreme)})::INTEGER"
    key = f"CASE WHEN h < {2**62 * _SAMPLED_POINTS // total} THEN -1 - h ELSE {cell} END"
    kept = source.query(
        "SELECT s, arg_min(x, h), arg_min(y, h) "
        f"FROM (SELECT *, (hash(hash(x), y, s) >> 2)::BIGINT AS h FROM ({points})) "
        f"GROUP BY s, {key} ORDER BY min(h) DESC LIMIT {MAX_POINTS}",
        *groups.parameters,
    )
    source.note("thinned_scatter", shown=len(kept), total=total)
    return kept


def scatter(source: Source) -> Json:
    groups = slots.groups(source)
    points, total = f"SELECT {groups.sql} AS s, x, y FROM chart_rows", source.drawn
    if window := source.spec.window:
        left, right = _x_range(source)
        points += f" WHERE x BETWEEN {number(left)} AND {number(right)}"
        points += f" AND y BETWEEN {number(window[2])} AND {number(window[3])}"
        total = source.query(f"SELECT count(*) FROM ({points})", *groups.parameters)[0][0]
    if total <= MAX_POINTS:
        kept = source.query(points, *groups.parameters)
    else:
        kept = _thinned_scatter(source, groups, points, total)
    return {"x": _axis(source, kept), "agg": "none", "series": _described(source, groups, kept)}
