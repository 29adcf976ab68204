"""A file's bytes as UTF-8."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator

from assay_data.reader import RefusalError

FALLBACK_ENCODING = "cp1252"
_SCAN_BYTES = 1 << 16
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SIGNATURES = {
    rb"PK\x03\x04.*(?:\[Content_Types\]\.xml|xl/|opendocument)": "workbook",
    rb"\xd0\xcf\x11\xe0": "workbook",
    rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|\x28\xb5\x2f\xfd|\xfd7zXZ|BZh\d1AY": "archive",
    rb"PAR1[\x00-\x08\x15\x19]": "Parquet",
    rb"ARROW1\x00": "Arrow",
    rb"SQLite format 3\x00": "SQLite",
    rb"%PDF-": "PDF",
    rb'\s*(?:\[\s*)?\{\s*"': "JSON",
    rb"(?i)\s*<(?:\?xml|!doctype|html)": "HTML/XML",
}
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x1a\x1c-\x1e]")


def _refuse_other_formats(head: bytes) -> None:
    for signature, name in _SIGNATURES.items():
        if re.match(signature, head.removeprefix(codecs.BOM_UTF8), re.DOTALL):
            if name in ("workbook", "archive"):
                raise RefusalError(name)
            raise RefusalError("other_format", format=name)


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise RefusalError("bad_encoding_option", value=name) from error
    return codecs.lookup(name).name


def _last_line(chunks: Iterable[bytes]) -> int:
    line, previous = 1, b""
    for chunk in chunks:
        line += chunk.count(b"\n") + chunk.count(b"\r") - (previous + chunk).count(b"\r\n")
        previous = chunk[-1:] or previous
    return line


class Text:
    """Reads with pread: a mapped file that another program shortened would end the process."""

    def __init__(self, descriptor: int, encoding: str | None) -> None:
        self._descriptor = descriptor
        self._size = os.fstat(descriptor).st_size
        self._position = 0
        self.fell_back = False
        head = os.pread(descriptor, 4096, 0)
        _refuse_other_formats(head)
        marked = next((name for mark, name in _MARKS.items() if head.startswith(mark)), None)
        self._declared = marked if encoding is None else _known_encoding(encoding)
        if not self._declared and len(_CONTROL.findall(head)) * 20 > len(head):
            raise RefusalError("binary")

    @property
    def fraction_read(self) -> float:
        return self._position / max(self._size, 1)

    def chunks(self, size: int) -> Iterator[bytes]:
        """From the start, without a byte-order mark."""
        for index, chunk in enumerate(self._decoded(size)):
            if b"\0" in chunk:
                raise RefusalError("binary")
            yield chunk if index else chunk.removeprefix(codecs.BOM_UTF8)

    def line_at(self, offset: int) -> int:
        """The number, from 1, of the line that holds a byte of chunks()."""
        return _last_line(self._chunks_before(offset))

    def _chunks_before(self, offset: int) -> Iterator[bytes]:
        for chunk in self.chunks(_SCAN_BYTES):
            yield chunk[:offset]
            offset -= len(chunk)
            if offset <= 0:
                return

    def _decoded(self, size: int) -> Iterator[bytes]:
        encoding = self._declared or "utf-8"
        decoder = codecs.getincrementaldecoder(encoding)()
        only_ascii = self._declared is None
        position = 0
        while True:
            raw = os.pread(self._descriptor, min(size, self._size - position), position)
            self._position = position = position + len(raw)
            held = decoder.getstate()[0]
            if encoding == "utf-8" and not held and raw.isascii():
                chunk = raw
            else:
                try:
                    chunk = decoder.decode(raw, final=not raw).encode()
                except UnicodeError as error:
                    before = (held + raw)[: getattr(error, "start", 0)]
                    if not (only_ascii and before.isascii()):
                        raise self._undecodable(encoding) from error
                    # ASCII reads the same in both, so what came before stands.
                    encoding, only_ascii, self.fell_back = FALLBACK_ENCODING, False, True
                    decoder = codecs.getincrementaldecoder(encoding)()
                    position -= len(held) + len(raw)
                    continue
                only_ascii = only_ascii and chunk.isascii()
            yield chunk
            if not raw:
                return

    def _undecodable(self, encoding: str) -> RefusalError:
        line = _last_line(self._chunks_before_fault(encoding))
        return RefusalError("undecodable", encoding=encoding.removesuffix("-sig"), line=line)

    def _chunks_before_fault(self, encoding: str) -> Iterator[bytes]:
        decoder = codecs.getincrementaldecoder(encoding)("replace")
        for position in range(0, self._size, _SCAN_BYTES):
            try:
                text = decoder.decode(os.pread(self._descriptor, _SCAN_BYTES, position))
            except UnicodeError:
                return
            if "\0" in text:
                raise RefusalError("binary")
            sound, fault, _ = text.partition("\N{REPLACEMENT CHARACTER}")
            yield sound.encode(errors="replace")
            if fault:
                return
