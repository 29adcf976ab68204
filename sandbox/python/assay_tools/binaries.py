"""Says what a file that is not text is, from a bounded part of it."""

import re
import struct
import zipfile
import zlib
from contextlib import suppress
from typing import BinaryIO

from assay_tools.call import counted
from assay_tools.page import shown_path
from assay_wire import Message

_HEAD_BYTES = 1024 * 1024
_PDF_BYTES = 16 * 1024 * 1024
_LISTED_MEMBERS = 20
_MAX_MEMBERS = 20_000

# The pattern of a file's start, its kind and its format.
_FORMATS = [
    (rb"\x89PNG\r\n", "image", "PNG"),
    (rb"\xff\xd8\xff", "image", "JPEG"),
    (rb"GIF8[79]a", "image", "GIF"),
    (rb"RIFF....WEBP", "image", "WebP"),
    (rb"BM....\0\0\0\0", "image", "BMP"),
    (rb"II\*\0|MM\0\*", "image", "TIFF"),
    (rb"....ftyp(hei|mif)", "image", "HEIF"),
    (rb"....ftypavi", "image", "AVIF"),
    (rb"%PDF-", "pdf", "PDF"),
    (rb"PK(\x03\x04|\x05\x06)", "archive", "ZIP"),
    (rb"\x1f\x8b", "archive", "gzip"),
    (rb"BZh", "archive", "bzip2"),
    (rb"\xfd7zXZ", "archive", "xz"),
    (rb"\x28\xb5\x2f\xfd", "archive", "Zstandard"),
    (rb"7z\xbc\xaf", "archive", "7-Zip"),
    (rb".{257}ustar", "archive", "tar"),
    (rb"PAR1", "binary", "Parquet"),
    (rb"ARROW1", "binary", "Arrow"),
    (rb"SQLite format 3", "binary", "SQLite"),
    (rb".{8}DUCK", "binary", "DuckDB"),
    (rb"\x93NUMPY", "binary", "NumPy"),
    (rb"\x89HDF", "binary", "HDF5"),
    (rb"\xd0\xcf\x11\xe0", "binary", "Office 97-2003"),
    (rb"\x7fELF", "binary", "ELF"),
]
_NOUNS = {"image": "an image", "pdf": "a document", "archive": "an archive"}


def describe(file: BinaryIO, size: int) -> tuple[str, Message]:
    """Words that follow "is", and the same as facts."""
    file.seek(0)
    head = file.read(_HEAD_BYTES)
    known = (each[1:] for each in _FORMATS if re.match(each[0], head, re.DOTALL))
    kind, name = next(known, ("binary", ""))
    facts: Message = {"kind": kind, "format": name}
    details = [name or "unknown format"]
    # A damaged file is still named.
    with suppress(struct.error, ValueError, NotImplementedError, zipfile.BadZipFile):
        if pixels := _pixels(name, head):
            facts["width"], facts["height"] = pixels
            details.append("{} x {} pixels".format(*pixels))
        elif kind == "pdf" and (pages := _pages(file, size)):
            facts["pages"] = pages
            details.append(counted(pages, "page"))
        elif name == "ZIP" and (members := _members(file, size)):
            facts["entries"] = len(members)
            listed = ", ".join(shown_path(each[:200]) for each in members[:_LISTED_MEMBERS])
            more = ", …" if len(members) > _LISTED_MEMBERS else ""
            details.append(f"{counted(len(members), 'entry', 'entries')}: {listed}{more}")
    return f"{_NOUNS.get(kind, 'a binary file')} ({', '.join(details)})", facts


def _pixels(name: str, head: bytes) -> tuple[int, ...]:
    match name:
        case "PNG":
            return struct.unpack_from(">II", head, 16)
        case "GIF":
            return struct.unpack_from("<HH", head, 6)
        case "BMP":
            return tuple(map(abs, struct.unpack_from("<ii", head, 18)))
        case "JPEG":
            return _jpeg_pixels(head)
        case "WebP":
            return _webp_pixels(head)
    return ()


def _jpeg_pixels(head: bytes) -> tuple[int, ...]:
    position = 2
    while True:
        marker, length = struct.unpack_from(">xBH", head, position)
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            return struct.unpack_from(">HH", head, position + 5)[::-1]
        position += 2 + length


def _webp_pixels(head: bytes) -> tuple[int, ...]:
    if head[12:16] == b"VP8X":
        return tuple(int.from_bytes(head[at : at + 3], "little") + 1 for at in (24, 27))
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))


def _page_counts(data: bytes) -> list[int]:
    counts: list[int] = []
    for node in re.finditer(rb"/Type\s*/Pages\b", data):
        before = data[max(0, node.start() - _HEAD_BYTES // 8) : node.start()].rpartition(b"<<")[2]
        after = data[node.end() : node.end() + _HEAD_BYTES // 8].partition(b">>")[0]
        counts += map(int, re.findall(rb"/Count\s+(\d{1,9})", before + after))
    return counts


def _pages(file: BinaryIO, size: int) -> int:
    """The largest count in the tree of pages is its root's. Zero when it is not found."""
    if size > _PDF_BYTES:
        return 0
    file.seek(0)
    data = file.read(_PDF_BYTES)
    counts = _page_counts(data)
    for packed in re.finditer(rb"/Type\s*/ObjStm.{0,400}?stream\r?\n", data, re.DOTALL):
        with suppress(zlib.error):
            stream = data[packed.end() : packed.end() + _HEAD_BYTES]
            counts += _page_counts(zlib.decompressobj().decompress(stream, _HEAD_BYTES))
    return max(counts, default=0)


def _members(file: BinaryIO, size: int) -> list[str]:
    """Empty when there are too many to hold in memory."""
    file.seek(max(0, size - 66_000))
    (count,) = struct.unpack_from("<H", file.read().rpartition(b"PK\x05\x06")[2], 6)
    return zipfile.ZipFile(file).namelist() if count <= _MAX_MEMBERS else []
