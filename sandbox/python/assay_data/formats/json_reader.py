"""JSON documents and JSON Lines."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from assay_data.formats import json_shapes
from assay_data.formats.decoding import Text
from assay_data.formats.gathered import Gathered
from assay_data.formats.json_shapes import KeyPath, Records, dotted
from assay_data.formats.json_syntax import MAX_VALUE_LENGTH, Decoder, Scanner
from assay_data.formats.parts import named_part
from assay_data.formats.sources import Source
from assay_data.formats.text import VALUE_OPTIONS
from assay_data.formats.typed import TypedTable, read_typed
from assay_data.reader import (
    MAX_SKIPPED_RANGES,
    Pass,
    RefusalError,
    Report,
    columns_notice,
    notice,
    scaled,
)

_CHUNK_BYTES = 1 << 17
_BATCH_ROWS = 16_384
_BATCH_LENGTH = 2 << 20
_GATHERING_SHARE = 0.85
_SKIPPED_TEXT_LENGTH = 200
_LINE_END = re.compile(r"\r\n?|\n")


def _lines(chunks: Iterator[str]) -> Iterator[str]:
    held = ""
    for chunk in chunks:
        held += chunk
        if "\n" in chunk or "\r" in chunk[:-1]:
            # A last \r may be half a line end.
            whole, tail = (held[:-1], "\r") if held.endswith("\r") else (held, "")
            *lines, held = _LINE_END.split(whole) if "\r" in whole else whole.split("\n")
            held += tail
            yield from lines
        elif len(held) > MAX_VALUE_LENGTH:
            raise RefusalError("json_too_large", limit=MAX_VALUE_LENGTH)
    yield held


def _has_a_record_per_line(head: str, suffixes: set[str]) -> bool:
    def is_record(line: str) -> bool:
        try:
            return line.startswith(("{", "[")) and bool(Decoder().decode(line))
        except (ValueError, RecursionError):
            return False

    lines = [line for line in _LINE_END.split(head) if line.strip()][:20]
    records = [line for line in lines if is_record(line.rstrip())]
    is_named_so = bool(suffixes & {".jsonl", ".ndjson"})
    # One array, with a comment or a fence around it, is a document.
    if len(records) < 2 and not any(line.startswith("{") for line in records):
        return False
    if records[0] == lines[0]:
        return len(lines) > 1 or is_named_so
    opens_document = any(re.search(r"^\s*\{\s*$|^\s*\[|[\[,]\s*$", line) for line in lines[:2])
    return not opens_document and (len(records) > 1 or is_named_so)


class _Gathering:
    """One walk through the text."""

    def __init__(self, source: Source, text: Text, attempt: Pass) -> None:
        self._source = source
        self._text = text
        self._attempt = attempt
        self._decoder = Decoder()
        self._length_read = 0
        self.facts = Report()

    def table(self, unflattened: set[KeyPath]) -> TypedTable:
        cells = Gathered(self._source.scratch)
        flattener = json_shapes.Flattener(unflattened)
        if _has_a_record_per_line(self._text.head, self._source.suffixes):
            records, finish = Records(self._line_records()), self._finish_lines
        else:
            records, finish = self._document_records()
        names, rows, notices = json_shapes.named_rows(records)
        self.facts.notices += notices
        cells.add({(position,): () for position in range(len(names))}, 0)
        for batch in self._batches(rows):
            cells.add(flattener.columns(batch), len(batch))
        finish()
        table, notices = cells.table(self._names(cells, names))
        self.facts.notices += notices
        self.facts.notices += columns_notice("keys_repeated", list(self._decoder.repeated_keys))
        return table

    def _chunks(self) -> Iterator[str]:
        for chunk in self._text.chunks(_CHUNK_BYTES):
            self._length_read += len(chunk)
            self._attempt.progress(_GATHERING_SHARE * self._text.fraction)
            yield chunk

    def _batches(self, rows: Iterator[Any]) -> Iterator[list[Any]]:
        batch: list[Any] = []
        start = self._length_read
        limit = self._attempt.limit_bytes
        for row in rows:
            length = self._length_read - start
            if batch and (len(batch) >= _BATCH_ROWS or length > (limit or _BATCH_LENGTH)):
                yield batch
                if limit:
                    self.facts.partial = True
                    return
                self._source.scratch.stop_if_cancelled()
                batch, start = [], self._length_read
            batch.append(row)
        yield batch

    @staticmethod
    def _names(cells: Gathered, declared: list[str]) -> dict[KeyPath, str]:
        parents = {path[:length] for path in cells.keys for length in range(1, len(path))}

        def name(path: KeyPath) -> str:
            if path and isinstance(path[0], int):
                return declared[path[0]] if path[0] < len(declared) else f"column_{path[0] + 1}"
            return dotted(path) if path else "value"

        # Members of one object stay side by side, even those that appear late.
        rank = {path: position for position, path in enumerate(cells.keys)}
        paths = sorted(rank, key=lambda path: [rank[path[: n + 1]] for n in range(len(path))])
        return {path: name(path) for path in paths if path not in parents or cells.has_values(path)}

    def _line_records(self) -> Iterator[Any]:
        decode = self._decoder.raw_decode
        faulty: tuple[int, str] | None = None
        for number, whole in enumerate(_lines(self._chunks()), 1):
            if not (line := whole.strip(" \t\r\x1e\x1a\ufeff")):
                continue
            if faulty:
                self._set_aside(*faulty, "malformed")
            faulty = None
            try:
                record, end = decode(line)
                if type(record) in (dict, list) and line[end:] in ("", ","):
                    yield record
                    continue
            except (ValueError, RecursionError):
                pass
            faulty = number, line
        if faulty:
            is_cut = faulty[1].startswith(("{", "[")) and not whole.endswith("\r") and bool(whole)
            self._set_aside(*faulty, "cut_off" if is_cut else "malformed")

    def _set_aside(self, number: int, line: str, reason: str) -> None:
        skipped = self.facts.skipped
        self.facts.skipped_count += 1
        if skipped and (skipped[-1]["last"], skipped[-1]["reason"]) == (number - 1, reason):
            skipped[-1]["last"] = number
        elif len(skipped) < MAX_SKIPPED_RANGES:
            text = line[:_SKIPPED_TEXT_LENGTH]
            skipped.append({"first": number, "last": number, "reason": reason, "text": text})

    def _finish_lines(self) -> None:
        if "sheet" in self._attempt.options:
            named_part(self._attempt.options["sheet"], [])
        if self.facts.skipped:
            line, count = self.facts.skipped[0]["first"], self.facts.skipped_count
            self.facts.notices.append(notice("json_lines_set_aside", line=line, count=count))

    def _document_records(self) -> tuple[Records, Callable[[], None]]:
        scanner = Scanner(self._chunks(), self._decoder)
        wanted = self._attempt.options.get("sheet")
        if scanner.peek() == "[" and wanted is None:
            return Records(self._in_sequence(scanner.elements(), scanner, "[")), lambda: None
        holder: dict[str, Any] = {}
        filling = scanner.fill(holder, "root")

        def arrays() -> dict[str, KeyPath]:
            return {dotted(path): path for path, _ in json_shapes.record_arrays(holder["root"])}

        for _ in filling:
            if wanted is None or wanted in arrays():
                break
        else:
            if scanner.peek() == "{" and wanted is None:
                return Records(self._in_sequence([holder["root"]], scanner, "{")), lambda: None
        if wanted is None:
            records = json_shapes.find_records(holder["root"])
        else:
            path = arrays()[named_part(wanted, list(arrays()))]
            records = json_shapes.array_records(holder["root"], path)

        def finish() -> None:
            if not self.facts.partial:
                scanner.finish(filling)
            if name := dotted(records.taken[0]):
                self._describe_choice(holder["root"], records, name, list(arrays()))

        return records, finish

    def _describe_choice(self, root: Any, records: Records, name: str, arrays: list[str]) -> None:
        if name in arrays and len(arrays) > 1:
            self.facts.parts = [{"name": each} for each in arrays[:MAX_SKIPPED_RANGES]]
            self.facts.used["sheet"] = name
        if "sheet" not in self._attempt.options:
            others = list(json_shapes.left_out(root, records.taken))
            self.facts.notices += columns_notice("json_members_left_out", others, name=name)

    @staticmethod
    def _in_sequence(first: Iterable[Any], scanner: Scanner, opening: str) -> Iterator[Any]:
        """Programs such as jq write one value after another."""
        yield from first
        while scanner.peek() == opening:
            yield from scanner.elements() if opening == "[" else [scanner.value()]
        if scanner.peek():
            raise scanner.fault()


class JsonReader:
    format = "json"
    option_keys = VALUE_OPTIONS | {"encoding", "sheet"}

    def __init__(self, source: Source, text: Text) -> None:
        self._source = source
        self._text = text
        self._unflattened: set[KeyPath] = set()
        self._gathered: tuple[TypedTable, Report] | None = None

    def read(self, attempt: Pass) -> Report:
        if self._gathered and self._gathered[1].partial and not attempt.limit_bytes:
            self._gathered = None
        while self._gathered is None:
            gathering = _Gathering(self._source, self._text, attempt)
            try:
                self._gathered = gathering.table(self._unflattened), gathering.facts
            except json_shapes.WideObjectError as wide:
                self._unflattened.add(wide.path)
            except RefusalError as refusal:
                if not self._text.reconsider(refusal):
                    raise
        table, facts = self._gathered
        decoding = Report(notices=self._text.notices(), used={"encoding": self._text.encoding})
        return read_typed(table, scaled(attempt, _GATHERING_SHARE, 1)).after(facts).after(decoding)
