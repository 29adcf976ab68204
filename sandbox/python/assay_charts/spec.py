"""What to chart, and the defaults and rules that complete it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

KINDS = ("bar", "line", "scatter", "histogram", "box", "pie")
AGGREGATES = ("count", "sum", "mean", "median", "min", "max", "distinct", "none")
PERIODS = ("second", "minute", "hour", "day", "week", "month", "quarter", "year")
NUMBERS = ("integer", "decimal")
TIMES = ("date", "datetime", "time")
MAX_SERIES = 8
MAX_BINS = 200

Json = dict[str, Any]
Types = Mapping[str, str]


class ChartError(ValueError):
    """The text is for code and for Claude; the app words the code and its details itself."""

    def __init__(self, code: str, text: str, **details: str | int) -> None:
        super().__init__(text)
        self.code = code
        self.details = details


@dataclass(frozen=True)
class Spec:
    kind: str | None = None
    x: str | None = None
    y: tuple[str, ...] = ()
    group: str | None = None
    agg: str | None = None
    period: str | None = None
    bins: int | None = None
    # Left, right, bottom and top of the part of a line or scatter chart to compute.
    window: tuple[float, float, float, float] | None = None
    # The order of the categories of x and of the groups, where the data has one.
    x_order: tuple[str, ...] = ()
    group_order: tuple[str, ...] = ()

    @property
    def columns(self) -> list[str]:
        return [name for name in (self.x, *self.y, self.group) if name is not None]


def _invalid(text: str) -> ChartError:
    return ChartError("chart_invalid", text)


def _check_choices(spec: Spec) -> None:
    for name, choices in (("kind", KINDS), ("agg", AGGREGATES), ("period", PERIODS)):
        value = getattr(spec, name)
        if value is not None and value not in choices:
            raise _invalid(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    if spec.bins is not None and not (type(spec.bins) is int and 1 <= spec.bins <= MAX_BINS):
        raise _invalid(f"bins must be a whole number from 1 to {MAX_BINS}, not {spec.bins!r}.")
    if len(spec.y) > MAX_SERIES:
        raise _invalid(f"y may list up to {MAX_SERIES} columns, not {len(spec.y)}.")
    if len(spec.y) > 1 and spec.group is not None:
        raise _invalid("Give either several y columns or a group, not both.")
    if spec.x is None and not spec.y:
        raise _invalid("Name the columns to chart: x, y or both.")


def _fitting_kind(spec: Spec, types: Types) -> str:
    if spec.x is None or spec.bins is not None:
        return "histogram"
    if types[spec.x] in TIMES:
        return "line"
    if types[spec.x] not in NUMBERS:
        return "bar"
    if spec.agg not in (None, "none"):
        return "line" if spec.y else "bar"
    return "scatter" if spec.y else "histogram"


def _require_number(column: str, types: Types, use: str) -> None:
    if types[column] not in (*NUMBERS, "boolean"):
        raise ChartError(
            "chart_needs_number",
            f"{use} needs numbers, but the column {column!r} holds {types[column]} values.",
            column=column,
        )


def _histogram(spec: Spec, types: Types) -> Spec:
    if spec.x is not None and spec.y:
        raise _invalid("A histogram counts the values of x and takes no y. Use group= to split it.")
    if spec.x is not None and types[spec.x] in TIMES and spec.bins is None:
        return replace(spec, kind="bar", agg="count")
    values = spec.y if spec.x is None else (spec.x,)
    for column in values:
        _require_number(column, types, "A histogram")
    return replace(spec, x=None, y=values)


def _box(spec: Spec, types: Types) -> Spec:
    if not spec.y and spec.x is not None:
        spec = replace(spec, x=None, y=(spec.x,))
    for column in spec.y:
        _require_number(column, types, "A box chart")
    if spec.x is None and spec.group is not None:
        return replace(spec, x=spec.group, x_order=spec.group_order, group=None)
    return spec


def _points(spec: Spec, types: Types) -> Spec:
    """A scatter chart, or a line through the rows themselves."""
    if spec.x is None or not spec.y:
        raise _invalid(f"A {spec.kind} chart of single rows needs both x and y.")
    for column in spec.y if types[spec.x] in TIMES else (spec.x, *spec.y):
        _require_number(column, types, f"A {spec.kind} chart")
    return replace(spec, agg="none")


def _aggregated(spec: Spec, types: Types) -> Spec:
    if spec.x is None:
        raise _invalid(f"A {spec.kind} chart needs x.")
    if spec.agg == "none" and spec.kind == "line" and types[spec.x] in (*NUMBERS, *TIMES):
        return _points(spec, types)
    if not spec.y and spec.agg not in (None, "count"):
        raise _invalid(f"agg={spec.agg!r} needs a y column.")
    if spec.kind == "pie" and (spec.group is not None or len(spec.y) > 1):
        raise _invalid("A pie chart takes one y column and no group. Use a bar chart.")
    if spec.kind == "pie" and spec.agg not in (None, "count", "sum", "none"):
        raise _invalid("A pie chart shows parts of a whole, so agg must be count or sum.")
    if spec.agg not in ("count", "distinct"):
        for column in spec.y:
            _require_number(column, types, f"A {spec.kind} chart without agg='count' or 'distinct'")
    return spec if spec.y else replace(spec, agg="count")


def _check_unused(spec: Spec, types: Types) -> None:
    """An argument that would change nothing is a mistake worth hearing about."""
    if spec.bins is not None and spec.kind != "histogram":
        raise _invalid("bins applies to a histogram only.")
    unaggregated = {"scatter": "none", "box": None, "histogram": "count"}
    if spec.kind in unaggregated and spec.agg not in (None, unaggregated[spec.kind]):
        raise _invalid(f"A {spec.kind} chart takes no agg.")
    if spec.period is None:
        return
    if spec.x is None or types[spec.x] not in TIMES or spec.kind == "scatter" or spec.agg == "none":
        raise _invalid("period applies only where dates or times in x are aggregated.")
    within_a_day = PERIODS.index(spec.period) < PERIODS.index("day")
    if types[spec.x] == ("date" if within_a_day else "time"):
        raise _invalid(f"The {types[spec.x]} column {spec.x!r} cannot be split by {spec.period}.")


def resolve(spec: Spec, types: Types) -> Spec:
    """With its kind chosen, and the values of a histogram or a box chart in `y`."""
    _check_choices(spec)
    spec = replace(spec, kind=spec.kind or _fitting_kind(spec, types))
    _check_unused(spec, types)
    rules = {"histogram": _histogram, "box": _box, "scatter": _points}
    return rules.get(str(spec.kind), _aggregated)(spec, types)
