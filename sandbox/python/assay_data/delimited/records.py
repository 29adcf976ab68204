"""Cuts text into blocks of whole records, and parses them as strings.

pyarrow reads an unclosed quote as one long cell, so quoting is checked here.
"""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from assay_data.delimited.text import Text
from assay_data.reader import RefusalError

MAX_RECORD_BYTES = 8 << 20
_LINE_ENDS = b"\r\n"


@dataclass
class Block:
    offset: int
    """Where it starts in the text."""
    data: bytes


class RaggedError(Exception):
    def __init__(self, block: Block) -> None:
        super().__init__()
        self.block = block


def split_records(data: bytes, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not blank, with the count of lines before it. For samples: it is slow."""
    csv.field_size_limit(8 * MAX_RECORD_BYTES)
    reader = csv.reader(io.StringIO(data.decode(errors="replace"), newline=""), delimiter=separator)
    lines = 0
    for fields in reader:
        if fields:
            yield lines, fields
        lines = reader.line_num


def _grammar(separator: str) -> tuple[str, str]:
    """Patterns for a field, and for the fields that come before a record's last."""
    mark = f"\\x{ord(separator):02x}"
    field = rf'(?:"(?:[^"]|"")*"|[^"{mark}\r\n][^{mark}\r\n]*|)'
    return field, f"(?:{field}{mark})*"


def _whole_records_length(data: bytes, separator: str) -> int:
    if b'"' not in data:
        return max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    field, leading = _grammar(separator)
    records = rf"\A(?:{leading}{field}[\r\n])*"
    rest = pc.replace_substring_regex(pa.scalar(data, pa.binary()), records, "")
    return len(data) - len(rest.as_buffer())


def _may_become_record(data: bytes, separator: str) -> bool:
    field, leading = _grammar(separator)
    start = rf'\A{leading}(?:{field}[\r\n]*|"(?:[^"]|"")*)\z'
    return bool(pc.match_substring_regex(pa.scalar(data, pa.binary()), start).as_py())


def blocks(text: Text, separator: str, size: int, start: int = 0) -> Iterator[Block]:
    """From the offset `start`, leaving out blank lines at the end."""
    offset, rest = 0, b""
    for chunk in text.chunks(size):
        skipped = min(max(start - offset, 0), len(chunk))
        offset, rest = offset + skipped, rest + chunk[skipped:]
        # The last line end waits, since it may be half of CR LF.
        length = _whole_records_length(rest.rstrip(_LINE_ENDS), separator)
        if length:
            yield Block(offset, rest[:length])
            offset, rest = offset + length, rest[length:]
        if not _may_become_record(rest, separator):
            raise RefusalError("bad_quotes", line=text.line_at(offset))
        if len(rest) > MAX_RECORD_BYTES:
            raise RefusalError("row_too_long", line=text.line_at(offset), limit=MAX_RECORD_BYTES)
    if last := rest.rstrip(_LINE_ENDS):
        if _whole_records_length(last + b"\n", separator) <= len(last):
            raise RefusalError("bad_quotes", line=text.line_at(offset))
        yield Block(offset, last + b"\n")


def parse(block: Block, separator: str, width: int) -> list[Any]:
    """One string array for each column, with null for an empty cell."""
    names = [str(index) for index in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.BufferReader(block.data),
            arrow_csv.ReadOptions(
                column_names=names, use_threads=False, block_size=len(block.data) + 1
            ),
            # With one column, a blank line is an empty cell.
            arrow_csv.ParseOptions(
                delimiter=separator, newlines_in_values=True, ignore_empty_lines=width > 1
            ),
            arrow_csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()),
                null_values=[""],
                strings_can_be_null=True,
                check_utf8=False,
            ),
        )
    except pa.ArrowInvalid as error:
        raise RaggedError(block) from error
    return [c.chunk(0) if c.num_chunks == 1 else c.combine_chunks() for c in table.columns]


def explain_ragged(text: Text, block: Block, separator: str, width: int) -> Exception:
    for lines, fields in split_records(block.data, separator):
        if len(fields) != width:
            line = text.line_at(block.offset) + lines
            return RefusalError("ragged", line=line, found=len(fields), expected=width)
    return ValueError(f"the rows from line {text.line_at(block.offset)} could not be parsed")
