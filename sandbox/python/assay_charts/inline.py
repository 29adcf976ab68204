"""The `chart()` of steps."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Any

import duckdb
import pandas as pd
import pyarrow as pa

from assay_charts import frames
from assay_charts.engine import compute
from assay_charts.source import Rows
from assay_charts.spec import ChartError, Json, Spec
from assay_kernel.text import shorten
from assay_wire.column_types import column_type

MIME_TYPE = "application/vnd.assay.chart+json"
_VIEW = "assay_chart_source"
_TITLE_CHARACTERS = 200
_QUANTILE_BYTES_PER_ROW = 32
_ALWAYS_EXACT_ROWS = 100_000


def _names(y: Any) -> tuple[str, ...]:
    if y is None:
        return ()
    return tuple(str(_name(name, "y")) for name in (y if isinstance(y, list | pd.Index) else [y]))


def _name(column: Any, argument: str) -> str | None:
    if not isinstance(column, Hashable):
        raise TypeError(f"{argument} must be a column's name, not a {type(column).__name__}.")
    return None if column is None else frames.column_name(column)


class Charts:
    def __init__(
        self,
        select: Callable[[str, list[str]], Any],
        connection: Callable[[], AbstractContextManager[duckdb.DuckDBPyConnection]],
        room: Callable[[], int],
        display: Callable[[Json], None],
    ) -> None:
        self._select = select
        self._connection = connection
        self._room = room
        self._display = display

    def chart(
        self,
        data: "pd.DataFrame | pd.Series[Any] | str",
        x: Hashable | None = None,
        y: Hashable | Sequence[Hashable] | None = None,
        *,
        kind: str | None = None,
        group: Hashable | None = None,
        agg: str | None = None,
        period: str | None = None,
        bins: int | None = None,
        title: str | None = None,
        x_title: str | None = None,
        y_title: str | None = None,
    ) -> None:
        """Shows an interactive chart of a DataFrame, a Series or the table with the name `data`.

        x, y    columns; y may be a list. Without y, rows are counted
        kind    bar, line, scatter, histogram, box or pie; by default, what suits the columns
        group   a column that splits the rows into series
        agg     count, sum, mean, median, min, max, distinct or none
        period  year, quarter, month, week, day, hour, minute or second
        bins    the number of bins of a histogram
        """
        spec = Spec(kind, _name(x, "x"), _names(y), _name(group, "group"), agg, period, bins)
        try:
            if isinstance(data, str):
                table = self._select(data, list(dict.fromkeys(spec.columns)))
            elif isinstance(data, pd.DataFrame | pd.Series):
                table, spec = frames.to_table(data, spec)
            else:
                raise TypeError(
                    "data must be a DataFrame, a Series or a table's name, "
                    f"not {type(data).__name__}."
                )
            description = self._compute(table, spec)
        except ChartError as error:
            raise ValueError(str(error)) from None
        for key, text in (("title", title), ("x_title", x_title), ("y_title", y_title)):
            if text is not None:
                description[key] = shorten(str(text), _TITLE_CHARACTERS)
        self._display(description)

    def _compute(self, table: Any, spec: Spec) -> Json:
        columns = {name: f"c{index}" for index, name in enumerate(table.column_names)}
        types = {field.name: column_type(field.type) for field in table.schema}
        # Without its zone a stored moment reads as UTC, and needs no zone database.
        naive = [
            column.cast(pa.timestamp(column.type.unit)) if types[name] == "datetime" else column
            for name, column in zip(columns, table.columns, strict=True)
        ]
        with self._connection() as connection:
            exact_rows = max(_ALWAYS_EXACT_ROWS, self._room() // _QUANTILE_BYTES_PER_ROW)
            rows = Rows(connection, _VIEW, columns, types, exact_rows)
            connection.register(_VIEW, pa.table(naive or [[]], list(columns.values()) or ["c"]))
            try:
                return compute(rows, spec)
            finally:
                connection.unregister(_VIEW)
