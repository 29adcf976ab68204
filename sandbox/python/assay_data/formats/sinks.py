"""Where the batches of a pass go: into the stored Arrow file, or only into a preview."""

import os
from collections.abc import Callable
from typing import Any

import pyarrow as pa

from assay_data.formats.sources import keep_reserve
from assay_data.reader import RefusalError
from assay_data.values import json_values

MAX_SHOWN_CELLS = 2_000_000
SHOWN_TEXT_LENGTH = 65_536


def json_rows(batch: Any, text_length: int) -> list[Any]:
    return list(zip(*(json_values(column, text_length) for column in batch.columns), strict=True))


class Sample:
    """Keeps a table's first rows, its last row and its statistics."""

    def __init__(self, wanted_rows: int = 0) -> None:
        self.schema: Any = None
        self.rows: list[Any] = []
        self.row_count = 0
        self._wanted_rows = wanted_rows
        self._last: Any = None
        self._statistics: list[Any] = []

    def begin(self, schema: Any, *, described: bool = False) -> None:
        self.schema, self.rows, self.row_count, self._last = schema, [], 0, None
        if not described:
            from assay_data.formats.statistics import Statistics

            self._statistics = [Statistics(field) for field in schema]
        else:
            self._statistics = []

    def write(self, batch: Any) -> None:
        if not batch.num_rows:
            return
        if shown := min(self._wanted_rows - len(self.rows), batch.num_rows):
            if (len(self.rows) + shown) * batch.num_columns > MAX_SHOWN_CELLS:
                raise RefusalError("too_many_cells", limit=MAX_SHOWN_CELLS)
            self.rows += json_rows(batch.slice(0, shown), SHOWN_TEXT_LENGTH)
        self.row_count += batch.num_rows
        self._last = batch
        for index, statistics in enumerate(self._statistics):
            statistics.add(batch.column(index))

    def last_row(self) -> Any:
        if self._last is None:
            return []
        return json_rows(self._last.slice(self._last.num_rows - 1), SHOWN_TEXT_LENGTH)[0]

    def columns(self) -> list[dict[str, Any]]:
        return [statistics.describe() for statistics in self._statistics]


class StoredTable(Sample):
    """Each pass writes the target anew."""

    def __init__(self, target: int, wanted_rows: int, on_first: Callable[[Any], None]) -> None:
        super().__init__(wanted_rows)
        self._target = target
        self._on_first = on_first
        self._file: Any = None
        self._writer: Any = None

    def begin(self, schema: Any, *, described: bool = False) -> None:
        super().begin(schema, described=described)
        self.abandon()
        # Truncating even an empty file makes ext4 flush it when it is closed.
        if os.fstat(self._target).st_size:
            os.ftruncate(self._target, 0)
        os.lseek(self._target, 0, os.SEEK_SET)
        self._file = pa.OSFile(os.dup(self._target), "wb")
        self._writer = pa.ipc.new_file(self._file, schema)

    def write(self, batch: Any) -> None:
        if not batch.num_rows:
            return
        if not self.row_count:
            self._on_first(batch)
        super().write(batch)
        keep_reserve(self._target, 0)
        self._writer.write_batch(batch)

    def finish(self) -> None:
        self._writer.close()

    def abandon(self) -> None:
        if self._file is not None:
            self._file.close()
        self._file = self._writer = None
