"""The column types that the app knows."""

from typing import Any


def column_type(arrow_type: Any) -> str:
    """One of text, integer, decimal, boolean, date, datetime and time, for a pyarrow type."""
    # Imported late: a service takes over its streams and sets its environment first.
    from pyarrow import types

    if types.is_dictionary(arrow_type):
        return column_type(arrow_type.value_type)
    if types.is_decimal(arrow_type):
        return "integer" if arrow_type.scale == 0 else "decimal"
    tests = {
        "boolean": types.is_boolean,
        "integer": types.is_integer,
        "decimal": types.is_floating,
        "date": types.is_date,
        "datetime": types.is_timestamp,
        "time": types.is_time,
    }
    return next((name for name, test in tests.items() if test(arrow_type)), "text")
