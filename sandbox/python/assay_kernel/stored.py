"""Converts results to the Arrow types that the grid reads. Any other type becomes text."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import infer_dtype, is_object_dtype
from pyarrow import types

from assay_kernel import cells, tables

_BATCH_ROWS = 65_536
_BATCH_CELLS = 500_000
# These cells count for more room than they take, because converting them is slow.
_OBJECT_BYTES = 64
_WORDED_BYTES = 1024
_TEXT_DTYPES = (pd.PeriodDtype, pd.IntervalDtype, pd.SparseDtype)
_OBJECT_TYPES = {
    "string": pa.string(),
    "floating": pa.float64(),
    "mixed-integer-float": pa.float64(),
    "boolean": pa.bool_(),
    "time": pa.time64("us"),
}


class NoRoomError(Exception):
    """The table is more than the step may keep."""


def _check_room(needed: int, room: int) -> None:
    if needed > room:
        raise NoRoomError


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


def from_arrow(schema: Any, batches: Iterable[Any], room: int) -> Iterator[Any]:
    """An empty table of the stored types, then each batch as one."""
    names = _unique(schema.names)
    worded = sum(_stored_type(kind) is None for kind in schema.types)
    rows = 0
    for batch in itertools.chain([schema.empty_table()], batches):
        rows += batch.num_rows
        _check_room(rows * worded * _WORDED_BYTES, room)
        yield pa.table([_stored(column) for column in batch.columns], names)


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


def _is_worded(dtype: Any) -> bool:
    return isinstance(dtype, _TEXT_DTYPES) or dtype.kind in "cmSV"


def _repeated_texts(values: Any) -> Any:
    codes, distinct = pd.factorize(values)
    return _texts(distinct).take(pa.array(codes, mask=codes < 0))


def _converter(values: Any) -> Callable[[Any], Any]:
    """Chosen on the whole column, so that every batch gets the same type."""
    dtype = values.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        labels = dtype.categories
        if is_object_dtype(labels) or _is_worded(labels.dtype):
            return _repeated_texts
    elif _is_worded(dtype):
        return _repeated_texts if isinstance(dtype, pd.PeriodDtype) else _texts
    elif isinstance(values, pd.arrays.DatetimeArray) and not values.tz and _holds_dates(values):
        return lambda part: pa.array(np.asarray(part), from_pandas=True).cast(pa.date32())
    elif isinstance(values, pd.arrays.NumpyExtensionArray) and dtype.kind == "O":
        if (kind := _object_type(np.asarray(values))) is None:
            return _texts
        return lambda part: _stored(pa.array(np.asarray(part), kind, from_pandas=True))
    return lambda part: _stored(pa.array(part, from_pandas=True))


def _least_bytes(dtype: Any) -> int:
    if is_object_dtype(dtype):
        return _OBJECT_BYTES
    return {"b": 0, "i": 8, "u": 8, "f": 8}.get(dtype.kind, 4)


def from_frame(frame: pd.DataFrame, room: int) -> Iterator[Any]:
    """The frame in parts, with the index columns that its preview has."""
    _check_room(len(frame) * sum(map(_least_bytes, frame.dtypes)), room)
    levels = range(frame.index.nlevels if tables.shows_index(frame.index) else 0)
    named: list[tuple[Any, Any]] = [
        (level.name, level.array) for level in map(frame.index.get_level_values, levels)
    ]
    named += [(name, column.array) for name, column in frame.items()]
    names = _unique([tables.label(name) for name, _ in named])
    columns = [(_converter(values), values) for _, values in named]
    _check_room(len(frame) * sum(_WORDED_BYTES for how, _ in columns if how is _texts), room)
    rows = max(1, min(_BATCH_ROWS, _BATCH_CELLS // max(1, len(columns))))
    for start in range(0, max(1, len(frame)), rows):
        yield pa.table([convert(each[start : start + rows]) for convert, each in columns], names)
