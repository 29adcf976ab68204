"""The rows that a chart is made from, under names of our own, so that no SQL quotes the user's."""

from dataclasses import dataclass
from typing import Any

import duckdb

from assay_charts.spec import NUMBERS, TIMES, ChartError, Json, Spec, Types

_EXACT_QUANTILE_ROWS = 20_000_000
# The app refuses more, so that it can add and subtract values.
_LARGEST = 1e300
_ENDS = ("min", "max")


@dataclass(frozen=True)
class Rows:
    """A relation that DuckDB knows, with the SQL and the type of each column by the user's name."""

    connection: duckdb.DuckDBPyConnection
    relation: str
    columns: dict[str, str]
    types: Types
    # Exact quantiles hold every value in memory; past this many rows they are estimated.
    exact_rows: int = _EXACT_QUANTILE_ROWS


def number(value: float) -> str:
    """An SQL literal that is read back as the very same double."""
    return f"'{float(value)!r}'::DOUBLE"


def finite(value: float | None) -> float | None:
    if value is not None and not abs(value) <= _LARGEST:
        raise ChartError("chart_overflow", "The values are too large to chart.")
    return value


def strip(column: str, low: float, high: float, parts: int) -> str:
    """Which of the range's equal parts holds the value. All outside it share one on each side."""
    if high <= low:
        return "0"
    part = f"floor(({column} - {number(low)}) / {number(high - low)} * {parts})"
    return f"least(greatest({part}, -1), {parts})::INTEGER"


def _position(column: str, kind: str) -> str:
    """A number, or microseconds since 1970 or since midnight."""
    if kind == "time":
        return f"epoch_us(DATE '1970-01-01' + {column}::TIME)"
    return f"epoch_us({column})" if kind in TIMES else f"{column}::DOUBLE"


class Source:
    """Offers queries the relation `chart_rows` (x, y, g), without rows that cannot be drawn."""

    def __init__(self, rows: Rows, spec: Spec) -> None:
        self.spec = spec
        self.x_type = "text" if spec.x is None else rows.types[spec.x]
        self.y_types = [rows.types[name] for name in spec.y]
        self.grouped = spec.group is not None or len(spec.y) > 1
        self.notes: list[Json] = []
        self._rows = rows
        # Whether x is a position, and not a category.
        self.continuous = (
            self.x_type in TIMES
            or spec.kind == "scatter"
            or (spec.kind == "line" and self.x_type in NUMBERS)
        )
        self._survey()

    def note(self, kind: str, **args: str | int) -> None:
        self.notes.append({"kind": kind, "args": args})

    def query(self, sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
        parts = [self._select(index) for index in range(max(1, len(self.spec.y)))]
        return self._rows.connection.execute(
            f"WITH chart_rows AS NOT MATERIALIZED ({' UNION ALL '.join(parts)}) {sql}",
            parameters,
        ).fetchall()

    def quantiles(self, shares: str) -> str:
        if self.drawn <= self._rows.exact_rows:
            return f"quantile_cont(y, {shares})"
        if not any(note["kind"] == "estimated" for note in self.notes):
            self.note("estimated")
        return f"approx_quantile(y, {shares})"

    def measure(self) -> str:
        """The SQL that aggregates y."""
        if self.agg == "median":
            return self.quantiles("0.5")
        functions = {"count": "count(*)", "distinct": "count(DISTINCT y)", "none": "min(y)"}
        functions |= {"sum": "fsum(y)", "mean": "fsum(y) / count(*)"}
        return functions.get(self.agg, f"{self.agg}(y)")

    @property
    def agg(self) -> str:
        return self.spec.agg or ("mean" if self.spec.kind == "line" else "sum")

    def _x(self) -> str:
        if self.spec.x is None:
            return "NULL::VARCHAR"
        column = self._rows.columns[self.spec.x]
        return _position(column, self.x_type) if self.continuous else column

    def _y(self, name: str) -> str:
        column = self._rows.columns[name]
        if self.spec.agg not in ("count", "distinct") or self.spec.kind == "histogram":
            return f"{column}::DOUBLE"
        return f"{column}::VARCHAR" if len(self.spec.y) > 1 else column

    def _usable(self, name: str) -> str:
        column = self._rows.columns[name]
        if self._rows.types[name] == "decimal":
            return f"isfinite({column}::DOUBLE)"
        return f"{column} IS NOT NULL"

    def _needed(self, index: int) -> list[str]:
        """The columns in which a row of the series must have a value."""
        x = [self.spec.x] if self.continuous and self.spec.x is not None else []
        return [*x, *self.spec.y[index : index + 1]]

    def _condition(self, index: int) -> str:
        return " AND ".join(map(self._usable, self._needed(index))) or "true"

    def _select(self, index: int) -> str:
        y = self._y(self.spec.y[index]) if self.spec.y else "1"
        group = index if self.spec.group is None else self._rows.columns[self.spec.group]
        return (
            f"SELECT {self._x()} AS x, {y} AS y, {group} AS g "
            f"FROM {self._rows.relation} WHERE {self._condition(index)}"
        )

    def _survey(self) -> None:
        """Counts what is left out, and finds the ranges, in one pass."""
        series = range(max(1, len(self.spec.y)))
        checked = list(dict.fromkeys(name for index in series for name in self._needed(index)))
        measures = ["count(*)"]
        for name in checked:
            measures += [f"count({self._rows.columns[name]})", f"count_if({self._usable(name)})"]
        ranged_y = self.spec.agg == "none" or self.spec.kind in ("histogram", "box")
        for index in series:
            kept = self._condition(index)
            x = self._x() if self.continuous else "0"
            y = self._y(self.spec.y[index]) if ranged_y else "0"
            measures.append(f"count_if({kept})")
            measures += [f"{end}(CASE WHEN {kept} THEN {v} END)" for v in (x, y) for end in _ENDS]
        sql = f"SELECT {', '.join(measures)} FROM {self._rows.relation}"
        self.total, *found = self._rows.connection.execute(sql).fetchall()[0]

        for index, name in enumerate(checked):
            present, usable = found[2 * index], found[2 * index + 1] or 0
            if present < self.total:
                self.note("missing", column=name, count=self.total - present)
            if usable < present:
                self.note("not_finite", column=name, count=present - usable)
        found = found[2 * len(checked) :]
        ranges = [found[start : start + 5] for start in range(0, len(found), 5) if found[start]]
        self.drawn: int = sum(row[0] for row in ranges)
        self.x_range = _union([row[1:3] for row in ranges])
        self.y_range = _union([row[3:5] for row in ranges])


def _union(ranges: list[list[Any]]) -> tuple[Any, Any]:
    low = min((start for start, _ in ranges), default=0)
    high = max((end for _, end in ranges), default=0)
    return finite(low), finite(high)
