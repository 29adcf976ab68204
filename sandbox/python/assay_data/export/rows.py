"""The rows to export, from a stored table, a view of one or a step's preview."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from assay_data.explore.views import View
from assay_data.jobs import Job
from assay_data.reader import RefusalError
from assay_wire import Message

_BATCH_ROWS = 131_072
_PREVIEW_TYPES = {
    "integer": pa.int64(),
    "decimal": pa.float64(),
    "boolean": pa.bool_(),
    "date": pa.date32(),
    "datetime": pa.timestamp("us"),
}


@dataclass
class Rows:
    schema: Any
    count: int
    batches: Iterable[Any]


def _checked(job: Job, batches: Iterable[Any]) -> Iterator[Any]:
    """A step's table was written by its code, so its offsets may point anywhere."""
    for batch in batches:
        try:
            batch.validate(full=True)
        except pa.ArrowException as error:
            raise RefusalError("damaged_table") from error
        for start in range(0, batch.num_rows, _BATCH_ROWS):
            job.stop_if_cancelled()
            yield batch.slice(start, _BATCH_ROWS)


def stored(
    job: Job, attachment: int, columns: Sequence[int | str] | None, view: Message | None = None
) -> Rows:
    """Columns are positions or names; None is all."""
    rows = View(job, view or {}, job.attachments[attachment][1])
    names, types = rows.table.schema.names, rows.table.schema.types
    wanted = range(len(names)) if columns is None else columns
    places = [names.index(each) if isinstance(each, str) else each for each in wanted]
    # A schema of its own, because the source's metadata could tell of the other columns.
    schema = pa.schema([(names[place], types[place]) for place in places])
    batches = _checked(job, rows.batches(range(rows.count()), places))
    return Rows(schema, rows.count(), (pa.record_batch(b.columns, schema=schema) for b in batches))


def preview(table: Message) -> Rows:
    """A column stays text unless every cell reads as its type."""
    arrays = []
    for place, column in enumerate(table["columns"]):
        array = pa.array([row[place] for row in table["rows"]], pa.string())
        with contextlib.suppress(pa.ArrowException):
            array = array.cast(_PREVIEW_TYPES.get(column["type"], pa.string()))
        arrays.append(array)
    batch = pa.record_batch(arrays, names=[column["name"] for column in table["columns"]])
    return Rows(batch.schema, batch.num_rows, [batch])


def with_progress(job: Job, rows: Rows) -> Iterator[Any]:
    done = 0
    for batch in rows.batches:
        job.progress(done / max(rows.count, 1))
        yield batch
        done += batch.num_rows
