"""What a folder and its copy held when they last agreed. All bridges to one server share it."""

import contextlib
import fcntl
import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from assay_remote.tree import Entry

_VERSION = 1


class Pair(NamedTuple):
    here: Entry | None = None
    there: Entry | None = None


# Equals no file, so the copy's is replaced or deleted, and is never fetched.
STALE = Pair(Entry("stale"), Entry("stale"))


def write_atomically(path: Path, text: str) -> None:
    part = path.with_name(f"{path.name}.{os.getpid()}")
    part.write_text(text)
    part.replace(path)


class Ledger:
    def __init__(self, state: Path, folder: str, *, by_hash: bool) -> None:
        self.key = hashlib.sha256(os.fsencode(folder) + bytes([by_hash])).hexdigest()[:24]
        self._file = state / f"{self.key}.ledger"
        # A project's tables have no folder while it is closed, and are worth keeping.
        marker = self._file.with_suffix(".folder")
        if not by_hash:
            with contextlib.suppress(FileExistsError):
                marker.symlink_to(folder)
        self.lease = ""
        self.pairs: dict[str, Pair] = {}

    @contextlib.contextmanager
    def held(self, goes_on: Callable[[], bool]) -> Iterator[bool]:
        """Loads it under a lock, and saves it afterwards. False when waiting was given up."""
        with self._file.with_suffix(".lock").open("w") as lock:
            while not try_lock(lock.fileno()):
                if not goes_on():
                    yield False
                    return
                time.sleep(0.005)
            self._load()
            loaded = (self.lease, dict(self.pairs))
            try:
                yield True
            finally:
                if (self.lease, self.pairs) != loaded:
                    saved = {"version": _VERSION, "lease": self.lease, "pairs": self.pairs}
                    write_atomically(self._file, json.dumps(saved))

    def _load(self) -> None:
        """One that cannot be read is empty, which only costs sending everything again."""
        self.lease, self.pairs = "", {}
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            saved = json.loads(self._file.read_bytes())
            if saved["version"] == _VERSION:
                pairs = saved["pairs"].items()
                self.pairs = {path: Pair(Entry(*a), Entry(*b)) for path, (a, b) in pairs}
                self.lease = saved["lease"]


def try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def orphans(state: Path) -> list[str]:
    """The keys of the workspaces that no longer exist here."""
    return [marker.stem for marker in state.glob("*.folder") if not marker.exists()]


def discard(state: Path, key: str) -> None:
    for file in state.glob(f"{key}.*"):
        file.unlink(missing_ok=True)
