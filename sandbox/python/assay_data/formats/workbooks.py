"""xlsx, xlsm, xlsb, xls and ods, through calamine."""

import re
import zipfile
from contextlib import suppress
from typing import Any

import python_calamine as calamine

from assay_data.formats import lost_cells
from assay_data.formats.sheets import Sheet
from assay_data.formats.sources import Source, blaming
from assay_data.reader import Notice, RefusalError, notice

MAX_UNPACKED_BYTES = 1 << 30
MAX_SHEET_CELLS = 20_000_000
# Counting a sheet's rows means reading it.
_COUNTED_BYTES = 16 << 20
# The record that opens a workbook, perhaps a write-protection flag, then the password's record.
_XLS_PASSWORD = re.compile(rb"(?s)\x09\x08\x10\x00\x00\x06\x05\x00.{12}(?:\x86\0\0\0)?\x2f\x00")
_OTHER_DOCUMENTS = {"WordDocument": "Word", "PowerPoint Document": "PowerPoint"}


def _refuse_other_content(content: bytes) -> None:
    """The container of xls also holds other documents, and any workbook with a password."""

    def has_stream(name: str) -> bool:
        return (name + "\0\0").encode("utf-16-le") in content

    if has_stream("EncryptedPackage") or _XLS_PASSWORD.search(content):
        raise RefusalError("password")
    for stream, name in _OTHER_DOCUMENTS.items():
        if has_stream(stream) and not has_stream("Workbook"):
            raise RefusalError("other_format", format=name)


class Workbook:
    def __init__(self, source: Source, archive: zipfile.ZipFile | None) -> None:
        self._source = source
        self._archive = archive
        self._entries = set(archive.namelist()) if archive else set()
        self._size = sum(e.file_size for e in archive.infolist()) if archive else source.size
        if self._size > MAX_UNPACKED_BYTES:
            raise RefusalError("workbook_too_large", limit=MAX_UNPACKED_BYTES)
        with source.seekable() as file, blaming("workbook"):
            if archive is None:
                _refuse_other_content(file.read())
                file.seek(0)
            elif "content.xml" in self._entries:
                self._refuse_encrypted_ods(archive)
            try:
                self._book = calamine.CalamineWorkbook.from_filelike(file)
            except calamine.PasswordError as error:
                raise RefusalError("password") from error

    def parts(self) -> list[dict[str, Any]]:
        sheets = [
            s for s in self._book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        parts: list[dict[str, Any]] = []
        for sheet in sheets:
            parts.append({"name": sheet.name})
            if sheet.visible != calamine.SheetVisibleEnum.Visible:
                parts[-1]["hidden"] = True
            if len(sheets) > 1 and self._size <= _COUNTED_BYTES:
                # One that cannot be read is refused only if it is chosen.
                with suppress(RefusalError), blaming("workbook"):
                    parts[-1]["rows"] = self._load(sheet.name).height
        return parts

    def sheet(self, name: str) -> Sheet:
        with blaming("workbook"):
            loaded = self._load(name)
            if loaded.start is None:
                return Sheet([])
            top, left = loaded.start
            rows: list[list[Any]] = [[""] * loaded.width for _ in range(top)]
            rows += loaded.to_python()
            merges = [
                ((first[0], first[1] - left), (last[0], last[1] - left))
                for first, last in loaded.merged_cell_ranges or ()
            ]
            return Sheet(rows, merges, self._repair(name, rows, left))

    def _load(self, name: str) -> calamine.CalamineSheet:
        self._source.scratch.stop_if_cancelled()
        markup = self._markup(name)
        if markup is None or not markup.spans_more_than(MAX_SHEET_CELLS):
            sheet = self._book.get_sheet_by_name(name)
            if sheet.end is None or (sheet.end[0] + 1) * sheet.width <= MAX_SHEET_CELLS:
                return sheet
        raise RefusalError("sheet_too_large", limit=MAX_SHEET_CELLS)

    def _markup(self, name: str) -> lost_cells.XlsxSheet | None:
        if self._archive is None or "xl/workbook.xml" not in self._entries:
            return None
        return lost_cells.XlsxSheet(self._archive, name, self._source.scratch.stop_if_cancelled)

    def _repair(self, name: str, rows: list[list[Any]], left: int) -> list[Notice]:
        if markup := self._markup(name):
            return markup.repair(rows, left).notices()
        if self._archive and "content.xml" in self._entries:
            stop = self._source.scratch.stop_if_cancelled
            return lost_cells.ods_losses(self._archive, name, stop).notices()
        if self._archive is None:
            # calamine reads some files that xlrd does not.
            with suppress(RefusalError), blaming("xls"), self._source.seekable() as file:
                return lost_cells.xls_losses(file.read(), name).notices()
        return [notice("errors_not_counted")]

    @staticmethod
    def _refuse_encrypted_ods(archive: zipfile.ZipFile) -> None:
        manifest = "META-INF/manifest.xml"
        if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
            raise RefusalError("password")
