"""A stored table written again with only some of its columns."""

import os

import pyarrow as pa

from assay_data.jobs import Job, Routes
from assay_data.pages import StoredTable
from assay_wire import Message


def copy(job: Job) -> Message:
    source, columns = StoredTable(job.descriptors[0]), job.request["columns"]
    # A schema of its own, because the source's metadata could tell of the other columns.
    schema = pa.schema([source.schema.field(column) for column in columns])
    with (
        os.fdopen(job.descriptors[1], "wb", closefd=False) as file,
        pa.ipc.new_file(file, schema) as writer,
    ):
        for batch in source.batches(range(source.row_count), columns):
            job.stop_if_cancelled()
            writer.write_batch(batch)
    return {"type": "copied"}


ROUTES: Routes = {"copy": ("copy", copy)}
