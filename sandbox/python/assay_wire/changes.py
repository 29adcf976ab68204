"""Finds the files that code made, changed or removed, by comparing listings of the workspaces."""

import os
import stat
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from assay_wire.channel import Message

OWN_PREFIX = ".assay-"
_MAX_ENTRIES = 20_000
# Two workspaces must be listed within the 2 s that an interrupted step has left.
_MAX_SECONDS = 0.7
_MAX_REPORTED = 50


class _Stamp(NamedTuple):
    is_folder: bool
    size: int = 0
    modified: int = 0


def persistent_dir() -> str:
    """Empty when code does not get the persistent workspace."""
    return os.environ.get("PROJECT_FILES", "")


def _stamp(entry: os.DirEntry[str]) -> _Stamp:
    status = entry.stat(follow_symlinks=False)
    if not stat.S_ISDIR(status.st_mode):
        return _Stamp(False, status.st_size, status.st_mtime_ns)
    # A repository's own files are not listed, but a commit changes the time of their folder.
    return _Stamp(True, modified=status.st_mtime_ns if entry.name == ".git" else 0)


class Snapshot:
    """As much of a folder as can be listed quickly, from the top down."""

    def __init__(self, root: str) -> None:
        self.entries: dict[str, _Stamp] = {}
        self._deadline = time.monotonic() + _MAX_SECONDS
        self._waiting = deque([""])
        while self._waiting and self._add(root, self._waiting[0]):
            self._waiting.popleft()
        self._unlisted = set(self._waiting)

    @property
    def is_complete(self) -> bool:
        return not self._unlisted

    def _add(self, root: str, prefix: str) -> bool:
        with suppress(OSError), os.scandir(f"{root}/{prefix}") as listing:
            for entry in listing:
                if len(self.entries) >= _MAX_ENTRIES or time.monotonic() > self._deadline:
                    return False
                if entry.name.startswith(OWN_PREFIX):
                    continue
                with suppress(OSError):
                    stamp = self.entries[prefix + entry.name] = _stamp(entry)
                    if stamp.is_folder and entry.name != ".git":
                        self._waiting.append(f"{prefix}{entry.name}/")
        return True

    def _would_hold(self, path: str) -> bool:
        """False for a path that may exist in a part that was not listed."""
        while path and self._unlisted:
            path = path.rpartition("/")[0]
            if (path and f"{path}/") in self._unlisted:
                return False
        return True

    def changes_since(self, before: "Snapshot") -> Iterator[tuple[str, str, _Stamp]]:
        """The kind, path and stamp of each difference, folders included."""
        for path, stamp in self.entries.items():
            earlier = before.entries.get(path)
            if earlier is None and before._would_hold(path):
                yield "made", path, stamp
            elif earlier is not None and earlier != stamp:
                yield "changed", path, stamp
        for path, stamp in before.entries.items():
            if path not in self.entries and self._would_hold(path):
                yield "removed", path, stamp._replace(size=0)


def file_change(kind: str, path: str, size: int, is_persistent: bool) -> Message:
    return {"kind": kind, "path": path, "bytes": size, "persistent": is_persistent}


def files_changed(before: Snapshot, after: Snapshot, is_persistent: bool) -> list[Message]:
    files = [
        file_change(kind, path, stamp.size, is_persistent)
        for kind, path, stamp in after.changes_since(before)
        if not stamp.is_folder
    ]
    return sorted(files, key=lambda file: (file["path"].count("/"), file["path"]))


def report(files: list[Message]) -> Message:
    """The fields of a `done` frame."""
    return {"files": files[:_MAX_REPORTED], "file_count": len(files)}
