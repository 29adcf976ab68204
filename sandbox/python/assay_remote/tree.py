"""A folder that untrusted code also writes to. No path leaves it, and no link is followed."""

import contextlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from assay_remote.link import RemoteError, malformed

MOST_ENTRIES = 100_000

_MOST_DEPTH = 102
_MOST_PATH_BYTES = 4096
_PART_PREFIX = ".assay-part-"
_OPEN_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_LATEST = 2**63 - 1


class Entry(NamedTuple):
    """Differs whenever the file does."""

    kind: str  # folder, file, program or link
    size: int = 0
    modified: int = 0
    mark: int = 0

    @classmethod
    def parse(cls, value: object) -> "Entry":
        match value:
            case ["folder", 0, 0, 0]:
                return FOLDER
            case ["file" | "program" | "link" as kind, int(size), int(modified), int(mark)] if (
                0 <= size <= _LATEST and abs(modified) <= _LATEST and abs(mark) < 2**80
            ):
                return cls(kind, size, modified, mark)
        raise malformed("entry")


FOLDER = Entry("folder")
_SPECIAL = Entry("special")


def plain_path(path: object) -> str:
    try:
        if isinstance(path, str) and _is_plain(path):
            return path
    except UnicodeEncodeError:
        pass
    raise malformed(f"path {path!a:.200}")


def _is_plain(path: str) -> bool:
    names = path.split("/")
    return (
        len(os.fsencode(path)) <= _MOST_PATH_BYTES
        and len(names) <= _MOST_DEPTH
        and "\0" not in path
        and not any(name in ("", ".", "..") or name.startswith(_PART_PREFIX) for name in names)
    )


