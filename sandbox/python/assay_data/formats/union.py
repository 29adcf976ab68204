"""The columns of several files as those of one table."""

from typing import Any

import pyarrow as pa
from pyarrow import types

from assay_data.formats.names import require_width
from assay_data.formats.stored_types import as_text

_INT64_DIGITS = 19
_MAX_DECIMAL_DIGITS = 38


def _joined_decimals(first: Any, second: Any) -> Any:
    shapes = [
        (kind.precision - kind.scale, kind.scale) if types.is_decimal(kind) else (_INT64_DIGITS, 0)
        for kind in (first, second)
    ]
    whole, scale = map(max, zip(*shapes, strict=True))
    return pa.decimal128(min(whole + scale, _MAX_DECIMAL_DIGITS), scale)


def joined(first: Any, second: Any) -> Any:
    """The type for the values of both. Casting checks that each value really fits."""
    if first == second or types.is_null(second):
        return first
    if types.is_null(first):
        return second
    both = {first, second}
    if both == {pa.int64(), pa.float64()}:
        return pa.float64()
    if all(types.is_decimal(kind) or types.is_int64(kind) for kind in both):
        return _joined_decimals(first, second)
    if all(map(types.is_time, both)):
        return pa.time64("ns")
    if all(types.is_timestamp(kind) or types.is_date(kind) for kind in both):
        zones = {getattr(kind, "tz", None) for kind in both}
        unit = "ns" if any(getattr(kind, "unit", "") == "ns" for kind in both) else "us"
        return pa.timestamp(unit, zones.pop()) if len(zones) == 1 else pa.string()
    return pa.string()


class Union:
    """Names that differ only in letter case are one column, keyed by `casefold`."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.conflicts: set[str] = set()  # Those that must be read as text in every file.
        self._kinds: dict[str, Any] = {}

    def add_schema(self, schema: Any) -> None:
        for column in schema:
            self.names.setdefault(column.name.casefold(), column.name)
            self._add(column.name, pa.null() if types.is_string(column.type) else column.type)
        require_width(len(self.names))

    def add_values(self, batch: Any) -> None:
        """A column is also text for want of any values, and then says nothing of its type."""
        for name, array in zip(batch.schema.names, batch.columns, strict=True):
            if types.is_string(array.type) and array.null_count < len(array):
                self._add(name, array.type)

    def _add(self, name: str, kind: Any) -> None:
        before = self._kinds.get(key := name.casefold(), pa.null())
        self._kinds[key] = joined(before, kind)
        if types.is_string(self._kinds[key]) and {before, kind} - {pa.string(), pa.null()}:
            self.conflicts.add(key)

    @property
    def source_name(self) -> str:
        name = "source"
        while name in self.names:
            name += "_file"
        return name

    def schema(self) -> Any:
        fields = [
            (self.names[key], pa.string() if types.is_null(kind) else kind)
            for key, kind in self._kinds.items()
        ]
        return pa.schema([*fields, (self.source_name, pa.string())])

    def conformed(self, batch: Any, schema: Any, file: str) -> Any | None:
        """None if a value does not fit, which makes its column text."""
        given = dict(zip(map(str.casefold, batch.schema.names), batch.columns, strict=True))
        arrays = []
        for key, kind in zip(self.names, schema.types[:-1], strict=True):
            array = given.get(key)
            try:
                if array is None or array.null_count == len(array):
                    arrays.append(pa.nulls(batch.num_rows, kind))
                else:
                    arrays.append(as_text(array) if types.is_string(kind) else array.cast(kind))
            except pa.ArrowInvalid:
                self._kinds[key] = pa.string()
                self.conflicts.add(key)
                return None
        return pa.record_batch([*arrays, pa.repeat(file, batch.num_rows)], schema=schema)
