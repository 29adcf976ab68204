"""Shows a DataFrame as a table bundle, with bounded plain text beside it."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from assay_kernel.cells import format_column
from assay_kernel.output import Bundle
from assay_kernel.text import shorten

MAX_ROWS = 100
MAX_COLUMNS = 50

_MIME_TYPE = "application/vnd.assay.table+json"
_TABLE_CHARACTERS = 200_000
_TEXT_CHARACTERS = 8000
_NAME_CHARACTERS = 200
_TEXT_ROWS = 60
_HEAD_ROWS = 20
_TAIL_ROWS = 5


@dataclass
class _Column:
    name: str
    type: str
    cells: list[str | None]
    index: bool


def label(name: Any) -> str:
    parts = name if isinstance(name, tuple) else (name,)
    texts = (str(part) for part in parts if part is not None)
    return shorten(" / ".join(filter(None, texts)), _NAME_CHARACTERS)


def shows_index(index: Any) -> bool:
    """Row numbers that count up from zero say nothing."""
    if any(name is not None for name in index.names):
        return True
    return len(index) > 0 and not (
        index.dtype.kind == "i" and index.equals(pd.RangeIndex(len(index)))
    )


def _columns(frame: pd.DataFrame, with_index: bool) -> list[_Column]:
    levels = range(frame.index.nlevels if with_index else 0)
    columns = [
        _Column(label(level.name), *format_column(level), index=True)
        for level in map(frame.index.get_level_values, levels)
    ]
    for name, values in frame.iloc[:, :MAX_COLUMNS].items():
        columns.append(_Column(label(name), *format_column(values), index=False))
    return columns[:MAX_COLUMNS]


def _grid(columns: list[_Column], rows: list[int]) -> list[str]:
    limit = max(60, _TEXT_CHARACTERS // 2 // max(1, len(rows) * len(columns)))
    padded = []
    for column in columns:
        cells = [column.name, *(column.cells[row] for row in rows)]
        texts = [
            "<missing>" if cell is None else shorten(cell, limit).replace("\n", "\\n")
            for cell in cells
        ]
        width = min(60, max(map(len, texts)))
        is_number = column.type in ("integer", "decimal")
        padded.append([text.rjust(width) if is_number else text.ljust(width) for text in texts])
    return ["  ".join(line).rstrip() for line in zip(*padded, strict=True)]


def _plain_text(columns: list[_Column], first: int, last: int, row_count: int) -> str:
    """The cells hold the table's `first` rows, followed by its `last` rows."""
    head = first if row_count <= _TEXT_ROWS else min(first, _HEAD_ROWS)
    tail = min(_TAIL_ROWS, first + last - head) if last or first == row_count else 0
    while True:
        lines = _grid(columns, [*range(head), *range(first + last - tail, first + last)])
        if sum(map(len, lines)) <= _TEXT_CHARACTERS or head <= 1:
            break
        head, tail = head // 2, tail // 2
    if head + tail < row_count:
        lines.insert(head + 1, f"... {row_count - head - tail:,} more rows ...")
    return "\n".join(lines)


def _bundle(frame: pd.DataFrame, columns: list[_Column], last: int, row_count: int) -> Bundle:
    first = min(len(frame), MAX_ROWS)
    index_count = sum(column.index for column in columns)
    text = _plain_text(columns, first, last, row_count)
    text += f"\n[{row_count:,} rows × {frame.shape[1]:,} columns]"
    hidden = frame.columns[len(columns) - index_count :]
    if len(hidden):
        names = shorten(", ".join(map(label, hidden[:500])), _TEXT_CHARACTERS // 4)
        text += f"\n{len(hidden):,} columns not shown: {names}"

    limit = min(5000, max(100, _TABLE_CHARACTERS // max(1, first * len(columns))))
    cells = ([cell and shorten(cell, limit) for cell in column.cells[:first]] for column in columns)
    table = {
        "columns": [{"name": c.name, "type": c.type, "index": c.index} for c in columns],
        "rows": list(zip(*cells, strict=True)),
        "row_count": row_count,
        "column_count": frame.shape[1] + index_count,
    }
    return Bundle({"text/plain": text.lstrip("\n"), _MIME_TYPE: table}, {})


def frame_bundle(frame: pd.DataFrame, row_count: int | None = None) -> Bundle:
    """With `row_count`, the frame is only the start of a longer table."""
    last = max(0, min(_TAIL_ROWS, len(frame) - MAX_ROWS))
    shown = frame.iloc[:MAX_ROWS, :MAX_COLUMNS]
    if last:
        # Slices, since picking rows would first join all the chunks of a text column.
        shown = pd.concat([shown, frame.iloc[-last:, :MAX_COLUMNS]])
    columns = _columns(shown, shows_index(frame.index))
    return _bundle(frame, columns, last, len(frame) if row_count is None else row_count)


def with_file(bundle: Bundle, number: int) -> Bundle:
    """Names the file that holds the table at full length, unless the number is 0."""
    if number:
        bundle.data[_MIME_TYPE]["file"] = number
    return bundle


def _unhidden(styler: Any) -> tuple[Any, Any]:
    rows, columns = styler.data.shape
    return (
        pd.RangeIndex(rows).difference(list(styler.hidden_rows)),
        pd.RangeIndex(columns).difference(list(styler.hidden_columns)),
    )


def styled_frame(styler: Any) -> Any:
    hides = len(styler.hidden_rows) or len(styler.hidden_columns)
    return styler.data.iloc[_unhidden(styler)] if hides else styler.data


def styler_bundle(styler: Any) -> Bundle:
    """Keeps a Styler's number formats and what it hides; colours are dropped."""
    data = styler.data
    rows, places = _unhidden(styler)
    frame = data.iloc[rows[:MAX_ROWS], places]
    columns = _columns(frame, shows_index(frame.index) and not all(styler.hide_index_))
    formats = styler._display_funcs
    for place, column in zip(places, (c for c in columns if not c.index), strict=False):
        for position, row in enumerate(rows[:MAX_ROWS]):
            if (row, place) in formats and column.cells[position] is not None:
                column.cells[position] = str(formats[row, place](data.iat[row, place]))
    return _bundle(frame, columns, 0, len(rows))
