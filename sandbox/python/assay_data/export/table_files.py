"""One table as CSV, Parquet or xlsx."""

import codecs
from collections import Counter
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from pyarrow import csv, types

from assay_data.export import files, rows
from assay_data.export.book import open_book
from assay_data.export.table_sheet import add_table
from assay_data.jobs import Job
from assay_wire import Message

# What starts a formula in some spreadsheet, also after spaces and in its full-width form.
_FORMULA = r"^([\s\pZ]*[-=+@＝＋－＠])"


def _requested(job: Job) -> rows.Rows:
    return rows.stored(job, 0, job.request.get("columns"), job.request.get("view"))


def _exported(table: rows.Rows, changes: Counter[str]) -> Message:
    return {"type": "exported", "row_count": table.count, "changes": dict(+changes)}


def _inert(texts: Any, changes: Counter[str]) -> Any:
    if not (count := pc.sum(pc.match_substring_regex(texts, _FORMULA)).as_py()):
        return texts
    changes["apostrophe"] += count
    return pc.replace_substring_regex(texts, _FORMULA, r"'\1", max_replacements=1)


def _csv_column(array: Any, changes: Counter[str]) -> Any:
    kind = array.type
    if types.is_timestamp(kind) or types.is_time(kind):
        zoned = types.is_timestamp(kind) and kind.tz
        texts = (array.cast(pa.timestamp(kind.unit)) if zoned else array).cast(pa.string())
        texts = pc.replace_substring_regex(texts, r"\.0+$", "")
        return pc.binary_join_element_wise(texts, "+00:00", "") if zoned else texts
    if types.is_primitive(kind) or types.is_decimal(kind):
        return array
    return _inert(array.cast(pa.string()), changes)


def write_csv(job: Job) -> Message:
    table, changes = _requested(job), Counter[str]()
    names = _inert(pa.array(table.schema.names, pa.string()), changes).to_pylist()
    bare = csv.WriteOptions(include_header=False)
    with files.target(job) as file:
        # Without the mark, Excel reads UTF-8 as the system's code page.
        file.write(codecs.BOM_UTF8)
        csv.write_csv(pa.table([pa.array([name]) for name in names], names), file, bare)
        for batch in rows.with_progress(job, table):
            columns = [_csv_column(column, changes) for column in batch.columns]
            # A lone missing value would be an empty line, which readers skip.
            if len(columns) == 1 and columns[0].null_count:
                columns = [columns[0].cast(pa.string()).fill_null("")]
            csv.write_csv(pa.table(columns, names), file, bare)
    return _exported(table, changes)


def to_parquet(job: Job, table: rows.Rows, file: BinaryIO | Any) -> None:
    with pq.ParquetWriter(file, table.schema, compression="zstd") as writer:
        for batch in rows.with_progress(job, table):
            writer.write_batch(batch)


def write_parquet(job: Job) -> Message:
    table = _requested(job)
    with files.target(job) as file:
        to_parquet(job, table, file)
    return _exported(table, Counter())


def write_xlsx(job: Job) -> Message:
    table = _requested(job)
    with open_book(job) as book:
        add_table(book, job.request["name"], table)
    return _exported(table, sum(book.changes.values(), Counter()))
