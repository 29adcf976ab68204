"""Blocks of rows from a stored table."""

import bisect
import itertools
import mmap
import os
from typing import Any

import pyarrow as pa

from assay_data.reader import RefusalError
from assay_data.values import json_values

MAX_CELLS = 2_000_000


class Pager:
    """Remembers where the last table's batches start, but keeps no file open."""

    def __init__(self) -> None:
        self._identity: tuple[int, ...] = ()
        self._starts = [0]

    def rows(self, descriptor: int, rows: range, columns: range, text_length: int) -> list[Any]:
        """Both ranges are clipped to the table."""
        try:
            file = self._open(descriptor)
        except (ValueError, pa.ArrowException) as error:
            raise RefusalError("damaged_table") from error
        rows = range(self._starts[-1])[rows.start : rows.stop]
        columns = range(len(file.schema))[columns.start : columns.stop]
        if len(rows) * len(columns) > MAX_CELLS:
            raise RefusalError("too_many_cells", limit=MAX_CELLS)
        found: list[Any] = []
        while columns and len(found) < len(rows):
            row = rows[len(found)]
            index = bisect.bisect_right(self._starts, row) - 1
            batch = file.get_batch(index).slice(row - self._starts[index], rows.stop - row)
            values = (json_values(batch.column(column), text_length) for column in columns)
            found.extend(zip(*values, strict=True))
        return found

    def _open(self, descriptor: int) -> Any:
        file = pa.ipc.open_file(pa.py_buffer(mmap.mmap(descriptor, 0, access=mmap.ACCESS_READ)))
        status = os.fstat(descriptor)
        identity = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns)
        if identity != self._identity:
            counts = (file.get_batch(i).num_rows for i in range(file.num_record_batches))
            self._starts = [0, *itertools.accumulate(counts)]
            self._identity = identity
        return file
