"""Tables that come with their own columns and types: Parquet, Arrow, JSON and SQLite.

Columns that may be dates or numbers written as text, and those whose type the user chose, are
lent to the native reader. So there is one set of rules for reading a value, whatever the format.
"""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.formats.sources import Feed
from assay_data.formats.stored_types import as_text
from assay_data.formats.text import VALUE_OPTIONS, read_natively
from assay_data.reader import Notice, Options, Pass, RefusalError, Report, columns_notice, notice

# With a number first in every row, none is taken for a blank line, a comment or a total.
_ANCHOR = "assay_row_anchor"
_PLAIN_LAYOUT = {"skip": "0", "header": "1", "footer": "0"}
_PLAIN_DIALECT = {"separator": "comma", "quote": "double", "escape": "double"}


@dataclass
class TypedTable:
    schema: Any
    batches: Callable[[], Iterator[Any]]  # From the start. Text in them is cast to the schema.
    row_count: int  # 0 if it is not known.
    loose: set[str] = field(default_factory=set)  # Text that may turn out to have a type.
    quoted: set[str] = field(default_factory=set)  # Of those, the ones that hold only strings.


def _is_number(kind: Any) -> bool:
    return bool(
        pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind)
    )


def _chosen_types(table: TypedTable, options: Options) -> dict[str, str]:
    chosen = {key[5:]: value for key, value in options.items() if key.startswith("type.")}
    if unknown := chosen.keys() - set(table.schema.names):
        raise RefusalError("unknown_column", column=min(unknown))
    if options.get("types", "auto") not in ("auto", "text"):
        raise RefusalError(
            "bad_option", key="types", value=options["types"], choices=["auto", "text"]
        )
    everything = table.schema.names if options.get("types") == "text" else []
    return dict.fromkeys(everything, "text") | chosen


def _csv_chunks(table: TypedTable, names: list[str], with_commas: bool) -> Iterator[bytes]:
    from pyarrow.csv import WriteOptions, write_csv

    def spelled(batch: Any, name: str) -> Any:
        text = as_text(batch[name])
        is_number = _is_number(table.schema.field(name).type)
        return pc.replace_substring(text, ".", ",") if with_commas and is_number else text

    header = io.StringIO()
    csv.writer(header, lineterminator="\n").writerow([_ANCHOR, *names])
    yield header.getvalue().encode()
    for batch in table.batches():
        columns = [pa.repeat(1, batch.num_rows), *(spelled(batch, name) for name in names)]
        output = pa.BufferOutputStream()
        write_csv(
            pa.record_batch(columns, [_ANCHOR, *names]), output, WriteOptions(include_header=False)
        )
        yield output.getvalue().to_pybytes()


class _Merger:
    """Puts the columns that come back from the native reader beside those that never left."""

    def __init__(self, table: TypedTable, attempt: Pass, chosen: dict[str, str]) -> None:
        self._table = table
        self._attempt = attempt
        self._as_text = {name for name, kind in chosen.items() if kind == "text"}
        markers = attempt.options.get("missing")
        self._markers = pa.array(markers.split("|")) if markers else None
        self._originals = table.batches()
        self._pending: Any = None
        self._schema: Any = None
        self._written = 0
        self.lent: list[str] = []
        self.converted: dict[str, int] = {}  # Where each is in the native reader's batches.

    def begin(self, schema: Any, *, described: bool = False) -> None:
        kinds = dict(zip(self._table.schema.names, self._table.schema.types, strict=True))
        kinds |= dict.fromkeys(self._as_text, pa.string())
        for position, name in enumerate(self.lent, 1):
            kinds[name] = schema.field(position).type
            if not pa.types.is_string(kinds[name]):
                self.converted[name] = position
        self._schema = pa.schema(kinds)
        self._attempt.sink.begin(self._schema)

    def write(self, batch: Any) -> None:
        while batch.num_rows:
            while self._pending is None or not self._pending.num_rows:
                self._pending = next(self._originals)
            count = min(batch.num_rows, self._pending.num_rows)
            self._write(self._pending[:count], batch[:count])
            self._pending, batch = self._pending[count:], batch[count:]

    def write_unchanged(self) -> None:
        self.begin(None)
        for batch in self._originals:
            self._write(batch, None)

    def _write(self, original: Any, converted: Any) -> None:
        columns = [
            converted.column(self.converted[column.name])
            if column.name in self.converted
            else self._kept(array, column.type)
            for column, array in zip(self._schema, original.columns, strict=True)
        ]
        self._attempt.sink.write(pa.record_batch(columns, schema=self._schema))
        self._written += original.num_rows
        self._attempt.progress(self.fraction)

    def _kept(self, array: Any, kind: Any) -> Any:
        if self._markers is not None:
            array = pc.if_else(pc.is_in(as_text(array), self._markers), None, array)
        return as_text(array) if pa.types.is_string(kind) else array.cast(kind)

    @property
    def fraction(self) -> float:
        return self._written / self._table.row_count if self._table.row_count else 0.0

    @property
    def numbers(self) -> set[str]:
        return {name for name in self.converted if _is_number(self._schema.field(name).type)}


