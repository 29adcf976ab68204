"""The variables that hold a table."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
import pyarrow as pa

from assay_kernel.codes import coded
from assay_wire import Message

_MOST_LISTED = 200
_NAME_CHARACTERS = 200


def _shape(value: Any) -> tuple[int, int] | None:
    # Not isinstance, which would run the `__class__` property of any object.
    if not issubclass(type(value), pd.DataFrame | pd.Series | pa.Table):
        return None
    shape = (*value.shape, 1)
    return int(shape[0]), int(shape[1])


def listing(namespace: Mapping[Any, Any]) -> list[Message]:
    """The last few to be defined, by name."""
    found = []
    # A copy, since a thread that a step left running may add to it.
    for name, value in list(namespace.items()):
        if type(name) is not str or name.startswith("_") or len(name) > _NAME_CHARACTERS:
            continue
        try:
            shape = _shape(value)
        except Exception:
            continue
        if shape:
            found.append({"name": name, "rows": shape[0], "columns": shape[1]})
    return sorted(found[-_MOST_LISTED:], key=lambda entry: str(entry["name"]).casefold())


def table_named(namespace: Mapping[str, Any], name: str) -> Any:
    value = namespace.get(name)
    if not isinstance(value, pd.DataFrame | pd.Series | pa.Table):
        raise coded(NameError(f"{name!r} holds no table."), "no_variable", variable=name)
    return value
