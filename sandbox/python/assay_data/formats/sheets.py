"""A sheet of cells, written as CSV so that the native reader finds its titles, header and types."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import chain
from typing import Any, Protocol

from assay_data.formats.names import require_width
from assay_data.formats.parts import choice_notice, named_part
from assay_data.formats.sources import Feed, Scratch
from assay_data.formats.stored_types import duration_text
from assay_data.formats.text import LAYOUT_OPTIONS, VALUE_OPTIONS, read_natively
from assay_data.reader import Notice, Pass, RefusalError, Report, columns_notice, notice

Cell = tuple[int, int]  # Row and column, from 0.

_CHUNK_CELLS = 20_000
_HELD_CELLS = 2_000_000
_MAX_HEADING_ROWS = 30
_MAX_EXACT_WHOLE = 2**53
_GLANCE_ROWS = 1_000
_MAX_COVER_ROWS = 30
# A fraction that cannot be a group of thousands, and its mark.
_PLAIN_FRACTION = re.compile(r"\W{0,3}\d[\d.,' \xa0\u202f]*?([.,])(?:\d\d?|\d{4,})\W{0,3}")
_AMOUNT = re.compile(
    r"\W{0,3}(?:[1-9]\d{0,2}(?:[.,' \xa0\u202f]\d{3})+|[1-9]\d*|0)(?:[.,]\d+)?\W{0,3}"
)


@dataclass
class Sheet:
    rows: list[list[Any]]  # From the sheet's first row; an empty cell is "".
    merges: list[tuple[Cell, Cell]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


class Book(Protocol):
    def parts(self) -> list[dict[str, Any]]:
        """`name`, and `rows` and `hidden` where they are known."""

    def sheet(self, name: str) -> Sheet: ...


def _number_text(number: float) -> str:
    is_whole = number.is_integer() and abs(number) <= _MAX_EXACT_WHOLE
    return str(int(number)) if is_whole else repr(number)


_SPELLINGS: dict[type, Any] = {
    str: str,
    int: str,
    float: _number_text,
    bool: lambda value: "true" if value else "false",
    date: date.isoformat,
    time: time.isoformat,
    datetime: datetime.isoformat,
    timedelta: lambda span: duration_text(span // timedelta(microseconds=1), 10**6),
}


def _filled(row: list[Any]) -> int:
    return len(row) - row.count("")


def _is_cover(sheet: Sheet) -> bool:
    """A title page or a read-me: short, and with no two rows of several cells."""
    return len(sheet.rows) <= _MAX_COVER_ROWS and sum(_filled(r) > 1 for r in sheet.rows) < 2


def _decimal_marks(column: tuple[Any, ...]) -> set[str]:
    """Of its text cells, unless most cells below its heading are words."""
    texts = [cell for cell in column if type(cell) is str and cell]
    fractions = (_PLAIN_FRACTION.fullmatch(text) for text in texts if len(text) < 40)
    marks = {each[1] for each in fractions if each and each[0].count(each[1]) == 1}
    words = sum(text[0].isalpha() for text in texts) - 1 if marks else 0
    return marks if 2 * words < len(column) - column.count("") else set()


def _decimal_mark(sheet: Sheet) -> str | None:
    """Real numbers are spelled with it, so it must be settled before they are read back."""
    columns = zip(*sheet.rows[:_GLANCE_ROWS], strict=False)
    if set(chain.from_iterable(map(_decimal_marks, columns))) == {","}:
        return "comma"
    cells = chain.from_iterable(sheet.rows)
    return "point" if any(type(c) is float and not c.is_integer() for c in cells) else None


def _is_label(cell: Any, column: int) -> bool:
    if type(cell) is not str:
        return type(cell) is date
    return not _AMOUNT.fullmatch(cell) or (column == 0 and cell.isdigit())


def _heading_rows(sheet: Sheet) -> int:
    """How many rows come before the data, as far as merged cells need to know."""
    top = sheet.rows[:_MAX_HEADING_ROWS]
    spanning = {first[0] for first, last in sheet.merges if first[1] != last[1]}
    widest = max(map(_filled, top), default=0)
    for index, row in enumerate(top):
        has_values = any(type(cell) is not str for cell in row)
        if index not in spanning and _filled(row) > 1 and (has_values or _filled(row) == widest):
            return index + (not has_values)
    return 0


def _spread_merged_cells(sheet: Sheet) -> None:
    """A heading covers the columns under it, and a label the rows beside it.

    An amount is never repeated, since it would be summed twice.
    """
    heading_rows = _heading_rows(sheet)
    groups = {row for row in range(heading_rows - 1) if _filled(sheet.rows[row]) > 1}
    labels = 0
    for (top, left), (bottom, right) in sheet.merges:
        if top >= len(sheet.rows) or not 0 <= left < len(row := sheet.rows[top]):
            continue
        under = sheet.rows[top + 1 : heading_rows] if top in groups else []
        if any(_filled(each[left + 1 : right + 1]) for each in under):
            row[left : right + 1] = [row[left]] * len(row[left : right + 1])
        elif top >= heading_rows and left == right and _is_label(row[left], left):
            below = [r for r in sheet.rows[top + 1 : bottom + 1] if _filled(r) and r[left] == ""]
            labels += len(below) if row[left] else 0
            for each in below:
                each[left] = row[left]
    if labels:
        sheet.notices.append(notice("merged_cells_repeated", count=labels))


def _numbers_from_text(sheet: Sheet, report: Report, attempt: Pass) -> list[Notice]:
    width = len(sheet.rows[0])
    if not report.columns or len(report.columns) != width:
        return []
    names = [
        column["name"]
        for position, column in enumerate(report.columns)
        if column["type"] in ("integer", "decimal")
        and f"type.{column['name']}" not in attempt.options
        and all(type(row[position]) is str for row in sheet.rows)
    ]
    return columns_notice("numbers_from_text", names)


class SheetReader:
    format = "workbook"
    option_keys = VALUE_OPTIONS | LAYOUT_OPTIONS | {"sheet"}

    def __init__(self, book: Book, scratch: Scratch) -> None:
        self._scratch = scratch
        self._book = book
        self._chosen: tuple[Sheet, Report] | None = None
        self._fraction = 0.0

    def read(self, attempt: Pass) -> Report:
        sheet, facts = self._chosen or self._choose(attempt.options.get("sheet"))
        if self._chosen is None and self._scratch.cells_held < _HELD_CELLS:
            self._chosen = sheet, facts
            self._scratch.cells_held += len(sheet.rows) * len(sheet.rows[0])
        if "decimal" not in attempt.options and (mark := _decimal_mark(sheet)):
            attempt = replace(attempt, options={**attempt.options, "decimal": mark})
        feed = Feed(self._csv_chunks(sheet.rows, attempt.options.get("decimal") == "comma"))
        report = read_natively(feed, attempt, lambda _: self._fraction, sheet=True)
        report.notices += _numbers_from_text(sheet, report, attempt)
        return report.after(facts)

    def _choose(self, wanted: str | None) -> tuple[Sheet, Report]:
        parts = self._book.parts()
        hidden = {part["name"] for part in parts if part.get("hidden")}
        if wanted is None:
            in_order = sorted(parts, key=lambda part: part["name"] in hidden)
            names = [part["name"] for part in in_order if part.get("rows") != 0]
        else:
            names = [named_part(wanted, [part["name"] for part in parts])]
        found: dict[str, Sheet] = {}
        for name in list(names):
            if found and name in hidden:
                break
            sheet = self._book.sheet(name)
            if not any(map(_filled, sheet.rows)):
                names.remove(name)
            elif _is_cover(sheet):
                found[name] = sheet
            else:
                found = {name: sheet}
                break
        if not found:
            raise RefusalError("empty_part" if wanted else "empty", value=wanted)
        name, sheet = next(iter(found.items()))
        require_width(len(sheet.rows[0]))
        _spread_merged_cells(sheet)
        notices = [*choice_notice(name, (n for n in names if n != name), "sheet"), *sheet.notices]
        listed = parts if len(parts) > 1 else []
        return sheet, Report(notices=notices, used={"sheet": name}, parts=listed)

    def _csv_chunks(self, rows: list[list[Any]], with_commas: bool) -> Iterator[bytes]:
        spell = _SPELLINGS.copy()
        if with_commas:
            spell[float] = lambda number: _number_text(number).replace(".", ",")
        step = _CHUNK_CELLS // len(rows[0]) + 1
        for start in range(0, len(rows), step):
            text = io.StringIO()
            spelled = ([spell[type(c)](c) for c in row] for row in rows[start : start + step])
            csv.writer(text).writerows(spelled)
            self._fraction = start / len(rows)
            yield text.getvalue().replace("\0", "_x0000_").encode(errors="backslashreplace")
