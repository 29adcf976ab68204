"""What calamine leaves out or blurs in a sheet, looked up in the file itself.

It gives errors and formulas that were never calculated as empty cells, every number as a double,
and days before 1900 as midnight.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from functools import partial
from html import unescape
from typing import Any
from xml.etree import ElementTree

from assay_data.formats.sources import CHUNK_BYTES
from assay_data.reader import Notice, notice

_TAG = rb"<(?:\w+:)?"
_FORMULA = _TAG + rb"f\b(?:[^>]*/>|[^>]*>[^<]*</(?:\w+:)?f>)\s*"
_CELL = _TAG + rb"c\b([^>]*)(?<!/)>\s*"
_VALUE = _CELL + rb"(?:" + _FORMULA + rb")?" + _TAG + rb"v>(%s)<"
_ERROR = re.compile(_VALUE % rb"#[^<]*")
_LONG_WHOLE = re.compile(_VALUE % rb"-?\d{16,40}")
_NEGATIVE = re.compile(_VALUE % rb"-[\d.]+")
_UNCALCULATED = re.compile(
    _CELL + _FORMULA + rb"(?:" + _TAG + rb"v\s*/>|" + _TAG + rb"v></|</(?:\w+:)?c>)"
)
_FILLED_CELL = re.compile(_CELL + _TAG + rb"(?:v|f|is)\b")
_REFERENCE = re.compile(rb"""\br=["']([A-Z]+)(\d+)""")
_DIMENSION = re.compile(rb"""dimension ref=["'][A-Z]+\d+:([A-Z]+)(\d+)""")
_ODS_PART = re.compile(
    rb'<table:table\s[^>]*?table:name="([^"]*)"'
    rb'|<table:table-cell\s([^>]*(?:table:formula=|value-type="error")[^>]*)>(?:<text:p>([^<]*))?'
)


def _column_index(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + letter - ord("A") + 1
    return number - 1


def _position(attributes: bytes) -> tuple[int, int] | None:
    found = _REFERENCE.search(attributes)
    return (int(found[2]) - 1, _column_index(found[1])) if found else None


def _address(attributes: bytes) -> str:
    found = _REFERENCE.search(attributes)
    return (found[1] + found[2]).decode() if found else ""


@dataclass
class Losses:
    errors: int = 0
    uncalculated: int = 0
    _first_error: dict[str, str] = field(default_factory=dict)
    _first_uncalculated: str = ""

    def add_error(self, cell: str, value: str) -> None:
        self.errors += 1
        self._first_error = self._first_error or {"cell": cell, "value": value[:60]}

    def add_uncalculated(self, cell: str) -> None:
        self.uncalculated += 1
        self._first_uncalculated = self._first_uncalculated or cell

    def notices(self) -> list[Notice]:
        found = [
            notice("error_cells", count=self.errors, **self._first_error),
            notice("uncalculated_cells", count=self.uncalculated, cell=self._first_uncalculated),
        ]
        return [each for each in found if each["args"]["count"]]


def _blocks(archive: zipfile.ZipFile, entry: str, stop: Callable[[], None]) -> Iterator[bytes]:
    """Each ends with a row."""
    held = b""
    with archive.open(entry) as file:
        while chunk := file.read(CHUNK_BYTES):
            stop()
            held += chunk
            end = held.rfind(b"row>") + len(b"row>") if b"row>" in chunk else 0
            yield held[:end]
            held = held[end:]
    yield held


class XlsxSheet:
    def __init__(self, archive: zipfile.ZipFile, name: str, stop: Callable[[], None]) -> None:
        book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        sheet = next(each for each in book.iterfind(".//{*}sheet") if each.get("name") == name)
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
        wanted = posixpath.normpath(posixpath.join("/xl", target))[1:].lower()
        entry = next(n for n in archive.namelist() if n.replace("\\", "/").lower() == wanted)
        self._blocks = partial(_blocks, archive, entry, stop)
        is_1904 = any(p.get("date1904") in ("1", "true") for p in book.iterfind("{*}workbookPr"))
        self._epoch = datetime(1904, 1, 1) if is_1904 else datetime(1899, 12, 30)

    def spans_more_than(self, cells: int) -> bool:
        """calamine holds the whole rectangle, so one far cell could take all memory."""
        stated = _DIMENSION.search(next(self._blocks()))
        if stated and (_column_index(stated[1]) + 1) * int(stated[2]) <= cells:
            return False
        rows = columns = 0
        for block in self._blocks():
            for row, column in filter(None, map(_position, _FILLED_CELL.findall(block))):
                rows, columns = max(rows, row + 1), max(columns, column + 1)
            if rows * columns > cells:
                return True
        return False

    def repair(self, rows: list[list[Any]], left: int) -> Losses:
        """`left` is the sheet's column at which the rows start."""
        losses = Losses()
        has_midnight = any(time() in row for row in rows)

        def replace(attributes: bytes, kind: type, value: Callable[[], Any]) -> None:
            if (at := _position(attributes)) and type(rows[at[0]][at[1] - left]) is kind:
                rows[at[0]][at[1] - left] = value()

        for block in self._blocks():
            # Looking for a few bytes first spares most sheets the slow patterns.
            for attributes, value in _ERROR.findall(block) if b"v>#" in block else ():
                if re.search(rb"""\bt=["']e["']""", attributes):
                    losses.add_error(_address(attributes), value.decode())
            for attributes in _UNCALCULATED.findall(block) if re.search(rb"[<:]f\b", block) else ():
                if not re.search(rb"""\bt=["']str["']""", attributes):
                    losses.add_uncalculated(_address(attributes))
            has_long = re.search(rb"v>-?\d{16}", block)
            for attributes, value in _LONG_WHOLE.findall(block) if has_long else ():
                replace(attributes, float, partial(int, value))
            for attributes, value in _NEGATIVE.findall(block) if has_midnight else ():
                replace(attributes, time, partial(self._moment, value))
        return losses

    def _moment(self, serial: bytes) -> Any:
        moment = self._epoch + timedelta(milliseconds=round(float(serial) * 86_400_000))
        return moment.date() if moment.time() == time() else moment


def ods_losses(archive: zipfile.ZipFile, name: str, stop: Callable[[], None]) -> Losses:
    losses = Losses()
    current = ""
    for block in _blocks(archive, "content.xml", stop):
        for table, attributes, text in _ODS_PART.findall(block):
            current = unescape(table.decode()) or current
            if current == name and b'value-type="error"' in attributes:
                losses.add_error("", unescape(text.decode()))
            elif current == name and attributes and not text and b"value-type" not in attributes:
                losses.add_uncalculated("")
    return losses


def xls_losses(content: bytes, name: str) -> Losses:
    import xlrd

    losses = Losses()
    book = xlrd.open_workbook(file_contents=content, on_demand=True, logfile=io.StringIO())
    sheet = book.sheet_by_name(name)
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind == xlrd.XL_CELL_ERROR:
                value = xlrd.error_text_from_code.get(sheet.cell_value(row, column), "#N/A")
                losses.add_error(xlrd.cellname(row, column), value)
    return losses
