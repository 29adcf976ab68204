"""Numbers the categories or the groups of a chart, and gathers those that do not fit."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from assay_charts.source import Source
from assay_charts.spec import MAX_SERIES, Json

_LABEL_CHARACTERS = 200


def label(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    text = value.isoformat(" ") if isinstance(value, datetime.datetime) else str(value)
    return text if len(text) <= _LABEL_CHARACTERS else text[: _LABEL_CHARACTERS - 1] + "…"


@dataclass(frozen=True)
class Slots:
    """`sql` gives a row's index in `labels`; `parameters` fill its marks."""

    labels: list[Json]
    sql: str
    parameters: Sequence[Any] = ()


def _slots(column: str, values: list[Any], others: int) -> Slots:
    named = [value for value in values if value is not None]
    labels: list[Json] = [{"label": label(value)} for value in named]
    cases = [f"WHEN {column} = ? THEN {index}" for index in range(len(named))]
    if len(named) < len(values):
        cases.append(f"WHEN {column} IS NULL THEN {len(labels)}")
        labels.append({"label": "", "role": "missing"})
    sql = f"CASE {' '.join(cases)} ELSE {len(labels)} END"
    if others:
        labels.append({"label": "", "role": "other"})
    return Slots(labels, sql, named)


def _in_order(values: list[Any], order: Sequence[str]) -> list[Any]:
    places = {name: place for place, name in enumerate(order)}
    named = sorted(
        (value for value in values if value is not None),
        key=lambda value: (places.get(value, len(places)), value != value, value),
    )
    return named + [None] * (len(values) - len(named))


def _ranked(source: Source, column: str, limit: int, size: str) -> tuple[list[Any], int]:
    """The first values by size, and how many there are in all."""
    ranking = source.query(
        f"SELECT {column}, count(*) OVER () FROM chart_rows GROUP BY {column} "
        f"ORDER BY {size}, {column} LIMIT {limit}"
    )
    return [row[0] for row in ranking], ranking[0][1]


def _size(source: Source) -> str:
    """A mean may be extreme because its category is tiny, so only totals rank by their value."""
    if source.spec.kind in ("bar", "pie") and source.agg in ("sum", "none"):
        return "abs(sum(y)) DESC"
    if source.spec.kind == "bar" and source.agg not in ("count", "distinct"):
        return "count(*) DESC, max(y) DESC"
    return "count(*) DESC"


def categories(source: Source, limit: int, kept: int) -> Slots:
    """Every value of x if there are at most `limit`; otherwise `kept` of them, and "other"."""
    values, count = _ranked(source, "x", limit, _size(source))
    if count > limit:
        values = values[:kept]
        source.note("other", column=str(source.spec.x), shown=kept, total=count)
    return _slots("x", _in_order(values, source.spec.x_order), count - len(values))


def groups(source: Source) -> Slots:
    spec = source.spec
    if spec.group is None:
        return Slots([{"label": name} for name in map(label, spec.y or [""])], "g")
    values, count = _ranked(source, "g", MAX_SERIES, _size(source))
    if count > MAX_SERIES:
        values = values[:-1]
        source.note("other", column=spec.group, shown=len(values), total=count)
    return _slots("g", _in_order(values, spec.group_order), count - len(values))
