"""Paths in a workspace. Each is opened one name at a time, so that no link is ever followed."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, NamedTuple, Self

from assay_tools.call import Call, ToolError, bad_input
from assay_wire.changes import OWN_PREFIX, persistent_dir

_FOLDER_FLAGS = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_MAX_PATH_CHARACTERS = 4096
_MAX_DEPTH = 64


def roots(call: Call) -> dict[str, str]:
    """A root is empty when code does not get that workspace."""
    return {"temporary": call.config["workspace_dir"], "persistent": persistent_dir()}


def _is_within(path: str, root: str) -> bool:
    return bool(root) and f"{path}/".startswith(f"{root}/")


def _names(call: Call, workspace: str, path: str) -> list[str]:
    inner = path
    if path.startswith("/"):
        holders = [name for name, root in roots(call).items() if _is_within(path, root)]
        if workspace not in holders:
            advice = f'Set `workspace` to "{holders[0]}".' if holders else "Give a relative path."
            message = f"{path} is outside the {workspace} workspace. {advice}"
            raise ToolError("outside", message, path=path)
        inner = path.removeprefix(roots(call)[workspace])
    names = [name for name in inner.split("/") if name not in ("", ".")]
    if ".." in names:
        message = f"{path} holds `..`, which could lead outside the workspace."
        raise ToolError("outside", message, path=path)
    if any(name.lower().startswith(OWN_PREFIX) for name in names):
        message = f"Names that start with {OWN_PREFIX} are reserved for Assay's own files."
        raise ToolError("reserved", message, path=path)
    return names


def open_file(name: str, folder: int) -> BinaryIO:
    """Never waits, even if a pipe has taken the file's place since it was looked at."""
    descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise OSError(f"{name} is not a regular file")
    return os.fdopen(descriptor, "rb")


class Place:
    """A path in a workspace, which need not exist."""

    def __init__(self, workspace: str, root: str, names: list[str]) -> None:
        self.workspace = workspace
        self.root = root
        self.names = names
        self.path = "/".join(names) or "."
        self.name = names[-1] if names else "."

    @classmethod
    def of(cls, call: Call, path: str, for_writing: bool = False) -> Self:
        workspace = call.text("workspace", "temporary")
        if workspace not in roots(call):
            raise bad_input("workspace", 'must be "temporary" or "persistent".')
        if "\0" in path or len(path) > _MAX_PATH_CHARACTERS:
            raise bad_input("path", "is too long or holds a NUL character.")
        if not (root := roots(call)[workspace]):
            message = "Code has no access to the persistent workspace here. Use the temporary one."
            raise ToolError("no_files", message)
        if for_writing and workspace == "persistent" and not call.config["files_writable"]:
            raise ToolError(
                "read_only",
                "The persistent workspace is read-only. Use the temporary one, or ask the user to "
                "allow writing.",
            )
        return cls(workspace, root, _names(call, workspace, path))

    @contextmanager
    def parent(self, create: bool = False) -> Iterator[int]:
        """A descriptor of the folder that holds this place."""
        with self._descend(self.names[:-1], create) as folder:
            yield folder

    @contextmanager
    def folder(self) -> Iterator[int]:
        with self._descend(self.names, create=False) as folder:
            yield folder

    def status(self, parent: int) -> os.stat_result:
        return self._status(len(self.names), parent)

    def open(self, parent: int) -> BinaryIO:
        mode = self.status(parent).st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a pipe, socket or device"
            raise ToolError("not_file", f"{self.path} is {kind}, not a file.", path=self.path)
        return open_file(self.name, parent)

    @contextmanager
    def _descend(self, names: list[str], create: bool) -> Iterator[int]:
        folder = os.open(self.root, _FOLDER_FLAGS)
        try:
            for count, name in enumerate(names, 1):
                if create:
                    with suppress(FileExistsError):
                        os.mkdir(name, dir_fd=folder)
                if not stat.S_ISDIR(self._status(count, folder).st_mode):
                    path = "/".join(names[:count])
                    raise ToolError("not_folder", f"{path} is not a folder.", path=path)
                outer, folder = folder, os.open(name, _FOLDER_FLAGS, dir_fd=folder)
                os.close(outer)
            yield folder
        finally:
            os.close(folder)

    def _status(self, count: int, folder: int) -> os.stat_result:
        """Of the path's first `count` names, the last of which is in `folder`."""
        path, name = "/".join(self.names[:count]), self.names[count - 1] if count else "."
        try:
            status = os.lstat(name, dir_fd=folder)
        except FileNotFoundError:
            from assay_kernel.text import closest_name

            beside = [each for each in os.listdir(folder) if not each.startswith(OWN_PREFIX)]
            closest = closest_name(name, beside[:2000])
            advice = f" Did you mean {closest}?" if closest else ""
            message = f"There is no {path} in the {self.workspace} workspace.{advice}"
            raise ToolError("not_found", message, path=path, closest=closest) from None
        if stat.S_ISLNK(status.st_mode):
            message = f"{path} is a symbolic link, and the file tools do not follow links."
            raise ToolError("link", message, path=path)
        return status


class Entry(NamedTuple):
    path: str
    name: str
    folder: int
    status: os.stat_result


class Walk:
    """All that lies below a folder, in order of name, without `.git` and Assay's own files."""

    MAX_ENTRIES = 200_000

    def __init__(self, place: Place, depth: int = _MAX_DEPTH) -> None:
        self.is_cut = False
        self.unreadable = 0
        self._place = place
        self._depth = depth
        self._room = self.MAX_ENTRIES

    def __iter__(self) -> Iterator[Entry]:
        with self._place.folder() as folder:
            prefix = "".join(f"{name}/" for name in self._place.names)
            yield from self._below(folder, prefix, min(self._depth, _MAX_DEPTH))

    def remarks(self) -> list[str]:
        remarks = []
        if self.is_cut:
            remarks.append(
                f"[Stopped at {self.MAX_ENTRIES:,} entries or {_MAX_DEPTH} levels. "
                "Start in a folder further down.]"
            )
        if self.unreadable:
            remarks.append(f"[Files or folders that could not be read: {self.unreadable:,}.]")
        return remarks

    def _below(self, folder: int, prefix: str, depth: int) -> Iterator[Entry]:
        for name in sorted(os.listdir(folder)):
            if name == ".git" or name.startswith(OWN_PREFIX):
                continue
            if not self._room:
                self.is_cut = True
                return
            self._room -= 1
            try:
                entry = Entry(prefix + name, name, folder, os.lstat(name, dir_fd=folder))
                yield entry
                if stat.S_ISDIR(entry.status.st_mode):
                    yield from self._inside(entry, depth - 1)
            except OSError:
                self.unreadable += 1

    def _inside(self, entry: Entry, depth: int) -> Iterator[Entry]:
        if not depth:
            self.is_cut |= self._depth >= _MAX_DEPTH
            return
        inner = os.open(entry.name, _FOLDER_FLAGS, dir_fd=entry.folder)
        try:
            yield from self._below(inner, f"{entry.path}/", depth)
        finally:
            os.close(inner)
