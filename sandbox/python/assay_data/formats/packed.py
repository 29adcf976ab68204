"""Compressed files and the members of a zip, unpacked as they are read."""

import bz2
import gzip
import io
import lzma
import zipfile
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

import pyarrow as pa

from assay_data.formats.sources import Source, Stream, blaming
from assay_data.reader import RefusalError

ALWAYS_UNPACKED_BYTES = 1 << 30
MAX_RATIO = 200
MAX_MEMBERS = 5_000
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800

_OPENERS: dict[str, Callable[[Any], Any]] = {
    "gzip": gzip.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
    "zstd": lambda file: pa.CompressedInputStream(file, "zstd"),
}


def unpacked_limit(source: Source) -> int:
    """Tables shrink 5 to 50 times. Packing a file again does not raise its limit."""
    if isinstance(source, Compressed | Member):
        return source.limit
    return max(ALWAYS_UNPACKED_BYTES, MAX_RATIO * source.size)


class _StreamFile(io.RawIOBase):
    def __init__(self, stream: Stream) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        return self._stream.read(size)


class Compressed(Source):
    def __init__(self, packed: Source, method: str) -> None:
        super().__init__(packed.name, packed.size, packed.scratch)
        self.limit: int = unpacked_limit(packed)
        self._packed = packed
        self._method = method

    def open(self) -> Stream:
        packed = self._packed.open()
        file = _OPENERS[self._method](_StreamFile(packed))
        total = 0

        def read(size: int) -> bytes:
            nonlocal total
            with blaming(self._method):
                chunk: bytes = file.read(size)
            total += len(chunk)
            if total > self.limit:
                raise RefusalError("unpacks_too_large", limit=self.limit)
            return chunk

        return Stream(read, packed.fraction)


def _member_name(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    try:
        # macOS and Linux write UTF-8 without saying so.
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


class Member(Source):
    def __init__(self, outer: Source, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> None:
        super().__init__(_member_name(entry), entry.file_size, outer.scratch)
        self.limit: int = unpacked_limit(outer)
        self._archive = archive
        self._entry = entry

    def open(self) -> Stream:
        if self._entry.flag_bits & _ENCRYPTED:
            raise RefusalError("password")
        with blaming("zip"):
            # It never gives more than the declared size, which `members` has checked.
            file = self._archive.open(self._entry)

        def read(size: int) -> bytes:
            with blaming("zip"):
                return file.read(size)

        return Stream(read, lambda: file.tell() / max(self.size, 1))


def open_zip(source: Source) -> zipfile.ZipFile:
    file = source.scratch.enter_context(source.seekable())
    with blaming("zip"):
        return zipfile.ZipFile(file)


def members(source: Source, archive: zipfile.ZipFile) -> list[Source]:
    """In the order of their names, without folders and the hidden files that systems add."""
    entries = [
        entry
        for entry in archive.infolist()
        if entry.filename[-1:] not in ("", "/")
        and not entry.filename.startswith("__MACOSX/")
        and not PurePosixPath(entry.filename).name.startswith(".")
    ]
    if len(entries) > MAX_MEMBERS:
        raise RefusalError("too_many_files", found=len(entries), limit=MAX_MEMBERS)
    if sum(entry.file_size for entry in entries) > unpacked_limit(source):
        raise RefusalError("unpacks_too_large", limit=unpacked_limit(source))
    found: list[Source] = [Member(source, archive, entry) for entry in entries]
    return sorted(found, key=lambda member: member.name)
