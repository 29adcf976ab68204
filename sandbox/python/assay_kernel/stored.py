"""Converts results to the Arrow types that the grid reads. Any other type becomes text."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import infer_dtype, is_object_dtype
from pyarrow import types

from assay_kernel import cells, tables

_BATCH_ROWS = 65_536
_BATCH_CELLS = 500_000
# More than an object's text takes, since making that text is the slow part.
_OBJECT_BYTES = 128
_TEXT_DTYPES = (pd.PeriodDtype, pd.IntervalDtype, pd.SparseDtype)
_OBJECT_TYPES = {
    "string": pa.string(),
    "floating": pa.float64(),
    "mixed-integer-float": pa.float64(),
    "boolean": pa.bool_(),
    "time": pa.time64("us"),
}


def _stored_type(kind: Any) -> Any:
    """None for a type that has no stored form but its text."""
    if types.is_dictionary(kind):
        return _stored_type(kind.value_type)
    if types.is_integer(kind):
        return pa.decimal128(20) if kind == pa.uint64() else pa.int64()
    if types.is_decimal(kind):
        return pa.decimal128(38, kind.scale) if kind.precision <= 38 and kind.scale >= 0 else None
    if types.is_timestamp(kind):
        return pa.timestamp("ns" if kind.unit == "ns" else "us", kind.tz and "UTC")
    if types.is_time(kind):
        return pa.time64("ns" if kind.unit == "ns" else "us")
    plain = {
        types.is_floating: pa.float64(),
        types.is_boolean: pa.bool_(),
        types.is_date: pa.date32(),
        types.is_string: pa.string(),
        types.is_large_string: pa.string(),
        types.is_string_view: pa.string(),
    }
    return next((stored for test, stored in plain.items() if test(kind)), None)


def _texts(values: Any) -> Any:
    texts = (cells.plain_text(value) for value in values)
    return pa.array([text and text.encode(errors="replace") for text in texts], pa.string())


def _stored(array: Any) -> Any:
    kind = _stored_type(array.type)
    return _texts(array.to_pylist()) if kind is None else array.cast(kind)


def _unique(names: Sequence[str]) -> list[str]:
    """SQL tells no two names apart that differ only in case."""
    taken: set[str] = set()
    unique = []
    for name in names:
        candidate, number = name or "index", 1
        while candidate.lower() in taken:
            number += 1
            candidate = f"{name or 'index'} ({number})"
        taken.add(candidate.lower())
        unique.append(candidate.encode(errors="replace").decode())
    return unique


def from_arrow(data: Any) -> Any:
    """A table or a batch, as a table of stored types."""
    return pa.table([_stored(column) for column in data.columns], _unique(data.schema.names))


def _object_type(values: Any) -> Any:
    """The one Arrow type that holds all of these Python objects, if there is one."""
    present = values[~pd.isna(values)]
    found = infer_dtype(present)
    try:
        if found == "integer":
            widest = max(abs(int(present.min())), abs(int(present.max())))
            return pa.int64() if widest < 2**63 else pa.decimal128(38) if widest < 10**38 else None
        if found in ("decimal", "date", "datetime"):
            kind = pa.array(present).type
            # A date among datetimes, or the other way round, would lose its time.
            is_mixed = found != "decimal" and len(set(map(type, present))) > 1
            return None if is_mixed else kind
    except (pa.ArrowException, TypeError):
        return None
    return _OBJECT_TYPES.get(found)


def _holds_dates(values: Any) -> bool:
    moments = np.asarray(values)
    return bool(np.all((moments == moments.astype("datetime64[D]")) | np.isnat(moments)))


def _converter(values: Any) -> Callable[[Any], Any]:
    """Chosen on the whole column, so that every batch gets the same type."""
    dtype = values.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        labels = dtype.categories
        if is_object_dtype(labels) or _converter(labels.array) is _texts:
            return _texts
    elif isinstance(dtype, _TEXT_DTYPES) or dtype.kind in "cmSV":
        return _texts
    elif isinstance(values, pd.arrays.DatetimeArray) and not values.tz and _holds_dates(values):
        return lambda part: pa.array(np.asarray(part), from_pandas=True).cast(pa.date32())
    elif isinstance(values, pd.arrays.NumpyExtensionArray) and dtype.kind == "O":
        if (kind := _object_type(np.asarray(values))) is None:
            return _texts
        return lambda part: _stored(pa.array(np.asarray(part), kind, from_pandas=True))
    return lambda part: _stored(pa.array(part, from_pandas=True))


def estimated_bytes(frame: pd.DataFrame) -> int:
    """At least this much, judged without reading a cell."""
    return len(frame) * sum(_OBJECT_BYTES if is_object_dtype(kind) else 4 for kind in frame.dtypes)


def from_frame(frame: pd.DataFrame) -> Iterator[Any]:
    """The frame in parts of bounded size, with the index columns that its preview has."""
    levels = range(frame.index.nlevels if tables.shows_index(frame.index) else 0)
    named: list[tuple[Any, Any]] = [
        (level.name, level.array) for level in map(frame.index.get_level_values, levels)
    ]
    named += [(name, column.array) for name, column in frame.items()]
    names = _unique([tables.label(name) for name, _ in named])
    columns = [(_converter(values), values) for _, values in named]
    rows = max(1, min(_BATCH_ROWS, _BATCH_CELLS // max(1, len(columns))))
    for start in range(0, max(1, len(frame)), rows):
        yield pa.table([convert(each[start : start + rows]) for convert, each in columns], names)
