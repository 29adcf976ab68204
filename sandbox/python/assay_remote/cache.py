"""The server's copies of its clients' folders: CLIENT/KEY/copy, and CLIENT/blobs/HASH."""

import contextlib
import fcntl
import os
import re
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

from assay_remote.ledger import try_lock
from assay_remote.link import RemoteError, malformed
from assay_remote.transfer import Digest
from assay_remote.tree import FOLDER, Entry, Tree

MOST_IDLE_BYTES = 20 << 30
MOST_IDLE_SECONDS = 7 * 24 * 3600
_SWEEP_SECONDS = 600


def _checked(name: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{24}", name):
        raise malformed("key")
    return name


def _bytes_in(folder: Path) -> int:
    """This also makes every folder in it deletable."""
    try:
        with contextlib.closing(Tree(folder, is_copy=True, by_hash=False)) as tree:
            return sum(entry.size for entry in tree.scan().values())
    except (OSError, RemoteError):
        return 0


def _drop_unused_blobs(client: Path) -> None:
    for blob in client.glob("blobs/*"):
        with contextlib.suppress(FileNotFoundError):
            if blob.stat().st_nlink == 1:
                blob.unlink()


class Copy:
    """One folder's copy, which cannot be swept away while this process lives."""

    def __init__(self, place: Path, by_hash: bool) -> None:
        self.path = place / "copy"
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        self._client = place.parent
        self._lease_file = place / "lease"
        self._held = os.open(self._lease_file, os.O_RDWR | os.O_CREAT, 0o600)
        if try_lock(self._held):
            self._lease_file.write_text(os.urandom(12).hex())
        fcntl.flock(self._held, fcntl.LOCK_SH)
        self.lease = self._lease_file.read_text()
        os.utime(self._held)
        self.tree = Tree(self.path, is_copy=True, by_hash=by_hash)

    def release(self) -> None:
        os.utime(self._held)
        os.close(self._held)

    def listing(self) -> dict[str, Entry]:
        entries = self.tree.scan()
        # Otherwise the client would take a deleted cache for files that a step deleted.
        if self._lease_file.read_text() != self.lease or self.path.stat().st_ino != self.tree.inode:
            raise FileNotFoundError(self.path)
        return entries

    def prune(self, remove: list[str], link: dict[str, str]) -> dict[str, Entry]:
        for path in remove:
            self.tree.remove(path)
        placed = {}
        for path, name in link.items():
            blob = self._client / "blobs" / name
            if re.fullmatch(r"[0-9a-f]{64}-\w+", name) and blob.exists():

                def make(folder: int, part: str, blob: Path = blob) -> None:
                    os.link(blob, part, dst_dir_fd=folder)

                with contextlib.suppress(OSError):
                    placed[path] = self.tree.put(path, make)[1]
        if remove and self.tree.by_hash:
            _drop_unused_blobs(self._client)
        return placed

    def place(self, path: str, entry: Entry, content: Iterator[bytes]) -> Entry:
        if entry == FOLDER:
            self.tree.make_folder(path)
            return FOLDER
        if not self.tree.by_hash or entry.kind == "link":
            return self.tree.put(path, self.tree.maker(path, entry, content))[1]
        digest = Digest(entry)
        placed = self.tree.put(path, self.tree.maker(path, entry, digest.passing(content)))[1]
        with contextlib.suppress(OSError):
            os.link(self.path / path, self._client / "blobs" / digest.name())
        return placed


class Cache:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._bin = root / "bin"
        self._bin.mkdir(0o700, parents=True, exist_ok=True)
        root.chmod(0o700)

    def open(self, client: str, key: str, by_hash: bool) -> Copy:
        with self._locked():
            (self._root / _checked(client) / "blobs").mkdir(parents=True, exist_ok=True)
            return Copy(self._root / client / _checked(key), by_hash)

    def discard(self, client: str, key: str) -> None:
        with self._locked():
            self._discard_if_idle(self._root / _checked(client) / _checked(key))

    def forget(self, client: str) -> None:
        with self._locked(), contextlib.suppress(FileNotFoundError):
            self._throw_away(self._root / _checked(client))
        self._empty_bin()

    def sweep(self) -> None:
        """Deletes the idle copies that are too old, then the oldest of those that are too many."""
        stamp = self._root / "swept"
        if not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) > _SWEEP_SECONDS:
            stamp.touch()
            self._discard_oldest()
            self._empty_bin()
            for client in self._root.iterdir():
                _drop_unused_blobs(client)
        self._empty_bin()

    def _discard_oldest(self) -> None:
        used = {lease.parent: lease.stat().st_mtime for lease in self._root.glob("*/*/lease")}
        total = 0
        for place in sorted(used, key=lambda each: -used[each]):
            total += _bytes_in(place / "copy")
            if total > MOST_IDLE_BYTES or time.time() - used[place] > MOST_IDLE_SECONDS:
                with self._locked():
                    self._discard_if_idle(place)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        with (self._root / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _discard_if_idle(self, place: Path) -> None:
        with contextlib.suppress(FileNotFoundError), (place / "lease").open("r+") as lease:
            if try_lock(lease.fileno()):
                self._throw_away(place)

    def _throw_away(self, folder: Path) -> None:
        folder.rename(self._bin / os.urandom(12).hex())

    def _empty_bin(self) -> None:
        for folder in self._bin.iterdir():
            _bytes_in(folder)
            shutil.rmtree(folder, ignore_errors=True)
