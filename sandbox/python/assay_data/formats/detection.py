"""What a file is, judged by its content. Each reader is loaded only when a file needs it."""

import json
import re
from typing import TYPE_CHECKING

from assay_data.formats.decoding import Text
from assay_data.formats.sources import Source
from assay_data.formats.text import TextReader
from assay_data.reader import Options, Reader, RefusalError

if TYPE_CHECKING:
    import zipfile

MAX_PACKING_DEPTH = 3
_COMPRESSIONS = {
    rb"\x1f\x8b\x08": "gzip",
    rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18": "zstd",
    rb"\xfd7zXZ\x00": "xz",
    rb"BZh[1-9](?:1AY&SY|\x17rE8P)": "bzip2",
}
_SIGNATURES = {
    rb"PK\x03\x04|PK\x05\x06": "zip",
    rb"\xd0\xcf\x11\xe0": "xls",
    rb"PAR1[\x00-\x08\x15\x19]": "parquet",
    rb"ARROW1\x00|FEA1\x00|\xff\xff\xff\xff..[\x00-\x3f]\x00": "arrow",
    rb"SQLite format 3\x00": "sqlite",
}
_UNREAD_SIGNATURES = {
    rb"%PDF-\d": "PDF",
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a.{1,6}[\x00-\x08]": "GIF",
    rb"7z\xbc\xaf": "7-Zip",
    rb"Rar!\x1a": "RAR",
    rb".{257}ustar[\x00 ]": "tar",
    rb"\$FL[23]@": "SPSS",
    rb"<stata_dta>": "Stata",
    rb"\x00{12}\xc2\xea\x81\x60": "SAS",
    rb"\x89HDF": "HDF5",
    rb"Obj\x01": "Avro",
    rb"ORC[\x00-\x08\x11]": "ORC",
    rb"PARE[\x00-\x1f]": "encrypted Parquet",
    rb".{8}DUCK.\x00": "DuckDB",
    rb"\x00\x01\x00\x00Standard (?:Jet|ACE)": "Access",
    rb"\{\\rtf": "RTF",
}
_OTHER_DOCUMENTS = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Apple iWork",
}
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson", ".geojson"}
_HTML = (
    r"(?is)\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*){0,3}"
    r"<(?:!doctype html|html|head|body|table|meta|style|div)[\s>]"
)
_XML = r"(?s)\s*(?:<\?xml|<([\w:]+)(?:\s[^<>]*)?>\s*<\w.*</\w)"


def _named(signatures: dict[bytes, str], head: bytes) -> str | None:
    return next((name for sign, name in signatures.items() if re.match(sign, head, re.S)), None)


def _is_json(source: Source, head: str) -> bool:
    if source.suffixes & _JSON_SUFFIXES and re.match(r"(?:.*\n){0,20}?\s*[\[{]", head):
        return True
    head = head.lstrip()
    if not head.startswith(("[", "{")):
        return False
    try:
        _, end = json.JSONDecoder(strict=False).raw_decode(head)
    except (ValueError, RecursionError):
        return bool(re.match(r'[\[\s]*\{\s*"[^"]*"\s*:|\[\s*\[\s*["\d]', head))
    # A first cell such as [1] is followed by a separator.
    return bool(re.match(r" *(?:[\r\n{]|\Z)", head[end:]))


def _text_reader(source: Source, options: Options) -> Reader:
    text = Text(source, options.get("encoding"))
    if text.is_binary:
        raise RefusalError("binary")
    head = text.head
    if not head:
        raise RefusalError("empty")
    if "separator" in options:
        return TextReader(source, text)
    if re.match(_HTML, head):
        if not source.suffixes & {".xls", ".xlsx"}:
            raise RefusalError("other_format", format="HTML")
        from assay_data.formats.html_sheets import HtmlBook
        from assay_data.formats.sheets import SheetReader

        return SheetReader(HtmlBook(text), source.scratch)
    if re.match(_XML, head[:4096]):
        raise RefusalError("other_format", format="XML")
    if _is_json(source, head):
        from assay_data.formats.json_reader import JsonReader

        return JsonReader(source, text)
    return TextReader(source, text)


def _workbook_reader(source: Source, archive: "zipfile.ZipFile | None") -> Reader:
    from assay_data.formats.sheets import SheetReader
    from assay_data.formats.workbooks import Workbook

    return SheetReader(Workbook(source, archive), source.scratch)


def _zip_reader(source: Source, options: Options, depth: int) -> Reader:
    from assay_data.formats import packed
    from assay_data.formats.several import open_archive

    archive = packed.open_zip(source)
    names = set(archive.namelist())
    if {"xl/workbook.xml", "xl/workbook.bin"} & names:
        return _workbook_reader(source, archive)
    if {"mimetype", "content.xml"} <= names:
        if b"opendocument.spreadsheet" not in source.head and ".ods" not in source.suffixes:
            raise RefusalError("other_format", format="OpenDocument Text")
        return _workbook_reader(source, archive)
    for entry, name in _OTHER_DOCUMENTS.items():
        if entry in names:
            raise RefusalError("other_format", format=name)
    members = packed.members(source, archive)
    return open_archive(members, options, lambda member: open_reader(member, options, depth + 1))


def open_reader(source: Source, options: Options, depth: int = 0) -> Reader:
    """`depth` counts the layers of packing around the source."""
    if depth > MAX_PACKING_DEPTH:
        raise RefusalError("packed_too_deep", limit=MAX_PACKING_DEPTH)
    if method := _named(_COMPRESSIONS, source.head):
        from assay_data.formats.packed import Compressed

        return open_reader(Compressed(source, method), options, depth + 1)
    if name := _named(_UNREAD_SIGNATURES, source.head):
        raise RefusalError("other_format", format=name)
    match kind := _named(_SIGNATURES, source.head):
        case "zip":
            return _zip_reader(source, options, depth)
        case "xls":
            return _workbook_reader(source, None)
        case "parquet" | "arrow":
            from assay_data.formats.columnar import ColumnarReader

            return ColumnarReader(source, kind)
        case "sqlite":
            from assay_data.formats.sqlite_reader import SqliteReader

            return SqliteReader(source)
    return _text_reader(source, options)
