"""The option `rename.COLUMN`, which stores a column under another name."""

from dataclasses import replace
from typing import Any

import pyarrow as pa

from assay_data.reader import Options, Pass, Reader, RefusalError, Report, Sink

_PREFIX = "rename."


def split_renames(options: Options) -> tuple[dict[str, str], dict[str, str]]:
    """The new names by the old, and the other options."""
    renames = {k.removeprefix(_PREFIX): v for k, v in options.items() if k.startswith(_PREFIX)}
    return renames, {k: v for k, v in options.items() if not k.startswith(_PREFIX)}


class _RenamingSink:
    def __init__(self, sink: Sink, renames: dict[str, str]) -> None:
        self._sink = sink
        self._renames = renames
        self._schema: Any = None
        self.original: list[str] = []

    def begin(self, schema: Any, *, described: bool = False) -> None:
        self.original = schema.names
        self._schema = pa.schema(f.with_name(self._renames.get(f.name, f.name)) for f in schema)
        self._sink.begin(self._schema, described=described)

    def write(self, batch: Any) -> None:
        self._sink.write(pa.record_batch(batch.columns, schema=self._schema))


class RenamingReader:
    """Reads as `reader` does, which knows the columns by their names in the file."""

    def __init__(self, reader: Reader, renames: dict[str, str]) -> None:
        self._reader = reader
        self._renames = renames
        self.format = reader.format
        self.option_keys = reader.option_keys

    def read(self, attempt: Pass) -> Report:
        sink = _RenamingSink(attempt.sink, self._renames)
        _, options = split_renames(attempt.options)
        report = self._reader.read(replace(attempt, sink=sink, options=options))
        if report.settled:
            self._check(sink.original)
            for column in report.columns or []:
                column["name"] = self._renames.get(column["name"], column["name"])
        return report

    def _check(self, original: list[str]) -> None:
        if unknown := self._renames.keys() - set(original):
            raise RefusalError("unknown_column", column=min(unknown))
        # SQL tells no two names apart that differ only in case.
        names = [self._renames.get(name, name).lower() for name in original]
        for name in self._renames.values():
            if not name.strip() or names.count(name.lower()) > 1:
                raise RefusalError("bad_new_name", value=name)
