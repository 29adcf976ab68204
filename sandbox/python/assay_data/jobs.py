"""Answers the app's requests. Each lane is a thread that takes its jobs in turn."""

import contextlib
import errno
import importlib
import os
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

from assay_data.reader import RefusalError
from assay_wire import Channel, FrameError, Message

_ROWS_PER_FRAME = 2_000
_PROGRESS_SECONDS = 0.1
# Loaded by the first request with the prefix, so that DuckDB does not delay the first import.
_LATE_MODULES = {
    "explore": "assay_data.explore",
    "chart": "assay_charts.service",
    "export": "assay_data.export",
}


class Job:
    """One request. Its descriptors and attachments are closed for it once it has been answered."""

    def __init__(
        self,
        channel: Channel,
        request: Message,
        descriptors: list[int],
        attachments: list[tuple[str, int]] | None = None,
    ) -> None:
        self.request = request
        self.descriptors = descriptors
        self.attachments = attachments or []
        self.cancelled = False
        self._channel = channel
        self._lock = threading.RLock()
        self._cancel_callbacks: list[Callable[[], object]] = []
        self._next_report = 0.0

    def send(self, message: Message) -> None:
        self._channel.send({**message, "id": self.request["id"]})

    def send_rows(self, rows: list[Any], per_frame: int = _ROWS_PER_FRAME) -> None:
        """The app gathers them into the last message's `rows`."""
        for start in range(0, len(rows), per_frame):
            part = rows[start : start + per_frame]
            try:
                self.send({"type": "rows", "rows": part})
            except FrameError:
                if len(part) == 1:
                    raise
                self.send_rows(part, len(part) // 2)

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise CancelledError

    def on_cancel(self, callback: Callable[[], object]) -> None:
        """Called from another thread, or at once if it is too late; never after the job's end."""
        with self._lock:
            if self.cancelled:
                callback()
            else:
                self._cancel_callbacks.append(callback)

    def progress(self, fraction: float) -> None:
        """Call it often, with 0 to 1. It raises once the job is cancelled."""
        self.stop_if_cancelled()
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _PROGRESS_SECONDS
            self.send({"type": "progress", "fraction": fraction})

    def cancel(self) -> None:
        with self._lock:
            self.cancelled = True
            while self._cancel_callbacks:
                # What it would stop may have ended a moment ago, which must not end the service.
                with contextlib.suppress(Exception):
                    self._cancel_callbacks.pop()()

    def close(self) -> None:
        with self._lock:
            self._cancel_callbacks.clear()
        for descriptor in (*self.descriptors, *(each for _, each in self.attachments)):
            os.close(descriptor)


Handler = Callable[[Job], Message]
Routes = Mapping[str, tuple[str, Handler]]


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
    def __init__(self, channel: Channel, routes: Routes) -> None:
        self._channel = channel
        self._routes = routes
        self._jobs: dict[int, Job] = {}
        self._attachments: dict[int, list[tuple[str, int]]] = {}
        self._lanes: dict[str, ThreadPoolExecutor] = {}
        self._loader = ThreadPoolExecutor(1)

    def serve(self) -> None:
        """Returns when the app has closed the channel."""
        self._channel.send({"type": "ready"})
        try:
            while received := self._channel.receive():
                self._take(*received)
        finally:
            for job in list(self._jobs.values()):
                job.cancel()
            self._loader.shutdown()
            for lane in self._lanes.values():
                lane.shutdown()

    def _take(self, request: Message, descriptors: list[int]) -> None:
        kind, number = request["type"], request["id"]
        if kind == "attach":
            attached = self._attachments.setdefault(number, [])
            attached.extend((request["name"], each) for each in descriptors)
        elif kind == "cancel":
            for _, descriptor in self._attachments.pop(number, []):
                os.close(descriptor)
            if running := self._jobs.get(number):
                running.cancel()
        else:
            job = Job(self._channel, request, descriptors, self._attachments.pop(number, []))
            self._jobs[number] = job
            if kind in self._routes:
                self._queue(job, *self._routes[kind])
            else:
                self._loader.submit(self._queue_late, job)

    def _queue(self, job: Job, lane: str, handler: Handler) -> None:
        self._lanes.setdefault(lane, ThreadPoolExecutor(1)).submit(self._answer, job, handler)

    def _queue_late(self, job: Job) -> None:
        kind = job.request["type"]
        try:
            module = importlib.import_module(_LATE_MODULES[kind.partition(".")[0]])
            self._queue(job, *module.ROUTES[kind])
        except Exception as error:
            self._end(job, _failure(error))

    def _answer(self, job: Job, handler: Handler) -> None:
        try:
            job.stop_if_cancelled()
            last = handler(job)
        except Exception as error:
            last = _failure(CancelledError() if job.cancelled else error)
        self._end(job, last)

    def _end(self, job: Job, last: Message) -> None:
        self._jobs.pop(job.request["id"], None)
        job.close()
        try:
            job.send(last)
        except (FrameError, TypeError) as error:
            job.send(_failure(error))
