"""The bytes of a file, whether it was attached or lies packed inside one."""

import errno
import io
import os
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, Any

from assay_data.reader import RefusalError

HEAD_BYTES = 1 << 16
CHUNK_BYTES = 1 << 20
_RESERVE_BYTES = 16 << 20


def require_space(descriptor: int, needed: int) -> None:
    disk = os.fstatvfs(descriptor)
    free = disk.f_bavail * disk.f_frsize
    # Some network file systems report no size at all.
    if disk.f_blocks and free < needed:
        raise RefusalError("no_space", needed=needed, free=free)


def keep_reserve(descriptor: int, coming: int) -> None:
    """Stops a large write before the disk is too full for the project's own records."""
    try:
        require_space(descriptor, coming + min(os.fstat(descriptor).st_size, _RESERVE_BYTES))
    except RefusalError as error:
        raise RefusalError("disk_full") from error


@contextmanager
def blaming(format_name: str) -> Iterator[None]:
    """Libraries report a damaged file with all kinds of exceptions; Rust's panics included."""
    try:
        yield
    except (RefusalError, CancelledError, GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise RefusalError("damaged", format=format_name, detail=str(error)[:200]) from error


class Scratch(ExitStack):
    """What lasts as long as one import: temporary files in the service's spill folder."""

    def __init__(self, stop_if_cancelled: Callable[[], None]) -> None:
        super().__init__()
        self.stop_if_cancelled = stop_if_cancelled
        self.cells_held = 0  # Of sheets that stay in memory between passes.

    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(dir=Path.cwd())))


class _Positioned(io.RawIOBase):
    """Reads with pread: the descriptor is shared, and a mapped file that shrank would crash."""

    def __init__(self, descriptor: int, size: int) -> None:
        self._descriptor = descriptor
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError(errno.EINVAL, "the file is too short")
        self._position = position
        return position

    def readinto(self, buffer: Any) -> int:
        wanted = memoryview(buffer)[: max(self._size - self._position, 0)]
        count = os.preadv(self._descriptor, [wanted], self._position)
        self._position += count
        return count


@dataclass
class Stream:
    read: Callable[[int], bytes]
    fraction: Callable[[], float]


class Source:
    def __init__(self, name: str, size: int, scratch: Scratch) -> None:
        self.name = name
        self.size = size  # As far as it is known without unpacking.
        self.scratch = scratch
        self.log: Source | None = None  # A database's write-ahead log.

    @property
    def suffixes(self) -> set[str]:
        return {suffix.lower() for suffix in PurePosixPath(self.name).suffixes[-2:]}

    @cached_property
    def head(self) -> bytes:
        return self.open().read(HEAD_BYTES)

    def open(self) -> Stream:
        """From the start. A read is short only at the end."""
        raise NotImplementedError

    def chunks(self) -> Iterator[bytes]:
        stream = self.open()
        while chunk := stream.read(CHUNK_BYTES):
            self.scratch.stop_if_cancelled()
            yield chunk

    def copy_to(self, path: Path) -> None:
        with path.open("wb") as copy:
            require_space(copy.fileno(), self.size)
            for chunk in self.chunks():
                keep_reserve(copy.fileno(), len(chunk))
                copy.write(chunk)

    def seekable(self) -> IO[bytes]:
        return self._unpacked.open("rb")

    @cached_property
    def _unpacked(self) -> Path:
        path = self.scratch.folder() / "unpacked"
        self.copy_to(path)
        return path


class FileSource(Source):
    def __init__(self, name: str, descriptor: int, scratch: Scratch) -> None:
        super().__init__(name, os.fstat(descriptor).st_size, scratch)
        self.descriptor = descriptor

    def open(self) -> Stream:
        file = self.seekable()
        return Stream(file.read, lambda: file.tell() / max(self.size, 1))

    def seekable(self) -> IO[bytes]:
        return io.BufferedReader(_Positioned(self.descriptor, self.size))


class Feed:
    """Turns chunks into the `readinto` that the native reader calls."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._rest = memoryview(b"")

    def __call__(self, buffer: memoryview) -> int:
        while not self._rest:
            chunk = next(self._chunks, None)
            if chunk is None:
                return 0
            self._rest = memoryview(chunk)
        count = min(len(buffer), len(self._rest))
        buffer.cast("B")[:count] = self._rest[:count]
        self._rest = self._rest[count:]
        return count
