"""The tables of a web page. Banks and web shops export these under the name of a workbook."""

from html.parser import HTMLParser
from typing import Any

from assay_data.formats.decoding import Text
from assay_data.formats.sheets import Sheet
from assay_data.formats.sources import CHUNK_BYTES
from assay_data.reader import MAX_COLUMNS, RefusalError

MAX_CELLS = 10_000_000
_LINE_BREAK = "\0"


def _span(attributes: dict[str, str | None], name: str) -> int:
    value = (attributes.get(name) or "").strip()
    return max(int(value), 1) if value.isdecimal() and len(value) < 4 else 1


class _Table:
    def __init__(self) -> None:
        self.sheet = Sheet([])
        self.cell: list[str] | None = None
        self._covered_until: dict[int, int] = {}  # The last row of a tall cell, by column.

    def begin_row(self) -> None:
        self.end_cell()
        self.sheet.rows.append([])

    def begin_cell(self, attributes: dict[str, str | None]) -> None:
        self.end_cell()
        if not self.sheet.rows:
            self.begin_row()
        top, row = len(self.sheet.rows) - 1, self.sheet.rows[-1]
        while self._covered_until.get(len(row), -1) >= top:
            row.append("")
        bottom, width = top + _span(attributes, "rowspan") - 1, _span(attributes, "colspan")
        if len(row) + width > MAX_COLUMNS:
            raise RefusalError("too_many_columns", found=len(row) + width, limit=MAX_COLUMNS)
        if bottom > top or width > 1:
            self.sheet.merges.append(((top, len(row)), (bottom, len(row) + width - 1)))
            self._covered_until |= dict.fromkeys(range(len(row), len(row) + width), bottom)
        self.cell = []

    def end_cell(self) -> None:
        if self.cell is not None:
            lines = "".join(self.cell).split(_LINE_BREAK)
            self.sheet.rows[-1].append("\n".join(" ".join(each.split()) for each in lines).strip())
        self.cell = None

    def finish(self) -> Sheet:
        self.end_cell()
        width = max(map(len, self.sheet.rows), default=0)
        if width * len(self.sheet.rows) > MAX_CELLS:
            raise RefusalError("sheet_too_large", limit=MAX_CELLS)
        for row in self.sheet.rows:
            row += [""] * (width - len(row))
        return self.sheet


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open: list[_Table] = []
        self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.tables.append(_Table())
            self._open.append(self.tables[-1])
        elif self._open and tag == "tr":
            self._open[-1].begin_row()
        elif self._open and tag in ("td", "th"):
            self._open[-1].begin_cell(dict(attrs))
            self._cells += 1
            if self._cells > MAX_CELLS:
                raise RefusalError("sheet_too_large", limit=MAX_CELLS)
        elif tag in ("br", "p", "div"):
            self.handle_data(_LINE_BREAK)

    def handle_endtag(self, tag: str) -> None:
        if self._open and tag in ("td", "th", "tr"):
            self._open[-1].end_cell()
        elif self._open and tag == "table":
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._open and self._open[-1].cell is not None:
            self._open[-1].cell.append(data)


class HtmlBook:
    def __init__(self, text: Text) -> None:
        while True:
            parser = _Parser()
            try:
                for chunk in text.chunks(CHUNK_BYTES):
                    parser.feed(chunk)
                break
            except RefusalError as refusal:
                if not text.reconsider(refusal):
                    raise
        parser.close()
        if not parser.tables:
            raise RefusalError("other_format", format="HTML")
        # Smaller tables lay out the page, so the largest comes first.
        sheets = sorted((t.finish() for t in parser.tables), key=lambda sheet: -len(sheet.rows))
        self._sheets = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
        for sheet in sheets:
            sheet.notices += text.notices()

    def parts(self) -> list[dict[str, Any]]:
        return [{"name": name, "rows": len(sheet.rows)} for name, sheet in self._sheets.items()]

    def sheet(self, name: str) -> Sheet:
        return self._sheets[name]
