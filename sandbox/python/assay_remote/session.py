"""One sandbox on a server, from the bridge's side. It does one thing at a time, in order."""

import json
import math
import queue
import time
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Literal

from assay_remote import ledger
from assay_remote.link import (
    CHUNK_BYTES,
    HEARTBEAT_SECONDS,
    Lane,
    RemoteError,
    field,
    in_thread,
    malformed,
)
from assay_remote.mirror import Bounds, Mirror
from assay_remote.ssh import Ssh
from assay_wire import Message

# Well within the time that the app gives a kernel to warm up. The rest goes before the first step.
_EARLY_SECONDS = 30
_MOST_WAITING = 1000
_MOST_LOG_CHARACTERS = 4096
_LAUNCHER_FILES = 20_000
_ONLY_HERE = ("proxy", "shared_folders")


class Session:
    def __init__(
        self, policy: Message, tell: Callable[[Message], None], output: Callable[[bytes], None]
    ) -> None:
        self._server = policy.pop("server")
        self._policy = policy
        self._tell = tell
        self._output = output
        self._ssh = Ssh(self._server)
        self._connection = self._ssh.serve(shared=True)
        self._link = self._connection.link
        self._events: queue.SimpleQueue[tuple[str, Message | bytes]] = queue.SimpleQueue()
        self._mirrors: list[Mirror] = []
        self._paths: dict[str, str] = {}
        self._python = ""
        self._is_configured = False
        self._is_in_step = False
        self._awaits_end = False
        self.has_pushed = False
        self.phase: Literal["sending", "running", "fetching"] = "sending"

    def command(self, message: Message) -> None:
        self._events.put(("app", message))

    def feed(self, frame: bytes) -> None:
        """A whole frame for the child, without its length."""
        self._events.put(("app", frame))

    def close(self) -> None:
        self._connection.close()

    def run(self) -> Message:
        """Returns the launcher's last frame."""
        self._connection.await_greeting()
        in_thread(self._listen)
        in_thread(self._beat)
        self._start(self._connection.hello())
        while True:
            source, event = self._events.get()
            if isinstance(event, bytes):
                self._pass_frame(event)
            elif source == "app":
                if event["type"] == "begin":
                    self._push()
                self._awaits_end |= event["type"] == "end"
                self._link.send(Lane.CONTROL, event)
            elif last := self._on_far_frame(event):
                return last

    def _listen(self) -> None:
        self._link.listen(self._output, self._on_control)
        self._events.put(("far", {"type": "closed"}))
        self.close()

    def _beat(self) -> None:
        while True:
            time.sleep(HEARTBEAT_SECONDS)
            self._link.send(Lane.CONTROL, {"type": "heartbeat"})

    def _on_control(self, message: Message) -> None:
        if message["type"] == "error":
            raise RemoteError("transfer", message.get("detail"))
        if self._events.qsize() > _MOST_WAITING:
            raise malformed("a flood of frames")
        self._events.put(("far", message))

    def _start(self, hello: Message) -> None:
        self._python = field(hello, "python", str)
        self._paths = {path: field(hello, name, str) for name, path in self._server["own"].items()}
        self._open_mirrors()
        # The launcher allows a workspace to stay as full as it finds it, and what has been hidden
        # or deleted here should not wait there for a step.
        deadline = time.monotonic() + _EARLY_SECONDS
        for mirror in self._mirrors:
            mirror.push(lambda: self._goes_on(deadline), with_content=mirror.writable)

        policy = self._policy
        policy["files"]["dir"] = self._far(policy["files"]["dir"])
        policy["workspace"] = self._far(policy["workspace"])
        policy["read_only"] = [self._far(folder) for folder in policy["read_only"]]
        policy["environment"] = [
            name + "=" + ":".join(map(self._far, value.split(":")))
            for name, _, value in (entry.partition("=") for entry in policy["environment"])
        ]
        self._link.send(Lane.CONTROL, {"type": "start", "policy": policy})

    def _open_mirrors(self) -> None:
        state, files = self._ssh.state, self._policy["files"]
        folders = [(folder, "fixed", False) for folder in self._policy["read_only"]]
        folders += [(self._policy["workspace"], "workspace", True)]
        folders += [(files["dir"], "files", files["writable"])]
        self._mirrors = [Mirror(self._link, state, *folder) for folder in folders if folder[0]]
        gone = ledger.orphans(state)
        keys = {mirror.key: mirror.role == "fixed" for mirror in self._mirrors}
        request = {"type": "open", "client": self._ssh.client_id(), "keys": keys, "discard": gone}
        opened = self._link.ask(request, "opened")
        for key in gone:
            ledger.discard(state, key)
        for mirror in self._mirrors:
            copy = field(opened, mirror.key, dict)
            mirror.accept_lease(field(copy, "lease", str)[:64])
            self._paths[mirror.folder] = field(copy, "path", str)

    def _far(self, path: str) -> str:
        for folder in sorted(self._paths, key=len, reverse=True):
            if PurePosixPath(path).is_relative_to(folder):
                return str(self._paths[folder] / PurePosixPath(path).relative_to(folder))
        return path

    def _goes_on(self, deadline: float = math.inf) -> bool:
        self._link.check()
        return time.monotonic() < deadline

    def _push(self) -> None:
        self.has_pushed = self._is_in_step = True
        self.phase = "sending"
        for mirror in self._mirrors:
            mirror.push(self._goes_on)
        self.phase = "running"

    def _pull(self) -> bool:
        """Takes as much as the launcher lets a step write before it kills it."""
        if not self._is_in_step:
            return True
        limits = self._policy["limits"]
        most = Bounds(
            1.5 * (limits["disk_bytes"] or 32 << 30), 2 * (limits["files"] or _LAUNCHER_FILES)
        )
        self.phase = "fetching"
        whole = [mirror.pull(self._goes_on, most) for mirror in self._mirrors if mirror.writable]
        self.phase = "running"
        self._is_in_step = False
        return all(whole)

    def _pass_frame(self, frame: bytes) -> None:
        first = None if self._is_configured else json.loads(frame)
        self._is_configured = True
        if first and first["type"] == "configure":
            frame = json.dumps(self._configure(first)).encode()
        elif not self.has_pushed:
            self._push()
        data = len(frame).to_bytes(4) + frame
        for start in range(0, len(data), CHUNK_BYTES):
            self._link.send(Lane.CHILD, data[start : start + CHUNK_BYTES])

    def _configure(self, message: Message) -> Message:
        if "packages_dir" in message and message.get("python") != self._python:
            # Their wheels were chosen for this computer.
            unusable = message.pop("packages_dir")
            self._mirrors = [mirror for mirror in self._mirrors if mirror.folder != unusable]
        return {
            name: self._far(value) if name.endswith("_dir") and isinstance(value, str) else value
            for name, value in message.items()
        }

    def _on_far_frame(self, message: Message) -> Message | None:
        match message["type"]:
            case "started":
                kept = [
                    each for each in field(message, "mechanisms", list) if each not in _ONLY_HERE
                ]
                self._tell(message | {"mechanisms": kept, "server": self._server["name"]})
            case "limit" | "usage":
                self._tell(message)
            # The app takes this for the end of a step that it is running.
            case "ended" if self._awaits_end:
                self._awaits_end = False
                if not self._pull():
                    self._tell({"type": "limit", "limit": "disk"})
                self._tell(message)
            case "exit":
                self._pull()
                return message | {"log": str(message.get("log", ""))[-_MOST_LOG_CHARACTERS:]}
            case "failed":
                raise RemoteError("no_sandbox", message.get("detail") or message.get("code"))
            case _:
                self._link.check()
                raise malformed("frame")
        return None
