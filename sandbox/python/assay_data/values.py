"""Arrow values as JSON."""

from typing import Any

import pyarrow as pa


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _iso(value: Any, offset: str) -> str:
    text: str = value.isoformat()
    return (text.rstrip("0") if "." in text else text) + offset


def json_values(array: Any, text_length: int) -> list[Any]:
    """Missing is None, dates and times are ISO 8601, and longer text ends in an ellipsis."""
    if pa.types.is_string(array.type):
        return [text and shortened(text, text_length) for text in array.to_pylist()]
    if not pa.types.is_temporal(array.type):
        return list(array.to_pylist())
    offset = ""
    if pa.types.is_timestamp(array.type) and array.type.tz:
        # Dropping the zone leaves UTC, and needs no zone database.
        array, offset = array.cast(pa.timestamp(array.type.unit)), "+00:00"
    return [None if value is None else _iso(value, offset) for value in array.to_pylist()]
