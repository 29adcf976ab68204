"""A bounded unified diff, in bounded time."""

import difflib
from collections.abc import Iterator
from typing import Any

from assay_wire import Message

_MAX_CHARACTERS = 20_000
_LINE_CHARACTERS = 500
# Matching lines takes time that can grow with the square of their number.
_MATCHED_LINES = 2000


def _common(old: list[str], new: list[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))


class _Matcher(difflib.SequenceMatcher[str]):
    """Sets the common start and end aside, and compares a long middle line by line."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        start = _common(old, new)
        end = _common(old[start:][::-1], new[start:][::-1])
        before, after = old[start : len(old) - end], new[start : len(new) - end]
        if max(len(before), len(after)) <= _MATCHED_LINES:
            middle = difflib.SequenceMatcher(None, before, after).get_matching_blocks()[:-1]
        else:
            middle = list(_runs_in_place(before, after))
        self._blocks = [
            (0, 0, start),
            *((a + start, b + start, size) for a, b, size in middle),
            (len(old) - end, len(new) - end, end),
            (len(old), len(new), 0),
        ]
        super().__init__()

    def get_matching_blocks(self) -> Any:
        return self._blocks


def _runs_in_place(old: list[str], new: list[str]) -> Iterator[difflib.Match]:
    start, length = 0, min(len(old), len(new))
    for index in range(length + 1):
        if index == length or old[index] != new[index]:
            if index > start:
                yield difflib.Match(start, start, index - start)
            start = index + 1


def _lines(text: str) -> list[str]:
    *ended, last = text.split("\n")
    return [*ended, f"{last}\n"] if last else ended


def _range(start: int, end: int) -> str:
    return f"{start + 1 if end > start else start},{end - start}"


def _marked(sign: str, lines: list[str]) -> Iterator[str]:
    for line in lines:
        text = line.rstrip("\r\n")
        yield sign + (text if len(text) <= _LINE_CHARACTERS else f"{text[:_LINE_CHARACTERS]}…")
        if line.endswith("\n"):
            yield "\\ No newline at end of file"


def _hunks(matcher: _Matcher, old: list[str], new: list[str]) -> Iterator[str]:
    for group in matcher.get_grouped_opcodes():
        first, last = group[0], group[-1]
        yield f"@@ -{_range(first[1], last[2])} +{_range(first[3], last[4])} @@"
        for tag, old_start, old_end, new_start, new_end in group:
            yield from _marked(" " if tag == "equal" else "-", old[old_start:old_end])
            if tag != "equal":
                yield from _marked("+", new[new_start:new_end])


def diff_facts(path: str, old_text: str | None, new_text: str) -> Message:
    """`old_text` is None for a new file."""
    old, new = _lines(old_text or ""), _lines(new_text)
    matcher = _Matcher(old, new)
    kept = sum(size for _, _, size in matcher.get_matching_blocks())
    diff = f"--- {'/dev/null' if old_text is None else f'a/{path}'}\n+++ b/{path}\n"
    is_cut = False
    for line in _hunks(matcher, old, new):
        if is_cut := len(diff) + len(line) > _MAX_CHARACTERS:
            break
        diff += f"{line}\n"
    return {
        "diff": "" if old == new else diff,
        "added": len(new) - kept,
        "removed": len(old) - kept,
        "truncated": is_cut,
    }
