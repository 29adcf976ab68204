"""A view written out as a table of its own."""

import os
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.explore.views import View
from assay_data.jobs import Job
from assay_data.pages import StoredTable, json_rows
from assay_data.reader import RefusalError
from assay_data.values import json_values
from assay_wire import Message
from assay_wire.column_types import column_type

_FEW_VALUES = 12
_VALUE_LENGTH = 60
_PREVIEW_TEXT_LENGTH = 65_536


def _few_values(chunks: list[Any]) -> list[str]:
    values: set[str] = set()
    for chunk in chunks:
        distinct = pc.unique(chunk).drop_null()
        values.update(distinct.slice(0, _FEW_VALUES + 1).to_pylist())
        if len(values) > _FEW_VALUES or any(len(value) > _VALUE_LENGTH for value in values):
            return []
    return sorted(values)


def _describe(table: StoredTable, index: int) -> Message:
    field = table.schema.field(index)
    chunks = [batch.column(0) for batch in table.batches(range(table.row_count), [index])]
    data = pa.chunked_array(chunks, field.type)
    found = {"name": field.name, "type": column_type(field.type), "missing": data.null_count}
    if pa.types.is_string(field.type):
        return found | {"values": _few_values(chunks)}
    low, high = json_values(pa.array(list(pc.min_max(data).values()), field.type), 0)
    return found | {"min": low, "max": high}


def save(job: Job) -> Message:
    view, columns, target = View(job), job.request["columns"], job.descriptors[1]
    count, source = view.count(), view.table
    disk = os.fstatvfs(target)
    needed = source.size * count * len(columns) // max(source.row_count * source.width, 1)
    if disk.f_blocks and (free := disk.f_bavail * disk.f_frsize) < needed:
        raise RefusalError("no_space", needed=needed, free=free)

    schema, written = pa.schema([source.schema.field(column) for column in columns]), 0
    with os.fdopen(target, "wb", closefd=False) as file, pa.ipc.new_file(file, schema) as writer:
        for batch in view.batches(range(count), columns):
            job.progress(written / count)
            writer.write_batch(batch)
            written += batch.num_rows
    os.fsync(target)

    saved, every = StoredTable(target), range(len(columns))
    job.send_rows(json_rows(saved.batches(range(job.request["rows"]), every), _PREVIEW_TEXT_LENGTH))
    last = json_rows(saved.batches(range(max(count - 1, 0), count), every), _PREVIEW_TEXT_LENGTH)
    return {
        "type": "imported",
        "row_count": count,
        "columns": [_describe(saved, index) for index in every],
        "last_row": last[0] if last else [],
    }
