"""A few rows and values to show with a warning, at a cost that does not grow with the table."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from assay_kernel import cells, tables
from assay_kernel.text import shorten
from assay_wire import Message

ROWS = 10
VALUES = 5
KEY_PARTS = 6
_COLUMNS = 12
_CELL_CHARACTERS = 100


def first_true(mask: Any, count: int = ROWS) -> list[int]:
    found: list[int] = []
    start = 0
    while len(found) < count and start < len(mask):
        start += int(mask[start:].argmax())
        if not mask[start]:
            break
        found.append(start)
        start += 1
    return found


def labels(names: Iterable[Hashable]) -> list[str]:
    return [tables.label(name) for name in names if name is not None][:KEY_PARTS]


def value(parts: Iterable[Any], count: int = 0) -> Message:
    """A long part is left out whole, because the start of a secret may not be recognised."""
    texts = [cells.plain_text(part) for part in parts][:KEY_PARTS]
    return {
        "parts": ["…" if text and len(text) > _CELL_CHARACTERS else text for text in texts],
        "count": count,
    }


def _column(name: Hashable, values: Any, rows: Sequence[int], index: bool) -> tuple[Message, Any]:
    # One by one, since picking rows would first join all the chunks of a text column.
    picked = np.fromiter((values[row] for row in rows), object, len(rows))
    kind, texts = cells.format_column(pd.Index(picked, dtype=object, copy=False))
    shown = [text and shorten(text, _CELL_CHARACTERS) for text in texts]
    return {"name": tables.label(name), "type": kind, "index": index}, shown


def table(data: Any, rows: Sequence[int], count: int, first: Sequence[Hashable] = ()) -> Message:
    """These rows, of `count` like them, with the columns named `first` before the others."""
    if isinstance(data, pd.Series):
        named = [("value" if data.name is None else data.name, data.array)]
        width = 1
    else:
        names = list(data.columns)
        leading = [names.index(name) for name in first if name in names]
        places = list(dict.fromkeys([*leading, *range(min(len(names), _COLUMNS))]))[:_COLUMNS]
        named = [(names[place], data._ixs(place, axis=1).array) for place in places]
        width = len(names)
    index_name = " / ".join(labels(data.index.names))
    columns = [_column(index_name, data.index, rows, index=True)]
    columns += [_column(name, values, rows, index=False) for name, values in named]
    return {
        "columns": [column for column, _ in columns],
        "rows": list(zip(*(shown for _, shown in columns), strict=True)),
        "row_count": count,
        "column_count": width + 1,
    }
