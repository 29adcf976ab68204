"""Charts with one place for each category or period: bar, pie, and a line over text."""

from dataclasses import replace
from typing import Any

from assay_charts import periods, slots
from assay_charts.slots import Slots
from assay_charts.source import Source, finite
from assay_charts.spec import NUMBERS, ChartError, Json

MAX_PLACES = 400
_AUTOMATIC_PERIODS = 36
# Up to the first number every category shows; past it, the second many and "other".
_LIMITS = {"bar": (50, 20), "pie": (8, 7), "box": (24, 15), "line": (MAX_PLACES, 50)}
_GROUPED_LIMITS = _LIMITS | {"bar": (24, 10), "box": (12, 7)}
_MOST_PERIODS = {"bar": MAX_PLACES, "box": 40, "pie": 8}
ADDITIVE = ("count", "sum", "distinct")


def _few_moments(source: Source, period: str) -> list[int]:
    """The values of x, or none if there are more of them than periods."""
    most = min(periods.count(*source.x_range, period), MAX_PLACES)
    # The first rows nearly always settle it, which spares a pass over the table.
    for rows in (f"(FROM chart_rows LIMIT {100 * MAX_PLACES})", "chart_rows"):
        found = source.query(f"SELECT DISTINCT x FROM {rows} LIMIT {most + 1}")
        if len(found) > most:
            return []
    return [row[0] for row in found]


def choose_period(source: Source, most: int) -> str:
    """A table with a row a month is charted by month, even if its days would fit."""
    low, high = source.x_range
    if source.spec.period:
        return source.spec.period
    if low == high and source.x_type != "time":
        return "day"
    period = periods.fitting(low, high, source.x_type, most)
    return periods.resolution(_few_moments(source, period), period)


def note_partial_period(source: Source, period: str) -> None:
    """A total over a period that has only begun looks like a fall."""
    if source.agg not in ADDITIVE or periods.count(*source.x_range, period) < 3:
        return
    if periods.is_partial(*source.x_range, period) and not _few_moments(source, period):
        source.note("partial_period")


def _period_places(source: Source) -> tuple[Slots, str]:
    kind = str(source.spec.kind)
    limit = _MOST_PERIODS[kind]
    wanted = _AUTOMATIC_PERIODS if kind == "bar" and not source.grouped else min(limit, 12)
    period = choose_period(source, wanted)
    count = periods.count(*source.x_range, period)
    if count > limit:
        raise ChartError(
            "chart_many_periods",
            f"That is {count:,} periods, and a {kind} chart takes up to {limit}. "
            "Choose a longer period, or a line chart.",
            count=count,
            limit=limit,
        )
    starts = list(periods.starts(*source.x_range, period))
    labels = [{"label": periods.label(start, period, source.x_type)} for start in starts]
    return Slots(labels, periods.index_sql(source.x_range[0], period)), period


def places(source: Source) -> tuple[Slots, Json]:
    """The places along x, and what the description says of that axis."""
    if source.spec.x is None:
        return Slots([{"label": ""}], "0"), {"type": "category"}
    if source.continuous:
        found, period = _period_places(source)
        return found, {"type": "category", "ordered": True, "period": period}
    limits = (_GROUPED_LIMITS if source.grouped else _LIMITS)[str(source.spec.kind)]
    ordered = source.x_type in NUMBERS or source.spec.kind == "line"
    return slots.categories(source, *limits), {"type": "category", "ordered": ordered}


def _largest_first(labels: list[Json], series: list[Json]) -> list[int]:
    def rank(index: int) -> tuple[Any, ...]:
        total = sum(one["y"][index] or 0 for one in series)
        # Rounded, because the last digits of a parallel sum vary from run to run.
        return labels[index].get("role", ""), -float(f"{total:.12g}"), index

    return sorted(range(len(labels)), key=rank)


def _check_slices(source: Source, values: list[float | None]) -> None:
    if any(value is not None and value < 0 for value in values):
        column = source.spec.y[0]
        raise ChartError(
            "chart_negative_slice",
            f"A pie chart cannot show the negative totals of {column!r}. Use a bar chart.",
            column=column,
        )


def _settled_aggregate(source: Source, most_rows: int) -> str:
    """Data with one row for each mark is shown as it is, and not called a sum."""
    if source.spec.agg == "none" and most_rows > 1:
        raise ChartError(
            "chart_invalid",
            f"agg='none' needs one row for each value of {source.spec.x!r}. Some have more, or "
            "there are so many values that they were merged into periods or into 'other'.",
        )
    return "none" if source.spec.agg is None and most_rows <= 1 else source.agg


def describe(source: Source) -> Json:
    along, axis = places(source)
    groups = slots.groups(source)
    cells = source.query(
        f"SELECT {along.sql}, {groups.sql}, {source.measure()}, count(*) "
        "FROM chart_rows GROUP BY 1, 2",
        *along.parameters,
        *groups.parameters,
    )
    agg = _settled_aggregate(source, max(cell[3] for cell in cells))
    empty = 0 if agg in ADDITIVE else None
    series: list[Json] = [{**name, "y": [empty] * len(along.labels)} for name in groups.labels]
    for place, group, value, _ in cells:
        series[group]["y"][place] = finite(value)

    if "period" in axis:
        note_partial_period(source, axis["period"])
    if source.spec.kind == "pie":
        _check_slices(source, series[0]["y"])
    keeps_order = source.spec.x_order or (axis["ordered"] and source.spec.kind != "pie")
    if not keeps_order and "period" not in axis:
        order = _largest_first(along.labels, series)
        along = replace(along, labels=[along.labels[index] for index in order])
        series = [{**one, "y": [one["y"][index] for index in order]} for one in series]
    return {"x": axis, "agg": agg, "categories": along.labels, "series": series}
