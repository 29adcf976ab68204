"""A view written out as a table of its own."""

import os

import pyarrow as pa

from assay_data.explore.views import View
from assay_data.formats.statistics import Statistics
from assay_data.jobs import Job
from assay_data.pages import StoredTable, json_rows
from assay_data.reader import RefusalError
from assay_wire import Message

_PREVIEW_TEXT_LENGTH = 65_536


def save(job: Job) -> Message:
    view, columns, target = View(job), job.request["columns"], job.descriptors[1]
    count, source = view.count(), view.table
    disk = os.fstatvfs(target)
    needed = source.size * count * len(columns) // max(source.row_count * source.width, 1)
    if disk.f_blocks and (free := disk.f_bavail * disk.f_frsize) < needed:
        raise RefusalError("no_space", needed=needed, free=free)

    schema, written = pa.schema([source.schema.field(column) for column in columns]), 0
    statistics = [Statistics(field) for field in schema]
    with os.fdopen(target, "wb", closefd=False) as file, pa.ipc.new_file(file, schema) as writer:
        for batch in view.batches(range(count), columns):
            job.progress(written / count)
            writer.write_batch(batch)
            for gathered, column in zip(statistics, batch.columns, strict=True):
                gathered.add(column)
            written += batch.num_rows
    os.fsync(target)

    saved, every = StoredTable(target), range(len(columns))
    job.send_rows(json_rows(saved.batches(range(job.request["rows"]), every), _PREVIEW_TEXT_LENGTH))
    last = json_rows(saved.batches(range(max(count - 1, 0), count), every), _PREVIEW_TEXT_LENGTH)
    return {
        "type": "imported",
        "row_count": count,
        "columns": [gathered.describe() for gathered in statistics],
        "last_row": last[0] if last else [],
    }
