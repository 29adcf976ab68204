"""Answers `page`, which needs no DuckDB and so shows a table's rows while that still loads."""

from collections.abc import Sequence
from typing import Any

from assay_data.jobs import Job, Routes
from assay_data.pages import StoredTable, check_size, json_rows, open_table
from assay_wire import Message

PAGE_TEXT_LENGTH = 1_000
MAX_PAGE_BYTES = 32 * 2**20


def requested_rows(request: Message, count: int) -> range:
    return range(count)[request["first_row"] : request["first_row"] + request["rows"]]


def requested_columns(request: Message, table: StoredTable) -> Sequence[int]:
    """`columns` is a list of positions, or a count from `first_column` on."""
    if isinstance(request["columns"], list):
        return request["columns"]
    first = request["first_column"]
    return range(table.width)[first : first + request["columns"]]


def send_page(job: Job, batches: list[Any]) -> Message:
    length = job.request.get("text_length", PAGE_TEXT_LENGTH)
    # One cell is always served, since its length is bounded by itself.
    cells = sum(batch.num_rows * batch.num_columns for batch in batches)
    uncut = length > PAGE_TEXT_LENGTH and cells > 1
    if uncut and sum(batch.nbytes for batch in batches) > MAX_PAGE_BYTES:
        return {"type": "paged", "too_large": True}
    width = batches[0].num_columns if batches else 1
    # In small frames, because the app parses each on its UI thread.
    job.send_rows(json_rows(batches, length), max(128, 20_000 // max(width, 1)))
    return {"type": "paged"}


def _page(job: Job) -> Message:
    table = open_table(job.descriptors[0])
    rows = requested_rows(job.request, table.row_count)
    columns = requested_columns(job.request, table)
    check_size(len(rows), len(columns))
    return send_page(job, list(table.batches(rows, columns)))


ROUTES: Routes = {"page": ("page", _page)}
