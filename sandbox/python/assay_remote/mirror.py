"""Keeps a server's copy of one folder of this computer. Where both changed, this computer wins."""

import itertools
import math
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from assay_remote.ledger import STALE, Ledger, Pair
from assay_remote.link import Lane, Link, RemoteError, field, malformed
from assay_remote.transfer import Digest, reading, receive_files, send_files
from assay_remote.tree import FOLDER, MOST_ENTRIES, Entry, Tree, plain_path
from assay_wire import Message


class Bounds(NamedTuple):
    bytes: float
    entries: int


_PERSISTENT = Bounds(4 << 30, 20_000)
_ANY = Bounds(math.inf, MOST_ENTRIES)


def _entries(message: Message) -> dict[str, Entry]:
    entries = field(message, "entries", dict)
    if len(entries) > MOST_ENTRIES:
        raise RemoteError("too_many_files")
    return {plain_path(path): Entry.parse(entry) for path, entry in entries.items()}


def _size(entry: Entry | None) -> int:
    return entry.size if entry else 0


class Mirror:
    """`role` is "workspace", "files" (the persistent workspace) or "fixed" (tables, packages)."""

    def __init__(self, link: Link, state: Path, folder: str, role: str, writable: bool) -> None:
        self.folder = folder
        self.role = role
        self.writable = writable
        self._link = link
        self._tree = Tree(Path(folder), is_copy=False, by_hash=role == "fixed")
        self._ledger = Ledger(state, folder, by_hash=role == "fixed")
        self.key = self._ledger.key
        self._lease = ""
        self._digests: dict[tuple[str, Entry], str] = {}
        self._left_there: set[tuple[str, Entry]] = set()

    def accept_lease(self, lease: str) -> None:
        """A lease lasts while any sandbox uses the copy, and the folder here is the same one."""
        self._lease = f"{lease} {self._tree.inode}"

    def push(self, goes_on: Callable[[], bool], *, with_content: bool = True) -> None:
        """Without content, it still deletes there what is out of date."""
        with self._ledger.held(goes_on) as is_held:
            if not is_held:
                return
            here = self._scan()
            if self._ledger.lease != self._lease:
                self._distrust_changes_there()
            pairs = self._ledger.pairs
            changed = [path for path in here if here[path] != pairs.get(path, Pair()).here]
            self._prune(here, changed, goes_on)
            changed = [path for path in changed if here[path] != pairs.get(path, Pair()).here]
            if changed and with_content:
                pairs.update(dict.fromkeys(changed, STALE))
                self._link.send(Lane.SYNC, {"type": "put", "key": self.key})
                sent = send_files(self._link, self._tree, changed, math.inf, goes_on)
                self._record(sent, self._link.expect("placed"))

    def pull(self, goes_on: Callable[[], bool], most: Bounds) -> bool:
        """False when something new was left there, because it would pass the limit."""
        with self._ledger.held(goes_on) as is_held:
            if not is_held or self._ledger.lease != self._lease:
                raise RemoteError("transfer", self.folder)
            there = self._list()
            pairs = self._ledger.pairs
            changed = sorted(
                path
                for path in there.keys() | pairs.keys()
                if (pair := pairs.get(path, Pair())) != STALE and there.get(path) != pair.there
            )
            if not changed:
                return True
            wanted = {path: there[path] for path in changed if path in there}
            leaving = self._make_way(changed, there)
            fitting, room = self._fit(wanted, leaving, most)
            self._fetch(fitting, room)
            # Last, since what has gone there may only have been moved.
            if fitting == wanted or self.role != "files":
                for path in leaving:
                    self._remove_if_gone(path, None)
            earlier, self._left_there = self._left_there, wanted.items() - fitting.items()
            return self._left_there <= earlier

    def _scan(self) -> dict[str, Entry]:
        most = _PERSISTENT if self.role == "files" else _ANY
        here = self._tree.scan(most.entries)
        if len(here) > most.entries or sum(map(_size, here.values())) > most.bytes:
            raise RemoteError("files_too_large" if self.role == "files" else "too_many_files")
        return here

    def _list(self) -> dict[str, Entry]:
        there = _entries(self._link.ask({"type": "list", "key": self.key}, "listing"))
        for path in there:
            if "/" in path and there.get(path.rpartition("/")[0]) != FOLDER:
                raise malformed(f"path {path!a:.200}")
        return there

    def _distrust_changes_there(self) -> None:
        """No sandbox of ours was running, or its step never finished."""
        known = self._ledger.pairs
        self._ledger.pairs = {
            path: known[path] if known.get(path, Pair()).there == entry else STALE
            for path, entry in self._list().items()
        }
        self._ledger.lease = self._lease

    def _prune(
        self, here: dict[str, Entry], changed: list[str], goes_on: Callable[[], bool]
    ) -> None:
        """Deletes what has gone, and has the server link what it already holds by hash."""
        pairs = self._ledger.pairs
        gone = [path for path in pairs if path not in here]
        known = {}
        if self._tree.by_hash:
            files = [path for path in changed if here[path] != FOLDER]
            gone += [path for path in files if path in pairs]
            known = {path: self._digest(path, here[path], goes_on) for path in files}
        if gone or known:
            pairs.update(dict.fromkeys([*gone, *known], STALE))
            request = {"type": "prune", "key": self.key, "remove": gone, "link": known}
            answer = self._link.ask(request, "placed")
            for path in [*gone, *known]:
                pairs.pop(path, None)
            self._record({path: here[path] for path in known}, answer)

    def _digest(self, path: str, entry: Entry, goes_on: Callable[[], bool]) -> str:
        if (path, entry) not in self._digests:
            digest = Digest(entry)
            with reading(self._tree, path) as opened:
                if not opened or not all(goes_on() for _ in digest.passing(opened[1])):
                    return ""
            self._digests[path, entry] = digest.name()
        return self._digests[path, entry]

    def _record(self, sent: dict[str, Entry], answer: Message) -> None:
        for path, there in _entries(answer).items():
            if path in sent:
                self._ledger.pairs[path] = Pair(sent[path], there)

    def _is_as_agreed(self, path: str) -> bool:
        return self._tree.entry(path) == self._ledger.pairs.get(path, Pair()).here

    def _remove_if_gone(self, path: str, there: Entry | None) -> None:
        pair = self._ledger.pairs.get(path)
        if pair and (there is None or (there == FOLDER) != (pair.there == FOLDER)):
            if self._is_as_agreed(path):
                self._tree.remove(path)
            del self._ledger.pairs[path]

    def _make_way(self, changed: list[str], there: dict[str, Entry]) -> list[str]:
        """Removes what became a file or a folder. Returns the rest that is to go, deepest first."""
        files = {path for path in changed if there.get(path, FOLDER) != FOLDER}
        leaving = []
        for path in reversed(changed):
            if path in there or not files.isdisjoint(map(str, PurePosixPath(path).parents)):
                self._remove_if_gone(path, there.get(path))
            else:
                leaving.append(path)
        return leaving

    def _fit(
        self, wanted: dict[str, Entry], leaving: list[str], most: Bounds
    ) -> tuple[dict[str, Entry], int]:
        """What may be fetched, and how many bytes may come, since a file may still grow."""
        here = self._tree.scan()
        for path in leaving:
            here.pop(path, None)
        cap = _PERSISTENT if self.role == "files" else most
        free = max(0, min(most.bytes, cap.bytes - sum(map(_size, here.values()))))
        places = cap.entries - len(here)
        fitting = {}
        for path, entry in sorted(wanted.items(), key=lambda item: item[1].size):
            replaces = path in here and here[path] == self._ledger.pairs.get(path, Pair()).here
            growth = entry.size - (here[path].size if replaces else 0)
            if growth <= free and (replaces or places > 0):
                fitting[path] = entry
                free -= growth
                places -= not replaces
        return fitting, int(free) + sum(map(_size, fitting.values()))

    def _fetch(self, wanted: dict[str, Entry], room: int) -> None:
        awaited = set(wanted)
        errors: list[OSError] = []

        def place(path: str, entry: Entry, content: Iterator[bytes]) -> None:
            if path not in awaited:
                raise malformed(f"path {path!a:.200}")
            awaited.remove(path)
            try:
                self._ledger.pairs[path] = self._place(path, entry, content)
            except NotADirectoryError:
                self._ledger.pairs[path] = STALE
            except OSError as error:
                errors.append(OSError(error.errno, error.strerror, path))

        if wanted:
            request = {"type": "get", "key": self.key, "paths": sorted(wanted), "room": room}
            self._link.send(Lane.SYNC, request)
            receive_files(self._link, room, place)
        if errors:
            raise errors[0]

    def _place(self, path: str, entry: Entry, content: Iterator[bytes]) -> Pair:
        if entry == FOLDER:
            self._tree.make_folder(path)
            return Pair(FOLDER, FOLDER) if self._tree.entry(path) == FOLDER else STALE
        make = self._tree.maker(path, entry, content, durable=self.role == "files")
        placed, here = self._tree.put(
            path, make, lambda: path if self._is_as_agreed(path) else self._beside(path)
        )
        return Pair(here, entry) if placed == path else STALE

    def _beside(self, path: str) -> str:
        whole = PurePosixPath(path)
        names = (f"{whole.stem[:60]}.server-{n}{whole.suffix[:12]}" for n in itertools.count(1))
        paths = (str(whole.with_name(name)) for name in names)
        return next(each for each in paths if self._tree.entry(each) is None)
