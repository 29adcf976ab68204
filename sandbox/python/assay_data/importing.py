"""Answers `import`."""

import os

from assay_data.delimited import read_delimited
from assay_data.jobs import Job, Routes
from assay_data.pages import Pager
from assay_data.reader import RefusalError
from assay_wire import Message

PREVIEW_TEXT_LENGTH = 65_536


def _import(job: Job) -> Message:
    ((_, source),), (target,) = job.attachments, job.descriptors
    disk = os.fstatvfs(target)
    needed, free = os.fstat(source).st_size, disk.f_bavail * disk.f_frsize
    # Some network file systems report no size at all.
    if disk.f_blocks and free < needed:
        raise RefusalError("no_space", needed=needed, free=free)
    with os.fdopen(target, "wb", closefd=False) as stream:
        summary = read_delimited(source, stream, job.request["options"], job.progress)
    if job.request["durable"]:
        os.fsync(target)

    pager, columns, count = Pager(), range(len(summary.columns)), summary.row_count
    job.send_rows(pager.rows(target, range(job.request["rows"]), columns, PREVIEW_TEXT_LENGTH))
    last = pager.rows(target, range(max(count - 1, 0), count), columns, PREVIEW_TEXT_LENGTH)
    return {
        "type": "imported",
        "row_count": count,
        "columns": summary.columns,
        "last_row": last[0] if last else [],
        "notices": summary.notices,
    }


ROUTES: Routes = {"import": ("import", _import)}