class Tree:
    """A copy is ours to overwrite. By hash, files are hard links that never change in place."""

    def __init__(self, root: Path, *, is_copy: bool, by_hash: bool) -> None:
        self._root = os.open(root, _OPEN_FOLDER)
        self._is_copy = is_copy
        self.by_hash = by_hash
        self.inode = os.fstat(self._root).st_ino

    def close(self) -> None:
        os.close(self._root)

    def describe(self, status: os.stat_result) -> Entry:
        if stat.S_ISDIR(status.st_mode):
            return FOLDER
        if stat.S_ISLNK(status.st_mode):
            kind = "link"
        elif stat.S_ISREG(status.st_mode):
            kind = "program" if status.st_mode & stat.S_IXUSR else "file"
        else:
            return _SPECIAL
        # A new hard link changes the ctime, and a mounted folder's inodes may change by themselves.
        mark = status.st_ino if self.by_hash else status.st_ctime_ns
        return Entry(kind, status.st_size, max(-_LATEST, min(status.st_mtime_ns, _LATEST)), mark)

    def scan(self, most: int = MOST_ENTRIES) -> dict[str, Entry]:
        """Parents come first. It stops one entry past `most`."""
        found: dict[str, Entry] = {}
        self._scan(self._root, ".", "", found, most)
        return found

    def entry(self, path: str) -> Entry | None:
        try:
            with self.parent(path) as (folder, name):
                return self.describe(os.lstat(name, dir_fd=folder))
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextlib.contextmanager
    def parent(self, path: str, *, make: bool = False) -> Iterator[tuple[int, str]]:
        """The open folder that holds `path`, and the name in it."""
        *folders, name = plain_path(path).split("/")
        folder = os.dup(self._root)
        try:
            for each in folders:
                if make:
                    with contextlib.suppress(FileExistsError):
                        os.mkdir(each, dir_fd=folder)
                if not stat.S_ISDIR(os.lstat(each, dir_fd=folder).st_mode):
                    raise NotADirectoryError(path)
                outer, folder = folder, os.open(each, _OPEN_FOLDER, dir_fd=folder)
                os.close(outer)
            yield folder, name
        finally:
            os.close(folder)

    def remove(self, path: str) -> None:
        """Outside a copy, a folder that still holds something stays."""
        gone = contextlib.suppress(FileNotFoundError, NotADirectoryError)
        with gone, self.parent(path) as (folder, name):
            if not stat.S_ISDIR(os.lstat(name, dir_fd=folder).st_mode):
                os.unlink(name, dir_fd=folder)
            elif self._is_copy:
                shutil.rmtree(name, dir_fd=folder)
            else:
                with contextlib.suppress(OSError):
                    os.rmdir(name, dir_fd=folder)

    def make_folder(self, path: str) -> None:
        if self._is_copy and self.entry(path) not in (None, FOLDER):
            self.remove(path)
        with self.parent(path, make=True) as (folder, name), contextlib.suppress(FileExistsError):
            os.mkdir(name, dir_fd=folder)

    def put(
        self, path: str, make: Callable[[int, str], None], choose: Callable[[], str] | None = None
    ) -> tuple[str, Entry]:
        """Has `make` create a file under a passing name, and renames that to `path`, or to the
        path beside it that `choose` gives at the last moment."""
        part = _PART_PREFIX + os.urandom(8).hex()
        with self.parent(path, make=True) as (folder, _):
            try:
                make(folder, part)
                if self._is_copy and self.entry(path) == FOLDER:
                    self.remove(path)
                path = choose() if choose else path
                name = path.rpartition("/")[2]
                os.rename(part, name, src_dir_fd=folder, dst_dir_fd=folder)
                return path, self.describe(os.lstat(name, dir_fd=folder))
            finally:
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(part, dir_fd=folder)

    def maker(
        self, path: str, entry: Entry, content: Iterable[bytes], *, durable: bool = False
    ) -> Callable[[int, str], None]:
        """For `put`. A file that is replaced keeps its permissions."""

        def make_link(folder: int, part: str) -> None:
            target = b"".join(content) if entry.size <= _MOST_PATH_BYTES else b""
            if not target or b"\0" in target:
                raise malformed("link")
            os.symlink(target, part, dir_fd=folder)

        def make_file(folder: int, part: str) -> None:
            mode = 0o777 if entry.kind == "program" else 0o666
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            with os.fdopen(os.open(part, flags, mode, dir_fd=folder), "wb") as file:
                # A mounted folder may have neither permissions nor dates.
                with contextlib.suppress(OSError):
                    _inherit_mode(file.fileno(), folder, path.rpartition("/")[2], entry)
                file.writelines(content)
                file.flush()
                with contextlib.suppress(OSError):
                    os.utime(file.fileno(), ns=(entry.modified, entry.modified))
                if durable:
                    os.fsync(file.fileno())

        return make_link if entry.kind == "link" else make_file

    def _scan(
        self, parent: int, name: str, prefix: str, found: dict[str, Entry], most: int
    ) -> None:
        if (folder := self._enter(parent, name)) is None:
            return
        try:
            with os.scandir(folder) as children:
                for child in children:
                    if len(found) > most:
                        return
                    path = prefix + child.name
                    try:
                        entry = self.describe(child.stat(follow_symlinks=False))
                    except (FileNotFoundError, PermissionError):
                        continue
                    if entry == _SPECIAL or not _is_plain(path):
                        continue
                    found[path] = entry
                    if entry == FOLDER:
                        self._scan(folder, child.name, path + "/", found, most)
        finally:
            os.close(folder)

    def _enter(self, parent: int, name: str) -> int | None:
        try:
            if self._is_copy:
                _open_up(parent, name)
            return os.open(name, _OPEN_FOLDER, dir_fd=parent)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except PermissionError as error:
            # What is in a copy must not seem deleted.
            if self._is_copy:
                raise RemoteError("transfer", error) from None
            return None


def _inherit_mode(file: int, folder: int, name: str, entry: Entry) -> None:
    earlier = os.lstat(name, dir_fd=folder).st_mode
    if stat.S_ISREG(earlier):
        runs = (earlier & 0o444) >> 2 | stat.S_IXUSR if entry.kind == "program" else 0
        os.fchmod(file, earlier & 0o666 | stat.S_IRUSR | runs)


def _open_up(parent: int, name: str) -> None:
    """Gives back the permissions that code took from a folder. Copies exist only on Linux."""
    handle = os.open(name, _OPEN_FOLDER | getattr(os, "O_PATH", 0), dir_fd=parent)
    try:
        if os.fstat(handle).st_mode & stat.S_IRWXU != stat.S_IRWXU:
            Path(f"/proc/self/fd/{handle}").chmod(stat.S_IRWXU)
    finally:
        os.close(handle)
