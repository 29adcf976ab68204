"""What is told of each column when the native reader has not worked it out."""

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.values import json_values
from assay_wire import column_type

MAX_LISTED_VALUES = 12
_MAX_LISTED_LENGTH = 60
_GLANCE_ROWS = 200


class Statistics:
    def __init__(self, field: Any) -> None:
        self._field = field
        self._missing = 0
        self._ends = pa.array([], field.type)
        self._values: set[str] | None = set() if pa.types.is_string(field.type) else None

    def add(self, array: Any) -> None:
        self._missing += array.null_count
        if not pa.types.is_string(array.type):
            ends = pc.min_max(pa.chunked_array([self._ends, array]))
            self._ends = pa.array(ends.values(), array.type)
        # A glance settles most columns, and spares hashing the rest of the batch.
        for part in (array[:_GLANCE_ROWS], array[_GLANCE_ROWS:]):
            if self._values is not None:
                self._values.update(pc.unique(part).drop_null()[: MAX_LISTED_VALUES + 1].tolist())
                too_long = any(len(value) > _MAX_LISTED_LENGTH for value in self._values)
                if too_long or len(self._values) > MAX_LISTED_VALUES:
                    self._values = None

    def describe(self) -> dict[str, Any]:
        least, greatest = json_values(self._ends, 0) or (None, None)
        return {
            "name": self._field.name,
            "type": column_type(self._field.type),
            "missing": self._missing,
            "min": least,
            "max": greatest,
            "values": sorted(self._values or ()),
        }
