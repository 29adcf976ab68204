"""DuckDB over a stored table, within a share of the service's memory."""

import contextlib
import functools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from assay_data.jobs import Job
from assay_data.pages import StoredTable

_MEMORY_MB = 700
# Each thread needs buffers of its own within that memory.
_MOST_THREADS = 8
# A thread takes one batch at a time, and a cancel is noticed between two.
_SCAN_ROWS = 131_072


@functools.cache
def _database() -> duckdb.DuckDBPyConnection:
    database = duckdb.connect(
        config={
            "memory_limit": f"{_MEMORY_MB}MB",
            "threads": min(os.cpu_count() or 1, _MOST_THREADS),
            "temp_directory": str(Path("explore").absolute()),
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "python_enable_replacements": False,
            "allocator_background_threads": True,
        }
    )
    database.execute("SET GLOBAL TimeZone = 'UTC'")
    return database


def names_for(schema: Any) -> list[str]:
    """What SQL in the kernel calls each column: DuckDB renames those that differ only by case."""
    with _database().cursor() as connection:
        return list(connection.from_arrow(schema.empty_table()).columns)


class _Scan:
    """Some columns, named by position so that no name of the user's is in the SQL, and `n`."""

    def __init__(self, job: Job, table: StoredTable, columns: Sequence[int]) -> None:
        self._job, self._table, self._columns = job, table, columns
        kinds = (table.schema.field(column).type for column in columns)
        # Stored zones are all UTC, and DuckDB keeps nanoseconds only where there is no zone.
        plain = (pa.timestamp(k.unit) if pa.types.is_timestamp(k) else k for k in kinds)
        fields = [(f"c{column}", kind) for column, kind in zip(columns, plain, strict=True)]
        self._schema = pa.schema([*fields, ("n", pa.uint32())])

    def _batches(self) -> Iterator[Any]:
        row = 0
        for whole in self._table.batches(range(self._table.row_count), self._columns):
            for start in range(0, whole.num_rows, _SCAN_ROWS):
                self._job.stop_if_cancelled()
                batch = whole.slice(start, _SCAN_ROWS)
                numbers = np.arange(row, row + batch.num_rows, dtype=np.uint32)
                yield pa.record_batch([*batch.columns, numbers], schema=self._schema)
                row += batch.num_rows

    def __arrow_c_schema__(self) -> Any:
        return self._schema.__arrow_c_schema__()

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any:
        return pa.RecordBatchReader.from_batches(self._schema, self._batches()).__arrow_c_stream__()


@contextlib.contextmanager
def cursor(job: Job, table: StoredTable, columns: Sequence[int]) -> Iterator[Any]:
    """A connection whose table `t` has c0, c1... and the row's number `n`."""
    with _database().cursor() as connection:
        job.on_cancel(connection.interrupt)
        connection.register("t", _Scan(job, table, columns))
        yield connection


@contextlib.contextmanager
def query(job: Job, table: StoredTable, columns: Sequence[int], sql: str) -> Iterator[Any]:
    with cursor(job, table, columns) as connection:
        yield connection.sql(sql)


def fetch(job: Job, table: StoredTable, columns: Sequence[int], sql: str) -> Any:
    with query(job, table, columns, sql) as relation:
        return relation.to_arrow_table()


def stream(job: Job, table: StoredTable, columns: Sequence[int], sql: str) -> Iterator[Any]:
    """The one column of a result that may not fit in memory, as NumPy arrays."""
    with query(job, table, columns, sql) as relation, relation.to_arrow_reader(2**18) as reader:
        for batch in reader:
            job.stop_if_cancelled()
            yield batch.column(0).to_numpy()
