"""Parquet, and Arrow as a file, a stream or Feather."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.formats import stored_types
from assay_data.formats.names import unique_names
from assay_data.formats.packed import unpacked_limit
from assay_data.formats.sources import Source, blaming
from assay_data.formats.text import VALUE_OPTIONS
from assay_data.formats.typed import TypedTable, read_typed
from assay_data.reader import Notice, Pass, RefusalError, Report, columns_notice

_BATCH_ROWS = 65_536
_BATCH_CELLS = 2_000_000
_BATCH_BYTES = 32 << 20
_PREVIEW_ROWS = 1_000
_NANOSECOND_RANGE_US = 2**63 // 1_000
# Columns of few values shrink far more than text does.
_EXTRA_RATIO = 10


def _batch_rows(columns: int) -> int:
    return min(_BATCH_ROWS, _BATCH_CELLS // max(columns, 1))


def _int96_unit(file: Any) -> str:
    """Old Spark timestamps have nanoseconds, but would wrap around at dates such as 9999-12-31."""
    from pyarrow.parquet import ParquetFile

    coarse = ParquetFile(file, coerce_int96_timestamp_unit="us")
    columns = map(coarse.schema.column, range(len(coarse.schema)))
    names = [c.path for c in columns if c.physical_type == "INT96" and c.path == c.name]
    for batch in coarse.iter_batches(columns=names) if names else ():
        for column in batch.columns:
            if (pc.max(pc.abs(column.cast(pa.int64()))).as_py() or 0) >= _NANOSECOND_RANGE_US:
                return "us"
    return "ns" if names else "us"


def _open_parquet(file: Any) -> tuple[Any, Iterator[Any], int]:
    from pyarrow.parquet import ParquetFile

    unit = _int96_unit(file)
    table = ParquetFile(
        file,
        coerce_int96_timestamp_unit=unit,
        buffer_size=1 << 16,
        pre_buffer=False,
        page_checksum_verification=True,
    )
    facts = table.metadata
    size = sum(facts.row_group(i).total_byte_size for i in range(facts.num_row_groups))
    rows = min(_batch_rows(facts.num_columns), _BATCH_BYTES * facts.num_rows // (size or 1) + 1)
    return table.schema_arrow, table.iter_batches(rows), facts.num_rows


def _open_arrow(file: Any, head: bytes) -> tuple[Any, Iterator[Any], int]:
    if head.startswith(b"FEA1"):
        from pyarrow.feather import read_table

        table = read_table(file)
        return table.schema, iter(table.to_batches()), table.num_rows
    if head.startswith(b"ARROW1"):
        batches = pa.ipc.open_file(file)
        return batches.schema, map(batches.get_batch, range(batches.num_record_batches)), 0
    stream = pa.ipc.open_stream(file)
    return stream.schema, iter(stream), 0


class _WidenedError(Exception):
    """A late value did not fit its column's type."""


class ColumnarReader:
    option_keys = VALUE_OPTIONS

    def __init__(self, source: Source, kind: str) -> None:
        self.format = kind
        self._source = source
        self._widened: set[int] = set()
        self._with_nan: set[int] = set()
        self._partial = False
        self._fraction = 0.0

    def read(self, attempt: Pass) -> Report:
        with self._source.seekable() as file, blaming(self.format.title()):
            original, _, row_count = self._open(file)
            empty = [stored_types.unwrapped(pa.nulls(0, f.type), f.metadata) for f in original]
            kinds = [self._stored(array, i).type for i, array in enumerate(empty)]
            names, notices = unique_names(original.names)
        schema = pa.schema(zip(names, kinds, strict=True))
        limit = _PREVIEW_ROWS if attempt.limit_bytes else None
        table = TypedTable(schema, lambda: self._batches(schema, limit), row_count)
        if not row_count:
            progress = attempt.progress
            attempt = replace(attempt, progress=lambda _: progress(self._fraction))
        try:
            report = read_typed(table, attempt)
        except _WidenedError:
            return Report(settled=False, known=attempt.known)
        report.notices[:0] = [*notices, *self._notices(names, [array.type for array in empty])]
        report.partial = self._partial
        return report

    def _open(self, file: Any) -> tuple[Any, Iterator[Any], int]:
        if self.format == "parquet":
            return _open_parquet(file)
        return _open_arrow(file, self._source.head)

    def _batches(self, schema: Any, limit: int | None) -> Iterator[Any]:
        size = 0
        max_size = unpacked_limit(self._source) * _EXTRA_RATIO
        for part in self._parts():
            size += part.nbytes
            if size > max_size:
                raise RefusalError("unpacks_too_large", limit=max_size)
            if limit is not None:
                self._partial = part.num_rows > limit
                part, limit = part[:limit], limit - part.num_rows
            arrays = [
                self._stored(stored_types.unwrapped(array, field.metadata), index)
                for index, (field, array) in enumerate(zip(part.schema, part.columns, strict=True))
            ]
            yield pa.record_batch(arrays, schema=schema)
            if self._partial:
                return

    def _parts(self) -> Iterator[Any]:
        with self._source.seekable() as file, blaming(self.format.title()):
            size = file.seek(0, os.SEEK_END)
            file.seek(0)
            for batch in self._open(file)[1]:
                # Offsets in a damaged file could point anywhere.
                batch.validate(full=True)
                self._fraction = file.tell() / size
                step = _batch_rows(batch.num_columns)
                for start in range(0, batch.num_rows, step):
                    yield batch.slice(start, step)

    def _stored(self, array: Any, index: int) -> Any:
        try:
            array = stored_types.stored(array, index in self._widened)
        except pa.ArrowInvalid as error:
            if index in self._widened:
                raise
            self._widened.add(index)
            raise _WidenedError from error
        cleaned = stored_types.without_nan(array)
        if cleaned is not array:
            self._with_nan.add(index)
        return cleaned

    def _notices(self, names: list[str], kinds: list[Any]) -> list[Notice]:
        zoned = [
            name
            for name, kind in zip(names, kinds, strict=True)
            if pa.types.is_timestamp(kind) and kind.tz and not stored_types.is_utc(kind.tz)
        ]
        hexadecimal = [names[i] for i in sorted(self._widened) if stored_types.is_binary(kinds[i])]
        return [
            *columns_notice("converted_to_utc", zoned),
            *columns_notice("nan_is_missing", [names[i] for i in sorted(self._with_nan)]),
            *columns_notice("bytes_as_hex", hexadecimal),
        ]