def _by_row(args: dict[str, Any]) -> dict[str, Any]:
    """The lines of the text that was lent mean nothing to the user."""
    return {"column": args["column"], "value": args["value"], "row": args["line"] - 1}


def _relevant(notices: list[Notice], converted: set[str]) -> Iterator[Notice]:
    for each in notices:
        kind, args = each["kind"], each["args"]
        if kind == "kept_as_text":
            yield notice("row_kept_as_text", **_by_row(args))
        elif not kind.startswith(("marker_", "dash_")):
            yield each
        # Text is taken from the file as it is, whatever the native reader made of its markers.
        elif columns := [name for name in args["columns"] if name in converted]:
            count = args["count"] - len(args["columns"]) + len(columns)
            yield notice(kind, **args | {"columns": columns, "count": count})


def read_typed(table: TypedTable, attempt: Pass) -> Report:
    if not len(table.schema):
        raise RefusalError("no_table")
    chosen = _chosen_types(table, attempt.options)
    merger = _Merger(table, attempt, chosen)
    with_commas = attempt.options.get("decimal") == "comma"
    # A real 1.234 among strings must not be read in their style.
    loose = table.loose & table.quoted if with_commas else table.loose
    merger.lent = [
        name
        for name in table.schema.names
        if (chosen[name] != "text" if name in chosen else name in loose)
    ]
    used = {"types": "auto", "missing": ""} | {
        key: value for key, value in attempt.options.items() if key in VALUE_OPTIONS
    }
    if not merger.lent:
        merger.write_unchanged()
        return Report(known=attempt.known, used=used)
    options = {k: v for k, v in attempt.options.items() if k in VALUE_OPTIONS - {"types"}}
    options |= {f"type.{name}": chosen[name] for name in merger.lent if name in chosen}
    has_real_numbers = not table.quoted.issuperset(merger.lent)
    if has_real_numbers:
        options.setdefault("decimal", "point")
    lending = replace(
        attempt, sink=merger, options=options | _PLAIN_LAYOUT | _PLAIN_DIALECT, limit_bytes=0
    )
    feed = Feed(_csv_chunks(table, merger.lent, with_commas))
    try:
        report = read_natively(feed, lending, lambda _: merger.fraction, sheet=has_real_numbers)
    except RefusalError as refusal:
        if refusal.code != "value_does_not_fit":
            raise
        raise RefusalError("row_does_not_fit", **_by_row(refusal.details)) from refusal
    if report.skipped_count:
        raise RuntimeError("the native reader set aside a record")
    guessed = merger.numbers & table.quoted - chosen.keys()
    notices = [
        *_relevant(report.notices, set(merger.converted)),
        *columns_notice("numbers_from_text", [name for name in merger.lent if name in guessed]),
    ]
    used |= {k: v for k, v in report.used.items() if k in VALUE_OPTIONS - {"types"}}
    return Report(settled=report.settled, known=report.known, notices=notices, used=used)
