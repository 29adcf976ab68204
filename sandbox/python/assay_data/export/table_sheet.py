"""A table on one sheet or more, with each column in the type that Excel has for it."""

import itertools
import math
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import types

from assay_data.export.book import Book
from assay_data.export.rows import Rows
from assay_data.reader import RefusalError
from assay_data.values import json_values

MAX_ROWS = 1_048_575  # Below the header.
MAX_COLUMNS = 16_384
EPOCH = 25_569  # 1 January 1970, in Excel's days.

_DIGITS = 15
# From 1 March 1900, before which spreadsheets disagree, to the year 9999.
_FIRST_DAY, _LAST_DAY = 61, 2_958_465
_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
_PIECE_CELLS = 20_000
_SAMPLE_ROWS = 200
_WIDEST = 60

# A float or a boolean for such a cell, a string for text, and None for an empty one.
_Cell = float | bool | str | None


def _number(value: int | float | Decimal) -> float | str:
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, int) and abs(value) < 10**_DIGITS:
        return float(value)
    digits = f"{Decimal(value):f}"
    whole, _, fraction = digits.lstrip("-").partition(".")
    return float(value) if len((whole + fraction.rstrip("0")).lstrip("0")) <= _DIGITS else digits


def _moments(array: Any) -> list[_Cell]:
    kind = array.type
    if types.is_date(kind):
        array, per_day = array.cast(pa.date32()), 1
    else:
        per_day = _PER_SECOND[kind.unit] * 86_400
    ticks = array.cast(pa.int32() if array.type.bit_width == 32 else pa.int64())
    days = ticks.to_numpy(zero_copy_only=False) / per_day
    if types.is_time(kind):
        return [None if math.isnan(day) else day for day in days.tolist()]
    days += EPOCH
    cells: list[_Cell] = [None if math.isnan(day) else day for day in days.tolist()]
    for row in np.flatnonzero((days < _FIRST_DAY) | (days >= _LAST_DAY + 1)).tolist():
        cells[row] = json_values(array.slice(row, 1), 100)[0]
    return cells


def _is_number(kind: Any) -> bool:
    return bool(types.is_integer(kind) or types.is_floating(kind) or types.is_decimal(kind))


def _is_moment(kind: Any) -> bool:
    return bool(types.is_date(kind) or types.is_timestamp(kind) or types.is_time(kind))


def _cells(array: Any) -> list[_Cell]:
    if _is_moment(array.type):
        return _moments(array)
    values = array.to_pylist()
    if _is_number(array.type):
        return [None if value is None or value != value else _number(value) for value in values]
    return [value if value is None or isinstance(value, bool) else str(value) for value in values]


def _number_format(kind: Any, sample: list[_Cell]) -> str:
    numbers = [cell for cell in sample if isinstance(cell, float)]
    if types.is_date(kind):
        return "yyyy-mm-dd"
    if _is_moment(kind):
        fraction = any(abs(math.remainder(day * 86_400, 1)) > 0.0005 for day in numbers)
        time = "hh:mm:ss.000" if fraction else "hh:mm:ss"
        return time if types.is_time(kind) else f"yyyy-mm-dd {time}" + ' "UTC"' * bool(kind.tz)
    if types.is_integer(kind):
        return "0"
    if types.is_decimal(kind) and kind.scale <= 6:
        return f"#,##0.{'0' * kind.scale}".rstrip(".")
    return "General" if _is_number(kind) or types.is_boolean(kind) else "@"


def _width(name: str, number_format: str, sample: list[_Cell]) -> float:
    def length(cell: _Cell) -> int:
        if isinstance(cell, float):
            return len(number_format) if "mm" in number_format else min(len(f"{cell:,.6f}"), 20)
        return len(str(cell))

    # The header shares its cell with the filter's button.
    return min(_WIDEST, max([len(name) + 4, *map(length, filter(None, sample))]) + 1)


def _rows(book: Book, table: Rows) -> Iterator[tuple[_Cell, ...]]:
    step, done = max(1, _PIECE_CELLS // max(1, len(table.schema))), 0
    for batch in table.batches:
        for start in range(0, batch.num_rows, step):
            book.job.progress((done + start) / table.count)
            yield from zip(*map(_cells, batch.slice(start, step).columns), strict=True)
        done += batch.num_rows


def _fill(book: Book, sheet: Any, schema: Any, rows: Iterator[tuple[_Cell, ...]]) -> None:
    sample = list(itertools.islice(rows, _SAMPLE_ROWS))
    styles, typed = [], [_is_number(kind) or _is_moment(kind) for kind in schema.types]
    for place, field in enumerate(schema):
        cells = [row[place] for row in sample]
        number_format = _number_format(field.type, cells)
        styles.append(book.style(num_format=number_format))
        sheet.set_column(place, place, _width(field.name, number_format, cells))
        book.text(sheet, 0, place, field.name, book.header_style())

    number, text_style = 0, book.style(num_format="@")
    for number, row in enumerate(itertools.chain(sample, rows), 1):
        for place, cell in enumerate(row):
            if isinstance(cell, float):
                sheet.write_number(number, place, cell, styles[place])
            elif isinstance(cell, str):
                book.text(sheet, number, place, cell, text_style)
                if typed[place]:
                    book.changes[sheet.name]["as_text"] += 1
            elif cell is not None:
                sheet.write_boolean(number, place, cell)
    sheet.freeze_panes(1, 0)
    sheet.repeat_rows(0)
    sheet.autofilter(0, 0, number, max(0, len(schema) - 1))


def add_table(book: Book, name: str, table: Rows) -> str:
    """Gives the name of its first sheet."""
    if len(table.schema) > MAX_COLUMNS:
        raise RefusalError("too_wide_for_excel", limit=MAX_COLUMNS)
    rows, names = _rows(book, table), []
    for _ in range(max(1, math.ceil(table.count / MAX_ROWS))):
        names.append(book.claim_name(name))
        _fill(book, book.add_sheet(names[-1]), table.schema, itertools.islice(rows, MAX_ROWS))
    if table.count > MAX_ROWS:
        book.changes[names[0]]["continued"] = table.count - MAX_ROWS
    return names[0]
