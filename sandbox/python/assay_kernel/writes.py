"""Which files a step changed, and which of its statements changed the persistent workspace."""

import errno
import os
import sys
import time
from typing import Any

from assay_wire import Message
from assay_wire.changes import Snapshot, files_changed, persistent_dir, report

# Up to this size, and for this long in a step, the folder is compared after each statement.
_SMALL_ENTRIES = 1000
_COMPARING_SECONDS = 2
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Python's audit events that change a file, and which of their arguments name one.
_CHANGING_EVENTS = {
    "open": (0,),
    "os.rename": (0, 1),
    "os.remove": (0,),
    "os.rmdir": (0,),
    "os.truncate": (0,),
    "shutil.rmtree": (0,),
}


class Writes:
    """Comparing listings sees what native code writes. Python's audit events see what listings
    miss: a file opened now and written later, two writes in one tick of the clock, and the far
    parts of a huge folder."""

    def __init__(self, workspace: str, is_persistent_writable: bool) -> None:
        self._roots = {False: workspace}
        self._before: dict[bool, Snapshot] = {}
        self._latest: Snapshot | None = None
        self._comparing_seconds = 0.0
        self._running: int | None = None
        self._uncompared: list[int] = []
        self._writers: set[int] = set()
        self._is_replay = False
        if is_persistent_writable and persistent_dir():
            self._roots[True] = persistent_dir()
            sys.addaudithook(self._notice)

    def begin(self, is_replay: bool) -> None:
        self._is_replay = is_replay
        self._before = {key: Snapshot(root) for key, root in self._roots.items()}
        self._latest = self._before.get(True)
        self._comparing_seconds = 0
        self._uncompared = []
        self._writers = set()

    def start_statement(self, number: int) -> None:
        if self._uncompared and self._is_cheap_to_compare():
            self._compare()
        self._uncompared.append(number)
        self._running = number

    def end(self) -> Message:
        """The fields of the `done` frame."""
        self._running = None
        self._compare()
        files = files_changed(self._before[False], Snapshot(self._roots[False]), False)
        if self._latest:
            files = files_changed(self._before[True], self._latest, True) + files
        self._before, self._latest = {}, None
        return {**report(files), "persistent_statements": sorted(self._writers)}

    def _is_cheap_to_compare(self) -> bool:
        latest = self._latest
        is_small = latest and latest.is_complete and len(latest.entries) <= _SMALL_ENTRIES
        return bool(is_small) and self._comparing_seconds < _COMPARING_SECONDS

    def _compare(self) -> None:
        """A change is put down to every statement since the last comparison."""
        if not self._latest:
            return
        started = time.monotonic()
        now = Snapshot(self._roots[True])
        if any(now.changes_since(self._latest)):
            self._writers.update(self._uncompared)
        self._latest, self._uncompared = now, []
        self._comparing_seconds += time.monotonic() - started

    def _notice(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _CHANGING_EVENTS or (number := self._running) is None:
            return
        if event == "open" and not arguments[2] & _WRITE_FLAGS:
            return
        for path in (arguments[index] for index in _CHANGING_EVENTS[event]):
            if isinstance(path, str | bytes | os.PathLike) and self._is_persistent(path):
                if self._is_replay:
                    # The first run took another branch, or found the folder read-only.
                    raise OSError(errno.EROFS, os.strerror(errno.EROFS), path)
                self._writers.add(number)

    def _is_persistent(self, path: Any) -> bool:
        try:
            return os.path.realpath(os.fsdecode(path)).startswith(f"{self._roots[True]}/")
        except (OSError, ValueError):
            return False
