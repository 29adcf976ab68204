"""Like files read as one table, with a column that names each row's file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import pyarrow as pa

from assay_data.formats.sources import Source
from assay_data.formats.union import Union
from assay_data.reader import (
    MAX_SKIPPED_RANGES,
    Notice,
    Options,
    Pass,
    Reader,
    RefusalError,
    Report,
    Sink,
    columns_notice,
    notice,
    read_settled,
    scaled,
)

_SURVEY_BYTES = 1 << 16
_MAX_NOTICES = 40


@contextmanager
def naming(file: str) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        inner = refusal.details.get("file")
        refusal.details["file"] = f"{file}/{inner}" if inner else file
        raise


@dataclass(eq=False)
class File:
    source: Source
    reader: Reader
    names: list[str] = field(default_factory=list)

    @property
    def keys(self) -> set[str]:
        return {name.casefold() for name in self.names}

    def survey(self, options: Options) -> None:
        """Learns the columns from the start of the file."""
        untyped = {key: value for key, value in options.items() if not key.startswith("type.")}
        stop = self.source.scratch.stop_if_cancelled
        read_settled(self.reader, Pass(self, untyped, lambda _: stop(), None, _SURVEY_BYTES))

    def begin(self, schema: Any, *, described: bool = False) -> None:
        self.names = schema.names

    def write(self, batch: Any) -> None:
        pass


class _Joiner:
    """Passes on the batches of file after file, for as long as they fit one schema."""

    def __init__(self, union: Union, sink: Sink | None) -> None:
        self._union = union
        self._sink = sink
        self._schema = union.schema()
        self._conflicts = set(union.conflicts)
        self._file: File | None = None
        if sink:
            sink.begin(self._schema)

    @property
    def is_sound(self) -> bool:
        return self._union.conflicts == self._conflicts and self._union.schema() == self._schema

    def turn_to(self, file: File) -> None:
        self._file = file

    def stop_writing(self) -> None:
        self._sink = None

    def begin(self, schema: Any, *, described: bool = False) -> None:
        self._union.add_schema(schema)
        if self._file:
            self._file.names = schema.names

    def write(self, batch: Any) -> None:
        self._union.add_values(batch)
        if self._sink and self._file and batch.num_rows and self.is_sound:
            whole = self._union.conformed(batch, self._schema, self._file.source.name)
            if whole is not None:
                self._sink.write(whole)


class CombinedReader:
    def __init__(self, files: list[File]) -> None:
        self.format = files[0].reader.format
        self.option_keys = frozenset().union(*(file.reader.option_keys for file in files))
        self._files = files
        self._union = Union()
        self._is_planned = False

    def read(self, attempt: Pass) -> Report:
        if not self._is_planned:
            return self._plan(attempt)
        limit = attempt.limit_bytes and _SURVEY_BYTES
        joiner = _Joiner(self._union, attempt.sink)
        known, reports, self._is_planned = self._read_all(
            replace(attempt, limit_bytes=limit), joiner
        )
        if not (self._is_planned and joiner.is_sound):
            return Report(settled=False, known=known)
        for key in attempt.options:
            if key.startswith("type.") and key[5:].casefold() not in self._union.names:
                raise RefusalError("unknown_column", column=key[5:])
        return self._summary(reports, known)

    def _plan(self, attempt: Pass) -> Report:
        """The starts of all files nearly always give the final types, which saves a pass."""
        self._union = Union()
        glance = replace(attempt, limit_bytes=_SURVEY_BYTES, progress=lambda _: attempt.progress(0))
        known, _, self._is_planned = self._read_all(glance, _Joiner(self._union, None))
        return Report(settled=False, known=known)

    def _read_all(self, attempt: Pass, joiner: _Joiner) -> tuple[Any, list[Report], bool]:
        """Also tells whether each file was read with all that the later ones showed."""
        total = sum(file.source.size for file in self._files)
        known, agreed, done = attempt.known, True, 0
        reports: list[Report] = []
        for file in self._files:
            joiner.turn_to(file)
            share = scaled(attempt, done / total, (done + file.source.size) / total)
            options = self._options(file, attempt.options)
            with naming(file.source.name):
                report = file.reader.read(replace(share, sink=joiner, options=options, known=known))
            if not report.settled or (reports and report.known != known):
                agreed = False
                joiner.stop_writing()
            known, done = report.known, done + file.source.size
            reports.append(report)
        return known, reports, agreed

    def _options(self, file: File, options: Options) -> Options:
        kinds = dict.fromkeys(self._union.conflicts, "text")
        kinds |= {k[5:].casefold(): v for k, v in options.items() if k.startswith("type.")}
        chosen = {f"type.{n}": kinds[n.casefold()] for n in file.names if n.casefold() in kinds}
        return chosen | {k: v for k, v in options.items() if k in file.reader.option_keys}

    def _summary(self, reports: list[Report], known: Any) -> Report:
        named = list(zip((file.source.name for file in self._files), reports, strict=True))
        skipped = [{**each, "file": name} for name, report in named for each in report.skipped]
        conflicts = [
            name for key, name in self._union.names.items() if key in self._union.conflicts
        ]
        notices = [
            *self._borrowed_comma(reports),
            *self._differences(),
            *columns_notice("types_differ", conflicts),
            *_merged_notices(named),
        ]
        if len(notices) > _MAX_NOTICES:
            notices[_MAX_NOTICES:] = [notice("more_notices", count=len(notices) - _MAX_NOTICES)]
        return Report(
            known=known,
            notices=notices,
            skipped=skipped[:MAX_SKIPPED_RANGES],
            skipped_count=sum(report.skipped_count for report in reports),
            used={k: v for report in reversed(reports) for k, v in report.used.items()},
            partial=any(report.partial for report in reports),
            head=reports[0].head,
        )

    def _borrowed_comma(self, reports: list[Report]) -> list[Notice]:
        """One file's decimal comma holds for all, which is a guess if they are written unalike."""
        separators = {each.used.get("separator") for each in reports} - {None}
        if len(separators) < 2 or all(each.used.get("decimal") != "comma" for each in reports):
            return []
        names = [each.name for each in self._union.schema() if pa.types.is_floating(each.type)]
        return columns_notice("decimal_mark_guessed", names, mark="comma")

    def _differences(self) -> list[Notice]:
        keys = [(file.source.name, file.keys) for file in self._files]
        lacking: dict[tuple[str, ...], list[str]] = {}
        for key, name in self._union.names.items():
            lacking.setdefault(tuple(file for file, has in keys if key not in has), []).append(name)
        lacking.pop((), None)
        return [
            each
            for files, names in lacking.items()
            for each in columns_notice("columns_differ", names, names=files[:5], files=len(files))
        ]


def _merged_notices(named: list[tuple[str, Report]]) -> list[Notice]:
    """What several files share is said once. What only some have names them."""
    files: dict[str, list[str]] = {}
    for name, report in named:
        for each in report.notices:
            files.setdefault(json.dumps(each), []).append(name)
    notices = []
    for text, names in files.items():
        notices.append(json.loads(text))
        if len(names) < len(named):
            notices[-1]["args"] |= {"file": names[0], "more_files": len(names) - 1}
    return notices
