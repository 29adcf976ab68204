"""Serves `import` and `preview`: reads the attached files until their types have settled."""

import os
from collections.abc import Iterable
from typing import Any

from assay_data.formats.detection import open_reader
from assay_data.formats.renaming import RenamingReader, split_renames
from assay_data.formats.sinks import Sample, StoredTable, json_rows
from assay_data.formats.sources import FileSource, Scratch, Source, require_space
from assay_data.jobs import Job, Routes
from assay_data.reader import Options, Pass, Reader, RefusalError, Report, read_settled
from assay_wire import Message, column_type

PREVIEW_BYTES = 1 << 20
_FIRST_ROWS = 100
_FIRST_CELLS = 20_000
_FIRST_TEXT_LENGTH = 100
_OPTION_KEYS = {
    *("encoding", "separator", "quote", "escape", "skip", "header", "footer"),
    *("decimal", "dates", "missing", "types", "sheet", "member"),
}


def _sources(job: Job, scratch: Scratch) -> list[Source]:
    files = {name: FileSource(name, descriptor, scratch) for name, descriptor in job.attachments}
    logs = {name for name in files if name.endswith("-wal") and name[:-4] in files}
    for name in logs:
        files[name[:-4]].log = files[name]
    return [source for name, source in files.items() if name not in logs]


def _listed(option_keys: Iterable[str]) -> str:
    return ", ".join([*sorted(option_keys), "type.NAME", "rename.NAME"])


def _reader(sources: list[Source], options: Options) -> Reader:
    renames, options = split_renames(options)
    keys = {key for key in options if not key.startswith("type.")}
    if unknown := keys - _OPTION_KEYS:
        raise RefusalError("not_an_option", value=min(unknown), options=_listed(_OPTION_KEYS))
    if len(sources) == 1:
        reader = open_reader(sources[0], options)
    else:
        from assay_data.formats.several import open_folder

        reader = open_folder(sources, options, lambda source: open_reader(source, options))
    if idle := keys - reader.option_keys:
        applying = _listed(reader.option_keys)
        raise RefusalError("option_does_not_apply", value=min(idle), options=applying)
    return RenamingReader(reader, renames) if renames else reader


def _description(job: Job, reader: Reader, sample: Sample, report: Report) -> Message:
    job.send_rows(sample.rows)
    return {
        "row_count": sample.row_count,
        "columns": sample.columns() or report.columns,
        "last_row": sample.last_row(),
        "notices": report.notices,
        "skipped": report.skipped,
        "skipped_count": report.skipped_count,
        "used": report.used,
        "format": reader.format,
        "parts": report.parts,
    }


def _send_first_rows(job: Job, batch: Any) -> None:
    count = min(_FIRST_ROWS, _FIRST_CELLS // batch.num_columns)
    columns = [{"name": f.name, "type": column_type(f.type)} for f in batch.schema]
    rows = json_rows(batch.slice(0, count), _FIRST_TEXT_LENGTH)
    job.send({"type": "first_rows", "columns": columns, "rows": rows})


def _import(job: Job) -> Message:
    (target,) = job.descriptors
    options = job.request["options"]
    with Scratch(job.stop_if_cancelled) as scratch:
        sources = _sources(job, scratch)
        require_space(target, sum(source.size for source in sources))
        reader = _reader(sources, options)
        table = StoredTable(target, job.request["rows"], lambda batch: _send_first_rows(job, batch))
        scratch.callback(table.abandon)
        report = read_settled(reader, Pass(table, options, job.progress))
        table.finish()
        if job.request.get("durable", True):
            os.fsync(target)
        return {"type": "imported", **_description(job, reader, table, report)}


def _preview(job: Job) -> Message:
    options = job.request["options"]
    with Scratch(job.stop_if_cancelled) as scratch:
        reader = _reader(_sources(job, scratch), options)
        sample = Sample(job.request["rows"])
        attempt = Pass(sample, options, lambda _: job.stop_if_cancelled(), None, PREVIEW_BYTES)
        report = read_settled(reader, attempt)
        found = _description(job, reader, sample, report)
        return {"type": "previewed", **found, "partial": report.partial, "head": report.head}


ROUTES: Routes = {"import": ("import", _import), "preview": ("preview", _preview)}
