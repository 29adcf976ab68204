"""Answers the app's messages: imports in turn on one thread, and pages at once on another."""

import errno
import os
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

from assay_data.pages import Pager
from assay_data.reader import Reader, RefusalError
from assay_wire import Channel, FrameError, Message

PAGE_TEXT_LENGTH = 1_000
PREVIEW_TEXT_LENGTH = 65_536
_ROWS_PER_FRAME = 2_000
_PROGRESS_SECONDS = 0.1


def _failure(error: Exception) -> Message:
    if isinstance(error, RefusalError):
        return {"type": "failed", "code": error.code, "args": error.details}
    if isinstance(error, CancelledError):
        return {"type": "failed", "code": "cancelled", "args": {}}
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return {"type": "failed", "code": "disk_full", "args": {}}
    detail = f"{type(error).__name__}: {error}"[:500]
    return {"type": "failed", "code": "unexpected", "args": {"detail": detail}}


class Jobs:
    def __init__(self, channel: Channel, reader: Reader) -> None:
        self._channel = channel
        self._reader = reader
        self._pager = Pager()
        self._wanted: set[int] = set()

    def serve(self) -> None:
        """Returns when the app has closed the channel."""
        self._channel.send({"type": "ready"})
        with ThreadPoolExecutor(1) as imports, ThreadPoolExecutor(1) as pages:
            lanes = {"import": (imports, self._import), "page": (pages, self._page)}
            try:
                while received := self._channel.receive():
                    request, descriptors = received
                    if request["type"] == "cancel":
                        self._wanted.discard(request["id"])
                        continue
                    lane, work = lanes[request["type"]]
                    self._wanted.add(request["id"])
                    lane.submit(self._answer, work, request, descriptors)
            finally:
                self._wanted.clear()

    def _answer(
        self,
        work: Callable[[Message, list[int]], Message],
        request: Message,
        descriptors: list[int],
    ) -> None:
        job = request["id"]
        try:
            self._stop_if_cancelled(job)
            self._channel.send({"id": job, **work(request, descriptors)})
        except Exception as error:
            self._channel.send({"id": job, **_failure(error)})
        finally:
            self._wanted.discard(job)
            for descriptor in descriptors:
                os.close(descriptor)

    def _stop_if_cancelled(self, job: int) -> None:
        if job not in self._wanted:
            raise CancelledError

    def _import(self, request: Message, descriptors: list[int]) -> Message:
        job = request["id"]
        source, target = descriptors
        disk = os.fstatvfs(target)
        needed, free = os.fstat(source).st_size, disk.f_bavail * disk.f_frsize
        # Some network file systems report no size at all.
        if disk.f_blocks and free < needed:
            raise RefusalError("no_space", needed=needed, free=free)
        next_report = 0.0

        def progress(fraction: float) -> None:
            nonlocal next_report
            self._stop_if_cancelled(job)
            if time.monotonic() >= next_report:
                next_report = time.monotonic() + _PROGRESS_SECONDS
                self._channel.send({"type": "progress", "id": job, "fraction": fraction})

        with os.fdopen(target, "wb", closefd=False) as stream:
            summary = self._reader(source, stream, request["options"], progress)
        os.fsync(target)

        pager, columns, count = Pager(), range(len(summary.columns)), summary.row_count
        first = pager.rows(target, range(request["rows"]), columns, PREVIEW_TEXT_LENGTH)
        last = pager.rows(target, range(max(count - 1, 0), count), columns, PREVIEW_TEXT_LENGTH)
        self._send_rows(job, first)
        return {
            "type": "imported",
            "row_count": count,
            "columns": summary.columns,
            "last_row": last[0] if last else [],
            "notices": summary.notices,
        }

    def _page(self, request: Message, descriptors: list[int]) -> Message:
        (table,) = descriptors
        rows = range(request["first_row"], request["first_row"] + request["rows"])
        columns = range(request["first_column"], request["first_column"] + request["columns"])
        self._send_rows(request["id"], self._pager.rows(table, rows, columns, PAGE_TEXT_LENGTH))
        return {"type": "paged"}

    def _send_rows(self, job: int, rows: list[Any], per_frame: int = _ROWS_PER_FRAME) -> None:
        for start in range(0, len(rows), per_frame):
            part = rows[start : start + per_frame]
            try:
                self._channel.send({"type": "rows", "id": job, "rows": part})
            except FrameError:
                if len(part) == 1:
                    raise
                self._send_rows(job, part, len(part) // 2)
