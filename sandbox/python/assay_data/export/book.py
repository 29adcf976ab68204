"""A workbook that is written row by row, in which text can only be text."""

import contextlib
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from assay_data.export import files
from assay_data.jobs import Job
from assay_data.reader import RefusalError

MAX_CHARACTERS = 32_767
# Each keeps a scratch file open.
MAX_SHEETS = 200
_NAME_CHARACTERS = 31
_NOT_IN_NAMES = re.compile(r"[\[\]:*?/\\'\x00-\x1f\x7f\ufffe\uffff]|(?<=_)(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def description(text: str) -> dict[str, str]:
    """The option for a picture or a chart, which XlsxWriter copies into XML unchecked."""
    return {"description": _NOT_IN_XML.sub(" ", text)}


def _cut(text: str, length: int) -> str:
    """Excel counts UTF-16 units."""
    return text.encode("utf-16-le", "replace")[: 2 * length].decode("utf-16-le", "ignore")


class Book:
    def __init__(self, job: Job, workbook: Any) -> None:
        self.job = job
        self.workbook = workbook
        # By sheet: how many cells Excel could not hold as they were, by the kind of change.
        self.changes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._names = {"history"}
        self._styles: dict[Any, Any] = {}

    def style(self, **properties: Any) -> Any:
        key = tuple(sorted(properties.items()))
        if key not in self._styles:
            self._styles[key] = self.workbook.add_format(properties)
        return self._styles[key]

    def header_style(self, align: str = "left") -> Any:
        return self.style(bold=True, bg_color="#e2f2ef", bottom=1, align=align)

    def claim_name(self, wanted: str) -> str:
        base = " ".join(_NOT_IN_NAMES.sub(" ", wanted).split()) or "_"
        name, number = _cut(base, _NAME_CHARACTERS).strip(), 1
        while name.casefold() in self._names:
            number += 1
            name = f"{_cut(base, _NAME_CHARACTERS - len(f' ({number})')).strip()} ({number})"
        self._names.add(name.casefold())
        return name

    def add_sheet(self, claimed_name: str) -> Any:
        if len(self.workbook.worksheets()) >= MAX_SHEETS:
            raise RefusalError("too_many_sheets", limit=MAX_SHEETS)
        sheet = self.workbook.add_worksheet(claimed_name)
        sheet.fit_to_pages(1, 0)
        return sheet

    def text(self, sheet: Any, row: int, column: int, text: str, style: Any = None) -> None:
        if len(text) > MAX_CHARACTERS // 2 and _cut(text, MAX_CHARACTERS) != text:
            text = _cut(text, MAX_CHARACTERS - 1) + "…"
            self.changes[sheet.name]["cut"] += 1
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and write it unescaped.
            parts = [text[0], self.style(), text[1:]]
            sheet.write_rich_string(row, column, *parts, *filter(None, [style]))
        else:
            sheet.write_string(row, column, text, style)


@contextlib.contextmanager
def open_book(job: Job) -> Iterator[Book]:
    with tempfile.TemporaryDirectory(dir=".") as scratch, files.target(job) as file:
        workbook = xlsxwriter.Workbook(
            file,
            {
                "constant_memory": True,
                "tmpdir": scratch,
                "use_zip64": True,
                "strings_to_formulas": False,
                "strings_to_urls": False,
            },
        )
        try:
            yield Book(job, workbook)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            for sheet in workbook.worksheets():
                with contextlib.suppress(OSError):
                    sheet.row_data_fh.close()
