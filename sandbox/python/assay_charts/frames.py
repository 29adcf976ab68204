"""Takes the columns of a chart from a DataFrame or a Series, with the order that they have."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import pandas as pd
import pyarrow as pa

from assay_charts.categorical import MAX_PLACES
from assay_charts.spec import ChartError, Spec
from assay_kernel.text import near_names

Columns = dict[str, "pd.Series[Any]"]


def column_name(name: Hashable) -> str:
    """("price", "sum"), as `agg` names a column, reads as "price sum"."""
    return " ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name)


def _index_columns(frame: pd.DataFrame) -> Columns:
    index = frame.index
    return {
        column_name(name if name is not None else f"level_{level}" if level else "index"): (
            pd.Series(index.get_level_values(level))
        )
        for level, name in enumerate(index.names)
    }


def _is_numeric(column: "pd.Series[Any]") -> bool:
    return pd.api.types.is_numeric_dtype(column.dtype)


def _with_defaults(spec: Spec, columns: Columns, levels: Columns, labelled: bool) -> Spec:
    """As in pandas' own plots, the index stands in for x, and the numeric columns for y."""
    if spec.x is not None:
        return spec
    spread = spec.kind in ("histogram", "box") or spec.bins is not None
    rest = {name: column for name, column in columns.items() if name != spec.group}
    if not spec.y and not labelled and not spread:
        names = list(rest)
        if len(names) == 1 and not (spec.kind == "line" and _is_numeric(rest[names[0]])):
            return replace(spec, x=names[0])
        if len(names) == 2 and _is_numeric(rest[names[1]]):
            return replace(spec, x=names[0], y=(names[1],))
        if spec.kind != "line":
            raise ChartError("chart_invalid", f"Name x and y. {near_names('', names)}")
    spec = replace(spec, y=spec.y or tuple(name for name in rest if _is_numeric(rest[name])))
    if spread or not (labelled or spec.kind in ("line", "bar")):
        return spec
    x, *inner = levels
    group = inner[0] if inner and len(spec.y) == 1 and spec.group is None else spec.group
    has_plain_kind = spec.kind is None and _is_numeric(levels[x])
    kind = ("bar" if len(levels[x]) <= 24 else "line") if has_plain_kind else spec.kind
    return replace(spec, x=x, group=group, kind=kind)


def _text(value: object) -> str:
    """Arrow refuses half a surrogate pair."""
    return str(value).encode(errors="replace").decode()


def _as_text(column: "pd.Series[Any]") -> Any:
    texts = column.astype(object).map(_text, na_action="ignore")
    return pa.array(texts, pa.string(), from_pandas=True)


def _array(column: "pd.Series[Any]") -> Any:
    if isinstance(column.dtype, pd.CategoricalDtype):
        names = pa.array([str(name) for name in column.cat.categories], pa.string())
        codes = column.cat.codes.to_numpy()
        return names.take(pa.array(codes, mask=codes < 0))
    if isinstance(column.dtype, pd.PeriodDtype):
        column = column.dt.to_timestamp()
    try:
        array = pa.array(column, from_pandas=True)
    except (pa.ArrowException, OverflowError, UnicodeError):
        return _as_text(column)
    kind = array.type
    if pa.types.is_timestamp(kind) and kind.tz:
        # Days and months are those of the column's own zone.
        return pa.array(column.dt.tz_localize(None), from_pandas=True)
    if pa.types.is_duration(kind):
        return pa.array(pd.to_timedelta(column).dt.total_seconds(), from_pandas=True)
    if pa.types.is_null(kind) or pa.types.is_float16(kind):
        return array.cast(pa.float64())
    unusual = pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType)
    return _as_text(column) if unusual or pa.types.is_binary(kind) else array


def _order(name: str | None, columns: Columns, keys: list[str]) -> tuple[str, ...]:
    """That of an ordered categorical, or of the rows if each is one mark of the chart."""
    if name is None:
        return ()
    column = columns[name]
    if isinstance(column.dtype, pd.CategoricalDtype) and column.cat.ordered:
        return tuple(str(category) for category in column.cat.categories)
    if len(column) > 8 * MAX_PLACES or _is_numeric(column):
        return ()
    marks = list(zip(*(map(str, columns[key]) for key in keys), strict=True))
    return tuple(dict.fromkeys(map(str, column))) if len(set(marks)) == len(marks) else ()


def to_table(data: "pd.DataFrame | pd.Series[Any]", spec: Spec) -> tuple[Any, Spec]:
    """An Arrow table of the columns that the chart uses, and the spec that names them."""
    if isinstance(data, pd.Series):
        data = data.to_frame("value" if data.name is None else column_name(data.name))
    names = [column_name(name) for name in data.columns]
    columns = {name: data.iloc[:, index] for index, name in enumerate(names)}
    levels = _index_columns(data)
    # The row numbers that filtering leaves behind are not labels.
    labelled = any(data.index.names) or not pd.api.types.is_integer_dtype(data.index.dtype)
    levels = {f"{name} (index)" if name in columns else name: levels[name] for name in levels}
    spec = _with_defaults(spec, columns, levels, labelled)

    columns |= levels
    for name in spec.columns:
        if name not in columns:
            raise LookupError(f"There is no column {name!r}. {near_names(name, names)}")
        if names.count(name) > 1:
            raise ChartError("chart_invalid", f"Several columns are named {name!r}. Rename them.")
    keys = [name for name in (spec.x, spec.group) if name is not None]
    spec = replace(
        spec, x_order=_order(spec.x, columns, keys), group_order=_order(spec.group, columns, keys)
    )
    return pa.table({name: _array(columns[name]) for name in spec.columns}), spec
