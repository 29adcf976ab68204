"""The `read` tool."""

import os
from collections.abc import Iterator
from typing import BinaryIO

from assay_tools import texts
from assay_tools.call import Call, bad_input, counted
from assay_tools.page import Page
from assay_tools.places import Place

_MAX_LINES = 2000
_LINE_CHARACTERS = 2000
_COUNTED_BYTES = 64 * 1024 * 1024
_LAST = 10**15


def read(call: Call) -> None:
    place = Place.of(call, call.filled("path"))
    start = call.number("start_line", 1, -_LAST, _LAST) or 1
    end = call.number("end_line", _LAST, 1, _LAST)
    if end < start:
        raise bad_input("end_line", "must not be before `start_line`.")
    with place.parent() as parent, place.open(parent) as file:
        size = os.fstat(file.fileno()).st_size
        call.facts.update(path=place.path, bytes=size)
        if encoding := texts.encoding_of(file.read(texts.HEAD_BYTES)):
            call.facts.update(kind="text", encoding=encoding.name)
            _show_text(call, file, encoding, start, end)
            return
        from assay_tools.binaries import describe

        description, facts = describe(file, size)
    call.facts.update(facts)
    call.say(f"{place.path} is {description}, of {counted(size, 'byte')}. It is not shown as text.")


def _numbered(file: BinaryIO, encoding: texts.Encoding, start: int) -> Iterator[tuple[int, str]]:
    """From line `start` on. The last number of each block before it comes with no text."""
    for first, last, block in texts.blocks(file, encoding):
        if last < start:
            yield last, ""
        else:
            skipped = max(0, start - first)
            yield from enumerate(texts.lines_of(block)[skipped:], first + skipped)


def _show_text(call: Call, file: BinaryIO, encoding: texts.Encoding, start: int, end: int) -> None:
    total = None
    if start < 0 or call.facts["bytes"] <= _COUNTED_BYTES:
        total = max((last for _, last, _ in texts.blocks(file, encoding)), default=0)
        start = start if start > 0 else max(1, total + start + 1)

    page, number = Page(_MAX_LINES), 0
    for number, line in _numbered(file, encoding, start):
        if len(line) > _LINE_CHARACTERS:
            line = f"{line[:_LINE_CHARACTERS]}… [line cut at {_LINE_CHARACTERS:,} characters]"
        if number > end or (number >= start and not page.add(f"{number:6}\t{line}")):
            break
    else:
        total = number

    shown = len(page.lines)
    last = start + shown - 1
    call.facts.update(lines=shown, total_lines=total, truncated=page.is_cut)
    if not shown:
        has = f"It has {counted(total, 'line')}." if total is not None else ""
        call.say(f"[The file has no lines in that range. {has}]" if number else "[Empty file.]")
        return
    call.facts.update(start_line=start, end_line=last)
    if last != total or start > 1:
        of = f"{total:,}" if total is not None else f"a file of {call.facts['bytes']:,} bytes"
        onward = f" Go on with start_line={last + 1}." if last != total else ""
        page.lines.append(f"[Lines {start:,} to {last:,} of {of}.{onward}]")
    call.say(*page.lines)
