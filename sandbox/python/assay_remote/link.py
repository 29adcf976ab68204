"""The frames that the bridge and the host exchange over one ssh session."""

import contextlib
import enum
import json
import queue
import struct
import threading
import time
from collections.abc import Callable
from io import BufferedIOBase
from typing import Any

from assay_wire import Message

# Raise it with any change to what the two ends, the launcher or its children say.
PROTOCOL = 1
GREETING = b"\0assay serve\n"
CHUNK_BYTES = 256 * 1024
HEARTBEAT_SECONDS = 10

_HEADER = struct.Struct(">BI")
_MOST_MESSAGE_BYTES = 32 * 1024 * 1024
_MOST_CONTROL_BYTES = 1024 * 1024


class Lane(enum.IntEnum):
    CHILD = 0  # The bytes to and from the sandboxed program.
    CONTROL = 1  # The launcher's frames.
    SYNC = 2  # Requests about folders, and their answers.
    CONTENT = 3  # A piece of a file.


class RemoteError(Exception):
    """The app words `code`, which server_messages.cpp lists."""

    def __init__(self, code: str, detail: object = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = str(detail)[-400:].encode(errors="replace").decode()


def malformed(what: object) -> RemoteError:
    return RemoteError("malformed", what)


def field(message: Message, name: str, kind: type) -> Any:
    if type(message.get(name)) is not kind:
        raise malformed(f"{message.get('type')}.{name}")
    return message[name]


def _decode(body: bytes) -> Message:
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        raise malformed("JSON") from None
    if not isinstance(message, dict):
        raise malformed("JSON")
    field(message, "type", str)
    return message


class Link:
    """One thread listens, one works on folders, and any may send."""

    def __init__(self, reader: BufferedIOBase, write: Callable[[bytes], object]) -> None:
        self._reader = reader
        self._write = write
        self._write_lock = threading.Lock()
        self._inbox: queue.Queue[Message | bytes] = queue.Queue(8)
        self.failure: RemoteError | None = None
        self.last_heard = time.monotonic()

    def fail(self, error: RemoteError) -> None:
        self.failure = self.failure or error

    def check(self) -> None:
        if self.failure:
            raise self.failure

    def send(self, lane: Lane, body: Message | bytes) -> None:
        # As ASCII, which keeps a file name that is not UTF-8.
        data = body if isinstance(body, bytes) else json.dumps(body, separators=(",", ":")).encode()
        self.check()
        try:
            with self._write_lock:
                self._write(_HEADER.pack(lane, len(data)) + data)
        except OSError:
            raise self.failure or RemoteError("lost") from None

    def listen(self, child: Callable[[bytes], None], control: Callable[[Message], None]) -> None:
        """Returns with `failure` set."""
        try:
            while True:
                lane, body = self._read_frame()
                self.last_heard = time.monotonic()
                if lane == Lane.CHILD:
                    child(body)
                elif lane == Lane.CONTROL:
                    control(_decode(body))
                else:
                    self._deliver(_decode(body) if lane == Lane.SYNC else body)
        except RemoteError as error:
            self.fail(error)
        except OSError:
            self.fail(RemoteError("lost"))

    def take(self) -> Message | bytes:
        while True:
            with contextlib.suppress(queue.Empty):
                return self._inbox.get(timeout=0.05)
            self.check()

    def expect(self, *types: str) -> Message:
        message = self.take()
        if isinstance(message, bytes) or message["type"] not in types:
            raise malformed(f"no {types[0]}")
        return message

    def ask(self, request: Message, answer: str) -> Message:
        self.send(Lane.SYNC, request)
        return self.expect(answer)

    def _deliver(self, item: Message | bytes) -> None:
        while True:
            with contextlib.suppress(queue.Full):
                return self._inbox.put(item, timeout=0.05)
            self.check()

    def _read_frame(self) -> tuple[int, bytes]:
        lane, length = _HEADER.unpack(self._read(_HEADER.size))
        most = {Lane.SYNC: _MOST_MESSAGE_BYTES, Lane.CONTROL: _MOST_CONTROL_BYTES}
        if lane > Lane.CONTENT or length > most.get(lane, CHUNK_BYTES):
            raise malformed(f"{length} bytes in lane {lane}")
        return lane, self._read(length)

    def _read(self, count: int) -> bytes:
        data = self._reader.read(count)
        if len(data) < count:
            raise RemoteError("lost")
        return data


def in_thread(work: Callable[..., object], *arguments: object) -> threading.Thread:
    def run() -> None:
        # The thread that listens reports a broken link.
        with contextlib.suppress(RemoteError, OSError):
            work(*arguments)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread
