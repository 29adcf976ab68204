"""The far end, which `assay serve` starts: it keeps the copies, and runs the real launcher."""

import contextlib
import json
import math
import os
import queue
import socket
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from assay_remote.cache import Cache, Copy
from assay_remote.link import (
    CHUNK_BYTES,
    GREETING,
    HEARTBEAT_SECONDS,
    PROTOCOL,
    Lane,
    Link,
    RemoteError,
    in_thread,
)
from assay_remote.transfer import receive_files, send_files
from assay_remote.tree import Entry
from assay_wire import Channel, Message

_SILENCE_SECONDS = 6 * HEARTBEAT_SECONDS


def _write(data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[os.write(1, rest) :]


class _Launcher:
    """It ends the sandbox when its control socket closes, and so when this process dies."""

    def __init__(self, link: Link, program: str, policy: Message) -> None:
        self._link = link
        self._frames, childs_frames = socket.socketpair()
        self._control_socket, childs_control = socket.socketpair()
        with childs_frames, childs_control:
            moves = [(childs_frames, 0), (childs_frames, 1), (childs_control, 3)]
            actions = [(os.POSIX_SPAWN_DUP2, end.fileno(), number) for end, number in moves]
            os.posix_spawn(program, [program], {}, file_actions=actions)
        descriptor = self._control_socket.fileno()
        self._control = Channel(os.dup(descriptor), os.dup(descriptor))
        self._control.send(policy)
        # A child that does not read must not hold up the frame that stops it.
        self.input: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        in_thread(self._feed)
        in_thread(self._report)

    def command(self, message: Message) -> None:
        with contextlib.suppress(OSError):
            self._control.send(message)

    def stop(self) -> None:
        with contextlib.suppress(OSError):
            self._control_socket.shutdown(socket.SHUT_RDWR)

    def _feed(self) -> None:
        while True:
            self._frames.sendall(self.input.get())

    def _pass_output(self) -> None:
        while data := self._frames.recv(CHUNK_BYTES):
            self._link.send(Lane.CHILD, data)

    def _report(self) -> None:
        output = None
        while received := self._control.receive():
            message = received[0]
            if message["type"] == "exit" and output:
                output.join()
            self._link.send(Lane.CONTROL, message)
            if message["type"] in ("exit", "failed"):
                return
            output = output or in_thread(self._pass_output)
        self._link.send(Lane.CONTROL, {"type": "failed", "detail": "assay-sandbox ended"})


class _Host:
    def __init__(self, installed: Message, link: Link) -> None:
        self._installed = installed
        self._link = link
        self._cache = Cache(Path(installed["cache"]))
        self._copies: dict[str, Copy] = {}
        self._launcher: _Launcher | None = None

    def run(self) -> None:
        _write(GREETING)
        self._link.send(
            Lane.SYNC, {"type": "hello", "protocol": PROTOCOL, **self._installed["told"]}
        )
        worker = in_thread(self._work)
        listener = in_thread(self._link.listen, self._on_child, self._on_control)
        # After a silent drop, sshd may keep the session open for hours.
        while listener.is_alive() and time.monotonic() - self._link.last_heard < _SILENCE_SECONDS:
            listener.join(1)
        self._link.fail(RemoteError("lost"))
        if self._launcher:
            self._launcher.stop()
        worker.join(5)
        for copy in self._copies.values():
            copy.release()
        with contextlib.suppress(OSError):
            self._cache.sweep()

    def _on_child(self, data: bytes) -> None:
        if self._launcher:
            self._launcher.input.put(data)

    def _on_control(self, message: Message) -> None:
        # It starts on the listening thread, so that no frame that follows finds it missing.
        if message["type"] == "start":
            self._start(message["policy"])
        elif self._launcher and message["type"] != "heartbeat":
            self._launcher.command(message)

    def _work(self) -> None:
        try:
            while True:
                request = self._link.expect("open", "forget", "list", "prune", "put", "get")
                if answer := self._answer(request):
                    self._link.send(Lane.SYNC, answer)
        except Exception as error:
            detail = error.detail if isinstance(error, RemoteError) else str(error)
            self._link.send(Lane.CONTROL, {"type": "error", "detail": detail})
            while True:
                self._link.take()

    def _answer(self, request: Message) -> Message | None:
        match request["type"]:
            case "open":
                return self._open(request)
            case "forget":
                self._cache.forget(request["client"])
                return {"type": "forgotten"}
        return self._sync(self._copies[request["key"]], request)

    def _open(self, request: Message) -> Message:
        for key in request["discard"]:
            self._cache.discard(request["client"], key)
        for key, by_hash in request["keys"].items():
            self._copies[key] = self._cache.open(request["client"], key, by_hash)
        copies = self._copies.items()
        return {
            "type": "opened",
            **{key: {"path": str(copy.path), "lease": copy.lease} for key, copy in copies},
        }

    def _start(self, policy: Message) -> None:
        own = self._installed["policy"]
        policy |= own | {
            "command": own["command"] + policy["command"],
            "read_only": own["read_only"] + policy["read_only"],
        }
        try:
            self._launcher = _Launcher(self._link, self._installed["launcher"], policy)
        except OSError as error:
            self._link.send(Lane.CONTROL, {"type": "failed", "detail": str(error)})

    def _sync(self, copy: Copy, request: Message) -> Message | None:
        match request["type"]:
            case "list":
                return {"type": "listing", "entries": copy.listing()}
            case "prune":
                return {"type": "placed", "entries": copy.prune(request["remove"], request["link"])}
            case "get":
                send_files(self._link, copy.tree, request["paths"], request["room"])
                return None
        placed = {}

        def place(path: str, entry: Entry, content: Iterator[bytes]) -> None:
            placed[path] = copy.place(path, entry, content)

        receive_files(self._link, math.inf, place)
        return {"type": "placed", "entries": placed}


def main(installed: str) -> None:
    _Host(json.loads(installed), Link(os.fdopen(0, "rb"), _write)).run()
    sys.stderr.flush()
    # Threads may still wait on the standard streams.
    os._exit(0)
