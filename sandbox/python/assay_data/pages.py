"""Rows from a stored table: a run of them, or any that are asked for by number."""

import bisect
import itertools
import mmap
import os
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from assay_data.reader import RefusalError
from assay_data.values import json_values

MAX_CELLS = 2_000_000
# An opened batch costs some hundred bytes for each column, however few of them are read.
_CACHED_ARRAYS = 200_000
_OPEN_TABLES = 4
_OPEN_SECONDS = 20

Identity = tuple[int, ...]


def _identity(descriptor: int) -> Identity:
    status = os.fstat(descriptor)
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns


class StoredTable:
    """A mapped Arrow file. Any thread may read it, also after the descriptor is closed."""

    def __init__(self, descriptor: int) -> None:
        self.identity = _identity(descriptor)
        self._lock = threading.Lock()
        self._batches: dict[int, Any] = {}
        try:
            mapped = mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ)
            self._file = pa.ipc.open_file(pa.py_buffer(mapped))
            self.schema = self._file.schema
            self.width = len(self.schema)
            counts = (self._batch(i).num_rows for i in range(self._file.num_record_batches))
            self._starts = [0, *itertools.accumulate(counts)]
        except (ValueError, pa.ArrowException) as error:
            raise RefusalError("damaged_table") from error
        self.row_count = self._starts[-1]
        self.size = len(mapped)

    def _batch(self, index: int) -> Any:
        with self._lock:
            if (batch := self._batches.get(index)) is None:
                batch = self._file.get_batch(index)
                # Scans come round in order, so keeping the first batches beats keeping the latest.
                if len(self._batches) * self.width < _CACHED_ARRAYS:
                    self._batches[index] = batch
            return batch

    def batches(self, rows: range, columns: Sequence[int]) -> Iterator[Any]:
        """No cell is copied."""
        row, stop = rows.start, min(rows.stop, self.row_count)
        while row < stop:
            index = bisect.bisect_right(self._starts, row) - 1
            yield self._batch(index).select(columns).slice(row - self._starts[index], stop - row)
            row = self._starts[index + 1]

    def take(self, rows: Any, columns: Sequence[int]) -> Any:
        """One batch of the rows with these numbers, of which there must be some, in their order."""
        # Batch by batch: Arrow's own take would first join all of a text column's chunks.
        ranks = np.argsort(rows)
        ascending = rows[ranks].astype(np.int64)
        cuts = np.searchsorted(ascending, self._starts)
        parts = [
            self._batch(index)
            .select(columns)
            .take(ascending[cuts[index] : cuts[index + 1]] - self._starts[index])
            for index in np.flatnonzero(np.diff(cuts)).tolist()
        ]
        places = np.empty_like(ranks)
        places[ranks] = np.arange(len(ranks))
        return pa.concat_batches(parts).take(places)


class _OpenTables:
    """Closes a table soon after its last use, since a mapping keeps a removed file's space."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._tables: OrderedDict[Identity, StoredTable] = OrderedDict()
        self._used: set[Identity] = set()
        self._sweeping = False

    def open(self, descriptor: int) -> StoredTable:
        identity = _identity(descriptor)
        with self._lock:
            table = self._tables.pop(identity, None) or StoredTable(descriptor)
            self._tables[identity] = table
            self._used.add(identity)
            if len(self._tables) > _OPEN_TABLES:
                self._tables.popitem(last=False)
            if not self._sweeping:
                self._sweep_later()
        return table

    def _sweep_later(self) -> None:
        self._sweeping = True
        timer = threading.Timer(_OPEN_SECONDS, self._sweep)
        timer.daemon = True
        timer.start()

    def _sweep(self) -> None:
        with self._lock:
            for identity in self._tables.keys() - self._used:
                del self._tables[identity]
            self._used.clear()
            self._sweeping = False
            if self._tables:
                self._sweep_later()


open_table = _OpenTables().open


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise RefusalError("too_many_cells", limit=MAX_CELLS)


def json_rows(batches: Iterable[Any], text_length: int) -> list[Any]:
    rows: list[Any] = []
    for batch in batches:
        rows += zip(*(json_values(column, text_length) for column in batch.columns), strict=True)
    return rows
