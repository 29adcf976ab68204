"""The separator and the column names, from the start of a file."""

import itertools
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from assay_data.delimited.records import blocks, split_records
from assay_data.delimited.text import Text
from assay_data.reader import RefusalError, notice

MAX_COLUMNS = 16_384
MAX_NAME_LENGTH = 4_096
NAMED_IN_NOTICE = 20
# In order of preference: the later ones are likelier to occur inside a cell.
SEPARATORS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
_SAMPLE_BYTES = 1 << 16
_SAMPLE_RECORDS = 200
_PREAMBLE = re.compile(rb"(?:sep=([,;|\t])[\r\n])?[\r\n]*")


@dataclass
class Layout:
    separator: str
    header: list[str]
    """As the file spells it."""
    names: list[str]
    data_offset: int
    notices: list[dict[str, Any]]


def _chosen_separator(value: str) -> str:
    separator = {**SEPARATORS, "\\t": "\t"}.get(value.lower(), value)
    if len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0':
        raise RefusalError("bad_separator_option", value=value)
    return separator


def _guess_separator(sample: bytes) -> tuple[str, bool]:
    """Also says whether another would fit every sampled record."""
    scores = {}
    for separator in SEPARATORS.values():
        records = itertools.islice(split_records(sample, separator), _SAMPLE_RECORDS)
        widths = [len(fields) for _, fields in records]
        if len(sample) >= _SAMPLE_BYTES and len(widths) > 1:
            widths.pop()  # It may be cut short.
        width, count = Counter(widths or [1]).most_common(1)[0]
        if width > 1:
            scores[separator] = (count / len(widths), width)
    fitting = sum(share == 1 for share, _ in scores.values())
    return max(scores, key=scores.__getitem__, default=","), fitting > 1


def _distinct_names(header: list[str]) -> list[str]:
    """Distinct in any case, as SQL needs. A made-up name never takes one that the file uses."""
    reserved = {name.casefold() for name in header}
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    names = []
    for position, original in enumerate(header, 1):
        name = stem = original or f"column_{position}"
        while name.casefold() in taken or (name != original and name.casefold() in reserved):
            repeats[stem.casefold()] += 1
            name = f"{stem}_{repeats[stem.casefold()] + 1}"
        taken.add(name.casefold())
        names.append(name)
    return names


def _read_header(text: Text, separator: str, start: int) -> tuple[list[str], int]:
    """Its fields, and the offset after it."""
    block = next(blocks(text, separator, _SAMPLE_BYTES, start), None)
    _, fields = next(split_records(block.data if block else b"", separator), (0, []))
    if block is None or (len(fields) <= 1 and not block.data.strip()):
        raise RefusalError("empty")
    if len(fields) > MAX_COLUMNS:
        raise RefusalError("too_many_columns", found=len(fields), limit=MAX_COLUMNS)
    if any(len(field) > MAX_NAME_LENGTH for field in fields):
        raise RefusalError("name_too_long", limit=MAX_NAME_LENGTH)
    lines = 1 + sum(len(re.findall(r"\r\n|\r|\n", field)) for field in fields)
    length = sum(map(len, block.data.splitlines(keepends=True)[:lines]))
    return [field.strip() for field in fields], start + length


def find_layout(text: Text, separator_option: str | None) -> Layout:
    sample = next(text.chunks(2 * _SAMPLE_BYTES))
    preamble = _PREAMBLE.match(sample)
    start, declared = (preamble.end(), preamble[1]) if preamble else (0, None)
    notices = []
    if separator_option is not None:
        separator = _chosen_separator(separator_option)
    elif declared:
        separator = declared.decode()
    else:
        separator, doubtful = _guess_separator(sample[start:])
        if doubtful:
            name = next(name for name, mark in SEPARATORS.items() if mark == separator)
            notices.append(notice("separator_guessed", separator=name))
    header, data_offset = _read_header(text, separator, start)
    names = _distinct_names(header)
    if renamed := [name for name, original in zip(names, header, strict=True) if name != original]:
        notices.append(columns_notice("columns_renamed", renamed))
    return Layout(separator, header, names, data_offset, notices)


def columns_notice(kind: str, names: list[str], **args: Any) -> dict[str, Any]:
    return notice(kind, columns=names[:NAMED_IN_NOTICE], count=len(names), **args)
