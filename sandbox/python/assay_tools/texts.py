"""Tells text from other bytes, and reads text of any size in bounded memory."""

import codecs
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from assay_wire.marks import BYTE_ORDER_MARKS

HEAD_BYTES = 8192
# Small enough for the allocator to reuse its memory.
BLOCK_BYTES = 64 * 1024
LONGEST_LINE = 1024 * 1024
# All but the bell, backspace, tab, line ends, form feed and escape, which logs hold.
_CONTROLS = bytes({*range(32)} - {7, 8, 9, 10, 12, 13, 27})


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error("as_cp1252", _as_cp1252)


class Encoding(NamedTuple):
    name: str
    mark: bytes = b""


def encoding_of(head: bytes) -> Encoding | None:
    """None when the start of a file is not that of a text."""
    for mark, name in BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return Encoding(name, mark)
    if head.startswith(b"%PDF-"):
        return None
    if b"\0" in head:
        for name, low, high in (("le", head[::2], head[1::2]), ("be", head[1::2], head[::2])):
            if high.count(0) > 0.9 * len(high) and low and _is_printed(low) and b"\0" not in low:
                return Encoding(f"utf-16-{name}")
        return None
    if not _is_printed(head):
        return None
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(head)
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return Encoding("cp1252" if 2 * text.count("\ufffd") > beyond_ascii else "utf-8")


def _is_printed(data: bytes) -> bool:
    return len(data) - len(data.translate(None, _CONTROLS)) <= 1 + len(data) // 20


def blocks(file: BinaryIO, encoding: Encoding) -> Iterator[tuple[int, int, str]]:
    """Runs of whole lines, each ending in LF, after the numbers of their first and last line.

    Of a line that is longer than LONGEST_LINE, only the start is given.
    """
    file.seek(len(encoding.mark))
    # A start that is all ASCII passes for UTF-8.
    errors = "as_cp1252" if encoding == Encoding("utf-8") else "replace"
    decoder = codecs.getincrementaldecoder(encoding.name)(errors)
    number, rest, is_skipping = 1, "", False
    while data := file.read(BLOCK_BYTES):
        text = rest + decoder.decode(data)
        if is_skipping:
            _, found, text = text.partition("\n")
            is_skipping = not found
        end = text.rfind("\n") + 1
        block, rest = text[:end], text[end:]
        if len(rest) >= LONGEST_LINE:
            block, rest, is_skipping = f"{text}\n", "", True
        if count := _line_count(block):
            yield (
                number,
                number + count - 1,
                block.replace("\r\n", "\n") if "\r" in block else block,
            )
            number += count
    if rest := rest + decoder.decode(b"", final=True):
        yield number, number, f"{rest}\n"


def _line_count(block: str) -> int:
    """Three times as fast as `count`, which is most of the time that a large file takes."""
    data = block.encode()
    return len(data) - len(data.replace(b"\n", b""))


def lines_of(block: str) -> list[str]:
    return block.split("\n")[:-1]
