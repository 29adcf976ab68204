"""What is in each column, and what looks wrong. Exact up to EXACT_ROWS, estimated beyond."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pyarrow as pa

from assay_data.explore import frequencies, spread
from assay_data.explore.sampling import Column, count_distinct
from assay_data.jobs import Job
from assay_data.pages import open_table
from assay_wire import Message

# Each may hold three numbers for every row of a column.
_WORKERS = 2
_KEY_NAME = re.compile(r"(\b|_)(?i:id|key|code|ref|no|nr|number|uuid)$|[a-z](Id|ID)$")
_FEWEST_KEYS = 10
_LONGEST_KEY_BYTES = 40


def _is_almost_key(column: Column, found: Message) -> bool:
    count, distinct = column.count, found["distinct"]
    is_text = pa.types.is_string(column.kind)
    if not (is_text or pa.types.is_integer(column.kind)) or not _FEWEST_KEYS <= distinct < count:
        return False
    if _KEY_NAME.search(column.name):
        return bool(distinct >= 0.9 * count)
    # Prose and measurements are nearly unique too, but are long or far apart.
    if is_text:
        return bool(distinct >= 0.99 * count and column.data.nbytes <= _LONGEST_KEY_BYTES * count)
    return bool(distinct >= 0.99 * count and found["max"] - found["min"] < 2 * count)


def _profile_column(column: Column) -> Message:
    found: Message = {"missing": column.data.null_count, "distinct": 0}
    if column.count:
        unordered = pa.types.is_string(column.kind) or pa.types.is_boolean(column.kind)
        found |= frequencies.describe(column) if unordered else spread.describe(column)
    if len(column.data) > 1 and not column.count:
        found["trouble"] = "empty"
    elif len(column.data) > 1 and found["distinct"] == 1 and not found["missing"]:
        found["trouble"] = "constant"
    elif "variants" in found:
        found["trouble"] = "variants"
    elif _is_almost_key(column, found):
        found["trouble"] = "almost_unique"
    return found


def profile(job: Job) -> Message:
    table = open_table(job.descriptors[0])

    def work(index: int) -> Message:
        job.progress(index / table.width)
        return _profile_column(Column(job, table, index))

    with ThreadPoolExecutor(_WORKERS) as workers:
        columns = list(workers.map(work, range(table.width)))
    found: dict[str, Any] = {
        "troubles": [column.pop("trouble", None) for column in columns],
        # As text, which the app reads a column at a time: thousands at once would stall it.
        "columns": [
            json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in columns
        ],
        "duplicate_rows": 0,
    }
    has_key = any(c["distinct"] == table.row_count and not c.get("estimated") for c in columns)
    if not has_key:
        distinct = count_distinct(job, table, range(table.width))
        found |= {"duplicate_rows": distinct.repeats, "estimated": distinct.estimated}
    return {"type": "profiled", "profile": found}
