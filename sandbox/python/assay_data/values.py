"""Arrow values as JSON, without loss."""

import math
from decimal import Decimal
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

_INT64 = range(-(2**63), 2**63)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def json_number(value: float | Decimal) -> int | float | str | None:
    """A number where the app can read it back exactly, otherwise its digits or "Infinity"."""
    if isinstance(value, float):
        if math.isinf(value):
            return "Infinity" if value > 0 else "-Infinity"
        return None if math.isnan(value) else value
    exact = Decimal(value)
    if exact == exact.to_integral_value() and int(exact) in _INT64:
        return int(exact)
    nearest = float(exact)
    return nearest if abs(nearest) < 2**53 and Decimal(repr(nearest)) == exact else f"{exact:f}"


def _iso(text: str) -> str:
    text = text.replace(" ", "T")
    return text.rstrip("0").rstrip(".") if "." in text else text


def _temporal_values(array: Any) -> list[str | None]:
    offset = ""
    if pa.types.is_timestamp(array.type) and array.type.tz:
        # Dropping the zone leaves UTC, and needs no zone database.
        array, offset = pc.cast(array, pa.timestamp(array.type.unit)), "+00:00"
    # Arrow writes the text, since Python's own types stop at microseconds and the year 9999.
    return [text and _iso(text) + offset for text in pc.cast(array, pa.string()).to_pylist()]


def json_values(array: Any, text_length: int) -> list[Any]:
    """Missing is None, dates and times are ISO 8601, and longer text ends in an ellipsis."""
    kind = array.type
    if pa.types.is_string(kind) or pa.types.is_large_string(kind):
        return [text and shortened(text, text_length) for text in array.to_pylist()]
    if pa.types.is_temporal(kind):
        return _temporal_values(array)
    if pa.types.is_floating(kind) or pa.types.is_decimal(kind):
        return [None if value is None else json_number(value) for value in array.to_pylist()]
    return list(array.to_pylist())
