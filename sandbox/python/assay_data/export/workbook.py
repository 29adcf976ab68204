"""A document as a workbook: Summary, a sheet for each table and chart, Code and Method."""

import base64
import io
import math
import re
from collections.abc import Iterator
from typing import Any

from xlsxwriter.image import Image

from assay_data.export import files, rows
from assay_data.export.book import Book, description, open_book
from assay_data.export.chart_sheet import add_chart
from assay_data.export.table_sheet import add_table
from assay_data.jobs import Job
from assay_wire import Message

_COLUMNS, _COLUMN_WIDTH = 6, 18
_LINE_POINTS, _ROW_PIXELS, _HIGHEST_ROW = 15, 20, 409
_MOST_PRINTED_LINES = 2000
_RULE = re.compile(r"\s*(```.*|\|?[-: |]*-{3}[-: |]*)")
_EMPHASIS = re.compile(r"(\*\*|`|(?<![\w*])\*(?=[^\s*]))([^*`]+)\1")
_MONOSPACE = {"font_name": "Consolas", "font_size": 10}
_MUTED = {"font_color": "#656b73", "italic": True}
_LOOKS: dict[str, Message] = {
    "heading": {"bold": True, "font_size": 13},
    "question": {"bold": True, "font_color": "#0b7268"},
    "warning": {"font_color": "#8a5a00"},
    "omission": _MUTED,
}


class _Page:
    """A sheet that is read from top to bottom."""

    def __init__(self, book: Book, name: str) -> None:
        self.book = book
        self.sheet = book.add_sheet(name)
        self.sheet.hide_gridlines(2)
        self.sheet.set_column(0, _COLUMNS - 1, _COLUMN_WIDTH)
        self.row = 0

    def paragraph(self, text: str, first_column: int = 0, **look: Any) -> None:
        style = self.book.style(text_wrap=True, valign="top", num_format="@", **look)
        scale = look.get("font_size", 11) / 11
        for line in text.splitlines():
            # No spreadsheet fits a merged row to its text.
            width = len(line) + sum(character >= "\u2e80" for character in line)
            lines = max(1, math.ceil(width * scale / ((_COLUMNS - first_column) * _COLUMN_WIDTH)))
            self.sheet.set_row(self.row, min(_HIGHEST_ROW, lines * _LINE_POINTS * scale))
            self.sheet.merge_range(self.row, first_column, self.row, _COLUMNS - 1, "", style)
            self.book.text(self.sheet, self.row, first_column, line, style)
            self.row += 1

    def cells(self, values: list[Any], style: Any = None) -> None:
        for column, value in enumerate(values):
            if isinstance(value, str):
                self.book.text(self.sheet, self.row, column, value, style)
            else:
                self.sheet.write_number(self.row, column, value, style)
        self.row += 1

    def listing(self, text: str, most_lines: int | None = None) -> None:
        lines = text.splitlines()
        for line in lines[:most_lines]:
            self.cells([line], self.book.style(num_format="@", **_MONOSPACE))
        if left_out := len(lines) - len(lines[:most_lines]):
            self.cells(["…"])
            self.book.changes[self.sheet.name]["lines"] += left_out

    def link(self, sheet_name: str, title: str) -> None:
        self.sheet.write_url(self.row, 0, f"internal:'{sheet_name}'!A1")
        self.cells([title], self.book.workbook.get_default_url_format())

    def picture(self, block: Message) -> None:
        image = Image(io.BytesIO(base64.b64decode(block["png"])))
        scale = block["width"] / (image.width * 96 / image.x_dpi)
        options = description(block["text"]) | {"x_scale": scale, "y_scale": scale}
        self.sheet.insert_image(self.row, 0, image, options)
        self.row += math.ceil(block["height"] / _ROW_PIXELS)


def _plain(markdown: str) -> Iterator[str]:
    for line in markdown.splitlines():
        if not _RULE.fullmatch(line[:200]):
            yield re.sub(r"^(\s*)[-*+] ", r"\1• ", _EMPHASIS.sub(r"\2", line))


def _add_prose(page: _Page, markdown: str) -> None:
    in_table = False
    for line in _plain(markdown):
        was_in_table, in_table = in_table, line.startswith("|")
        if in_table:
            style = page.book.style(bottom=4) if was_in_table else page.book.header_style()
            page.cells([cell.strip() for cell in line.strip().strip("|").split("|")], style)
        elif heading := re.match(r"#{1,6} +", line):
            page.paragraph(line[heading.end() :], bold=True)
        else:
            page.paragraph(line or " ")


def _add_table(page: _Page, block: Message, words: Message) -> None:
    name = block["title"] or words["table"]
    book, shown = page.book, block["table"]
    table = rows.stored(book.job, block["file"], None) if "file" in block else rows.preview(shown)
    sheet = add_table(book, name, table)
    page.link(sheet, name)
    if "file" not in block and (
        shown["row_count"] > table.count or shown["column_count"] > len(table.schema)
    ):
        book.changes[sheet]["preview"] = table.count
        remark = words["changes"]["preview"].replace("%1", f"{table.count:,}")
        page.paragraph(remark, **_LOOKS["warning"])


def _add_block(page: _Page, block: Message, words: Message) -> None:
    kind = block["kind"]
    if kind == "table":
        _add_table(page, block, words)
    elif kind == "chart":
        name = block["plot"]["title"] or block["title"] or words["chart"]
        page.link(add_chart(page.book, name, block["plot"]), name)
    elif kind == "image":
        page.picture(block)
    elif kind == "prose":
        _add_prose(page, block["text"])
    elif kind == "text":
        page.listing(block["text"], _MOST_PRINTED_LINES)
    else:
        page.paragraph(block["text"], **_LOOKS[kind])
    if block["stale"]:
        page.paragraph(words["stale"], **_LOOKS["warning"])
    page.row += 1


def _add_code(page: _Page, steps: list[Message]) -> None:
    for step in steps:
        page.paragraph(step["heading"], bold=True)
        page.listing(step["code"])
        page.row += 1


def _add_method(page: _Page, document: Message) -> None:
    book, words = page.book, document["words"]
    page.sheet.set_column(0, 0, 28)
    changes = [
        [sheet, words["changes"][kind].replace("%1", f"{count:,}")]
        for sheet, counts in book.changes.items()
        for kind, count in counts.items()
    ]
    for section in [*document["method"], {"heading": words["limits"], "rows": changes}]:
        if section["rows"]:
            page.cells([section["heading"], *[""] * (_COLUMNS - 1)], book.header_style())
            for row in section["rows"]:
                if len(row) > 1:
                    book.text(page.sheet, page.row, 0, row[0], book.style(valign="top"))
                page.paragraph(" ".join(row[-1].split()), first_column=len(row) - 1)
            page.row += 1


def write(job: Job) -> Message:
    document = files.read_document(job)
    words = document["words"]
    with open_book(job) as book:
        book.workbook.set_properties({"title": document["title"]})
        first, code, method = (book.claim_name(words[k]) for k in ("summary", "code", "method"))
        summary = _Page(book, first)
        summary.paragraph(document["title"], bold=True, font_size=16)
        summary.row += 1
        for block in document["blocks"]:
            if block["kind"] != "code":
                _add_block(summary, block, words)
        if steps := [step for step in document["steps"] if step["code"]]:
            _add_code(_Page(book, code), steps)
        _add_method(_Page(book, method), document)
    return {"type": "exported"}
