"""A run of files over the link, in either direction."""

import contextlib
import hashlib
import os
import time
from collections.abc import Callable, Iterable, Iterator

from assay_remote.link import CHUNK_BYTES, Lane, Link, field, malformed
from assay_remote.tree import FOLDER, Entry, Tree, plain_path

# A second change within one tick of the file system's clock would leave the dates as they are.
_TICK_NS = 10_000_000


class CutShortError(Exception):
    """The sender gave up on this file."""


def _pieces(descriptor: int, size: int) -> Iterator[bytes]:
    while size > 0 and (piece := os.read(descriptor, min(size, CHUNK_BYTES))):
        size -= len(piece)
        yield piece


@contextlib.contextmanager
def reading(tree: Tree, path: str) -> Iterator[tuple[Entry, Iterable[bytes]] | None]:
    """None for what has gone, is special or may not be read."""
    with contextlib.ExitStack() as stack:
        try:
            folder, name = stack.enter_context(tree.parent(path))
            entry = tree.describe(os.lstat(name, dir_fd=folder))
            content: Iterable[bytes] = []
            if entry.kind == "link":
                content = [os.fsencode(os.readlink(name, dir_fd=folder))]
            elif entry.kind in ("file", "program"):
                flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
                descriptor = os.open(name, flags, dir_fd=folder)
                stack.callback(os.close, descriptor)
                status = os.fstat(descriptor)
                if 0 <= (age := time.time_ns() - status.st_ctime_ns) < _TICK_NS:
                    time.sleep((_TICK_NS - age) / 1e9)
                entry = tree.describe(status)
                content = _pieces(descriptor, entry.size)
            opened = None if entry.kind == "special" else (entry, content)
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            opened = None
        yield opened


class Digest:
    """Names a file by its content and kind."""

    def __init__(self, entry: Entry) -> None:
        self._hash = hashlib.sha256()
        self._kind = entry.kind

    def passing(self, content: Iterable[bytes]) -> Iterator[bytes]:
        for piece in content:
            self._hash.update(piece)
            yield piece

    def name(self) -> str:
        return f"{self._hash.hexdigest()}-{self._kind}"


def send_files(
    link: Link,
    tree: Tree,
    paths: Iterable[str],
    room: float,
    goes_on: Callable[[], bool] = lambda: True,
) -> dict[str, Entry]:
    """Leaves out what does not fit in `room`. Gives what each file was as it was read."""
    sent = {}
    for path in paths:
        if not goes_on():
            break
        with reading(tree, path) as opened:
            if not opened or opened[0].size > room:
                continue
            entry, content = opened
            room -= entry.size
            link.send(Lane.SYNC, {"type": "file", "path": path, "entry": entry})
            missing = entry.size
            for piece in content:
                if len(piece) > missing or not goes_on():
                    break
                link.send(Lane.CONTENT, piece)
                missing -= len(piece)
            if missing:
                link.send(Lane.SYNC, {"type": "cut"})
            else:
                sent[path] = entry
    link.send(Lane.SYNC, {"type": "sent"})
    return sent


def _content(link: Link, size: int) -> Iterator[bytes]:
    while size > 0:
        piece = link.take()
        if isinstance(piece, dict) and piece["type"] == "cut":
            raise CutShortError
        if not isinstance(piece, bytes) or not 0 < len(piece) <= size:
            raise malformed("content")
        size -= len(piece)
        yield piece


def receive_files(
    link: Link, room: float, place: Callable[[str, Entry, Iterator[bytes]], None]
) -> None:
    while (message := link.expect("file", "sent"))["type"] == "file":
        path = plain_path(message.get("path"))
        entry = Entry.parse(field(message, "entry", list))
        room -= entry.size
        if room < 0:
            raise malformed("more than was asked for")
        content = _content(link, 0 if entry == FOLDER else entry.size)
        with contextlib.suppress(CutShortError):
            place(path, entry, content)
            for _unwanted in content:
                pass
