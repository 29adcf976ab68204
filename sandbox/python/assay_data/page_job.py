"""Answers `page`."""

from assay_data.jobs import Job, Routes
from assay_data.pages import Pager
from assay_wire import Message

PAGE_TEXT_LENGTH = 1_000

_pager = Pager()


def _page(job: Job) -> Message:
    (table,), request = job.descriptors, job.request
    rows = range(request["first_row"], request["first_row"] + request["rows"])
    columns = range(request["first_column"], request["first_column"] + request["columns"])
    job.send_rows(_pager.rows(table, rows, columns, PAGE_TEXT_LENGTH))
    return {"type": "paged"}


ROUTES: Routes = {"page": ("page", _page)}
