"""Converts Arrow tables to writable DataFrames with the dtypes that libraries expect."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import types

_EXACT_FLOAT = 2**53
_FLOAT_DIGITS = 15
_OBJECT_BYTES = 64
_DECIMAL_BYTES = 120
# Past about 100 separate columns, pandas warns of fragmentation at every new one.
_UNCONSOLIDATED_COLUMNS = 64
_INTERVAL = np.dtype([("months", "i4"), ("days", "i4"), ("nanoseconds", "i8")])


def _is_text(kind: Any) -> bool:
    return bool(types.is_string(kind) or types.is_large_string(kind))


def _fits_floats(column: Any) -> bool:
    """Whether every value of a decimal column comes back unchanged from the nearest float."""
    kind = column.type
    if kind.precision <= _FLOAT_DIGITS:
        return True
    largest = max(abs(bound or 0) for bound in pc.min_max(column).as_py().values())
    if largest < 10.0 ** (_FLOAT_DIGITS - kind.scale):
        return True
    too_long = rf"^[-0.]*[1-9](\.?\d){{{_FLOAT_DIGITS - 1},}}\.?[1-9]"
    return not any(
        pc.any(pc.match_substring_regex(chunk.cast(pa.string()), too_long)).as_py()
        for chunk in getattr(column, "chunks", [column])
    )


def _needs_decimal_objects(column: Any) -> bool:
    kind = column.type
    return bool(types.is_decimal(kind) and kind.scale != 0 and not _fits_floats(column))


def conversion_bytes(table: Any) -> int:
    """The memory that `to_frame` adds, for a table or a batch. Text stays where it is."""
    total = 0
    for column in table.columns:
        kind = column.type
        if types.is_boolean(kind):
            total += 2 * len(column)
        elif _needs_decimal_objects(column):
            total += _DECIMAL_BYTES * len(column)
        elif types.is_time(kind) or not (
            _is_text(kind) or types.is_primitive(kind) or types.is_decimal(kind)
        ):
            total += _OBJECT_BYTES * len(column) + 4 * column.nbytes
        else:
            total += 8 * len(column)
    copies = 2 if table.num_columns > _UNCONSOLIDATED_COLUMNS else 1
    # One more column exists for a moment, while it is cast.
    return int(total * copies + 8 * table.num_rows)


def _integers(column: Any) -> Any:
    try:
        column = column.cast(pa.int64())
    except pa.ArrowInvalid:
        values = [None if value is None else int(value) for value in column.to_pylist()]
        return np.array(values, dtype=object)
    if column.null_count:
        bounds = pc.min_max(column).as_py().values()
        if any(abs(bound or 0) > _EXACT_FLOAT for bound in bounds):
            return column.to_pandas(types_mapper=lambda _: pd.Int64Dtype()).array.copy()
    return column.to_numpy()


def _decimals(column: Any) -> Any:
    if not _fits_floats(column):
        return column.to_numpy()
    # Through text, because Arrow's direct cast can miss the nearest float.
    chunks = [chunk.cast(pa.string()).cast(pa.float64()) for chunk in column.chunks]
    return pa.chunked_array(chunks, pa.float64()).to_numpy()


def _intervals(column: Any) -> Any:
    array = column.combine_chunks()
    if not len(array):
        return np.array([], "timedelta64[us]")
    parts = np.frombuffer(array.buffers()[1], _INTERVAL, len(array), array.offset * 16)
    days = parts["months"].astype("i8") * 30 + parts["days"]
    values = (days * 86_400_000_000 + parts["nanoseconds"] // 1000).astype("timedelta64[us]")
    values[array.is_null().to_numpy(zero_copy_only=False)] = np.timedelta64("NaT")
    return values


def _times(column: Any) -> Any:
    try:
        return column.cast(pa.time64("us")).to_numpy()
    except pa.ArrowInvalid:
        # Python's times end at microseconds, so finer ones become the time since midnight.
        return column.cast(pa.int64()).cast(pa.duration("ns")).to_numpy()


def _temporal(column: Any) -> Any:
    kind = column.type
    if types.is_date(kind):
        return column.cast(pa.timestamp("us"), safe=False).to_numpy()
    if types.is_time(kind):
        return _times(column)
    if types.is_interval(kind):
        return _intervals(column)
    if types.is_timestamp(kind) and kind.tz:
        return column.to_pandas().array.copy()
    return column.to_numpy()


def _values(column: Any) -> Any:
    kind = column.type
    if types.is_dictionary(kind):
        return _values(column.cast(kind.value_type))
    if types.is_integer(kind) or (types.is_decimal(kind) and kind.scale == 0):
        return _integers(column)
    if types.is_decimal(kind):
        return _decimals(column)
    if types.is_temporal(kind):
        return _temporal(column)
    if types.is_floating(kind):
        return column.cast(pa.float64()).to_numpy()
    if types.is_boolean(kind) and column.null_count:
        return column.to_pandas(types_mapper=lambda _: pd.BooleanDtype()).array
    if _is_text(kind):
        return pd.array(column, dtype="str")
    return column.to_numpy()


def _series(column: Any, index: pd.RangeIndex) -> Any:
    values = _values(column)
    if isinstance(values, np.ndarray) and not values.flags.writeable:
        values = values.copy()
    return pd.Series(values, index=index, dtype=values.dtype, copy=False)


def to_frame(table: Any) -> pd.DataFrame:
    index = pd.RangeIndex(table.num_rows)
    columns = {place: _series(column, index) for place, column in enumerate(table.columns)}
    frame = pd.DataFrame(columns, index=index, copy=False)
    frame.columns = pd.Index(table.column_names, dtype="str")
    return frame.copy() if table.num_columns > _UNCONSOLIDATED_COLUMNS else frame
