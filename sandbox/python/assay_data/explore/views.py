"""A view's rows are worked out once, as row numbers in a file. Any page is then a take."""

import json
import mmap
import tempfile
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from assay_data.explore import engine
from assay_data.explore.clauses import Clauses
from assay_data.jobs import Job
from assay_data.page_job import requested_columns, requested_rows, send_page
from assay_data.pages import StoredTable, check_size, open_table
from assay_wire import Message

HEAD_ROWS = 256
_KEPT_ORDERS = 6
_TAKE_BYTES = 32 * 2**20


@dataclass(frozen=True)
class _Order:
    rows: Any
    complete: bool


class _Orders:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._orders: OrderedDict[Any, _Order] = OrderedDict()

    def find(self, key: Any) -> _Order | None:
        with self._lock:
            if key in self._orders:
                self._orders.move_to_end(key)
            return self._orders.get(key)

    def keep(self, key: Any, found: _Order) -> _Order:
        with self._lock:
            self._orders[key] = found
            if len(self._orders) > _KEPT_ORDERS:
                self._orders.popitem(last=False)
        return found


_orders = _Orders()


class View:
    """The table and the view that a job names."""

    def __init__(
        self, job: Job, view: Message | None = None, descriptor: int | None = None
    ) -> None:
        self._job = job
        self._view = job.request["view"] if view is None else view
        self.table: StoredTable = open_table(
            job.descriptors[0] if descriptor is None else descriptor
        )
        self.is_plain = not any(self._view.values())
        self._key = (self.table.identity, json.dumps(self._view, sort_keys=True))

    def _query(self) -> tuple[list[int], str]:
        names = [f"c{column}" for column in range(self.table.width)]
        clauses = Clauses(self._view, self.table.schema, names)
        lines = ["SELECT n FROM t", *clauses.conditions()]
        # Ties keep the table's order, so that the first rows are the start of the whole order.
        if clauses.keys or clauses.qualify:
            lines.append("ORDER BY " + ", ".join([*clauses.keys, "n"]))
        return clauses.columns, " ".join(lines)

    def first_rows(self) -> _Order:
        if known := _orders.find(self._key):
            return known
        columns, sql = self._query()
        found = engine.fetch(self._job, self.table, columns, f"{sql} LIMIT {HEAD_ROWS}")
        complete = found.num_rows < HEAD_ROWS
        return _orders.keep(self._key, _Order(found.column(0).to_numpy(), complete))

    def rows(self, needed: int | None = None) -> Any:
        """The row numbers in the view's order: all of them, or at least as many as needed."""
        known = _orders.find(self._key)
        if known and (known.complete or (needed is not None and needed <= len(known.rows))):
            return known.rows
        # In a file without a name, because mapped pages do not count against the memory limit.
        with tempfile.TemporaryFile(dir=".") as file:
            for numbers in engine.stream(self._job, self.table, *self._query()):
                file.write(numbers)
            file.flush()
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.tell() else b""
        return _orders.keep(self._key, _Order(np.frombuffer(data, np.uint32), True)).rows

    def count(self) -> int:
        return self.table.row_count if self.is_plain else len(self.rows())

    def batches(self, rows: range, columns: Sequence[int]) -> Iterator[Any]:
        """These of the view's rows, in pieces of a bounded size."""
        if self.is_plain:
            yield from self.table.batches(rows, columns)
            return
        numbers = self.rows(rows.stop)[rows.start : rows.stop]
        step = max(HEAD_ROWS, min(2**20, _TAKE_BYTES * self.table.row_count // self.table.size))
        for start in range(0, len(numbers), step):
            self._job.stop_if_cancelled()
            yield self.table.take(numbers[start : start + step], columns)


def head(job: Job) -> Message:
    """Brings the page that is asked for along, which saves the grid a round trip."""
    found = View(job).first_rows()
    answer = page(job) if "columns" in job.request else {}
    return answer | {"type": "ordered", "count": len(found.rows), "complete": found.complete}


def order(job: Job) -> Message:
    return {"type": "ordered", "count": View(job).count(), "complete": True}


def page(job: Job) -> Message:
    view = View(job)
    rows = requested_rows(job.request, view.table.row_count)
    columns = requested_columns(job.request, view.table)
    check_size(len(rows), len(columns))
    return send_page(job, list(view.batches(rows, columns)))
