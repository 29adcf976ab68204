"""Delimited text, through the native reader."""

import re
from collections.abc import Callable
from typing import Any

from assay_data.formats.decoding import Text
from assay_data.formats.sources import CHUNK_BYTES, Feed, FileSource, Source
from assay_data.native import TextPass
from assay_data.reader import Pass, RefusalError, Report

VALUE_OPTIONS = frozenset({"decimal", "dates", "missing", "types"})
LAYOUT_OPTIONS = frozenset({"skip", "header", "footer"})
_DIALECT_OPTIONS = frozenset({"encoding", "separator", "quote", "escape"})
_HEAD_LINES = 60
_HEAD_LINE_LENGTH = 1_000


def read_natively(
    source: Any, attempt: Pass, fraction: Callable[[int], float], *, sheet: bool = False
) -> Report:
    """`fraction` turns the number of bytes read into progress."""
    options = {k: v for k, v in attempt.options.items() if k not in ("encoding", "sheet", "member")}
    if sheet:
        # What another file showed of backslashes does not hold for the text that we write.
        options["escape"] = "double"
    with TextPass(source, options, attempt.known, sheet, attempt.limit_bytes) as text:
        attempt.sink.begin(text.schema, described=True)
        for batch in text.batches():
            attempt.sink.write(batch)
            attempt.progress(fraction(text.bytes_read))
        found = text.report()
    if not found["settled"]:
        return Report(settled=False, known=found["known"])
    return Report(
        known=found["known"],
        columns=found["columns"],
        notices=found["notices"],
        skipped=found["skipped"],
        skipped_count=found["skipped_count"],
        used=found["used"],
        partial=bool(found.get("partial")),
    )


class TextReader:
    format = "text"
    option_keys = VALUE_OPTIONS | LAYOUT_OPTIONS | _DIALECT_OPTIONS

    def __init__(self, source: Source, text: Text) -> None:
        self._source = source
        self._text = text

    def read(self, attempt: Pass) -> Report:
        try:
            report = self._read(attempt)
        except RefusalError as refusal:
            if self._text.reconsider(refusal):
                return Report(settled=False, known=attempt.known)
            raise
        report.notices[:0] = self._text.notices()
        report.used["encoding"] = self._text.encoding
        if attempt.limit_bytes:
            lines = re.split(r"\r\n|\r|\n", self._text.head.rstrip("\r\n"), maxsplit=_HEAD_LINES)
            report.head = [line[:_HEAD_LINE_LENGTH] for line in lines[:_HEAD_LINES]]
        return report

    def _read(self, attempt: Pass) -> Report:
        source, text = self._source, self._text
        if text.is_utf8 and isinstance(source, FileSource):
            return read_natively(source.descriptor, attempt, lambda read: read / source.size)
        size = min(attempt.limit_bytes or CHUNK_BYTES, CHUNK_BYTES)
        chunks = text.raw_chunks(size) if text.is_utf8 else map(str.encode, text.chunks(size))
        return read_natively(Feed(chunks), attempt, lambda _: text.fraction)
