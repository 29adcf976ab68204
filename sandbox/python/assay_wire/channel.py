"""Length-prefixed JSON frames, as docs/protocol.md describes them."""

import json
import math
import os
import re
import select
import socket
import stat
import struct
import threading
from typing import Any, Self

from assay_wire.interrupts import deferred_interrupt

Message = dict[str, Any]

MAX_FRAME_BYTES = 16 * 1024 * 1024
_MAX_DESCRIPTORS = 16
_LENGTH = struct.Struct(">I")
_SURROGATE = re.compile("[\ud800-\udfff]")


class FrameError(ValueError):
    """A frame is too large, cut short or not a JSON object with a type."""


def _finite(value: Any) -> Any:
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    return value


def _encode(message: Message) -> bytes:
    """Strict JSON: NaN and infinities become null, lone surrogates U+FFFD."""
    try:
        text = json.dumps(message, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except ValueError:
        text = json.dumps(_finite(message), ensure_ascii=False, separators=(",", ":"))
    try:
        return text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text).encode()


def _check_length(length: int) -> None:
    if length > MAX_FRAME_BYTES:
        raise FrameError(f"A frame of {length} bytes is over the limit of {MAX_FRAME_BYTES}.")


class Channel:
    """Owns two descriptors: a pair of pipes, or one Unix socket twice."""

    def __init__(self, reader: int, writer: int) -> None:
        self._reader = reader
        self._writer = writer
        is_socket = stat.S_ISSOCK(os.fstat(reader).st_mode)
        self._socket = socket.socket(fileno=reader) if is_socket else None
        self._send_lock = threading.Lock()

    @classmethod
    def take_over_stdio(cls) -> Self:
        """Moves the channel off 0 and 1; then 0 reads nothing and 1 goes where 2 does."""
        channel = cls(os.dup(0), os.dup(1))
        empty, unused = os.pipe()
        os.dup2(empty, 0)
        os.close(empty)
        os.close(unused)
        os.dup2(2, 1)
        return channel

    def send(self, message: Message) -> None:
        """Writes one whole frame, from any thread. One that is too large raises FrameError."""
        body = _encode(message)
        _check_length(len(body))
        rest = memoryview(_LENGTH.pack(len(body)) + body)
        with deferred_interrupt(), self._send_lock:
            while rest:
                try:
                    rest = rest[os.write(self._writer, rest) :]
                except BlockingIOError:
                    select.select([], [self._writer], [])

    def receive(self) -> tuple[Message, list[int]] | None:
        """The next message and the descriptors sent with it, which the caller must close.

        Returns None once the other side has closed.
        """
        descriptors: list[int] = []
        header = self._read(_LENGTH.size, descriptors)
        if not header:
            return None
        if len(header) < _LENGTH.size:
            raise FrameError("The channel closed inside a frame.")
        (length,) = _LENGTH.unpack(header)
        _check_length(length)
        body = self._read(length, descriptors)
        if len(body) < length:
            raise FrameError("The channel closed inside a frame.")
        try:
            message = json.loads(body)
        except ValueError as error:
            raise FrameError(f"A frame is not JSON: {error}") from error
        if not isinstance(message, dict) or "type" not in message:
            raise FrameError("A frame is not an object with a type.")
        return message, descriptors

    def close(self) -> None:
        """Takes no lock, so a forked child may call it."""
        if self._socket:
            self._socket.close()
        else:
            os.close(self._reader)
        os.close(self._writer)
        self._reader = self._writer = -1

    def _read(self, count: int, descriptors: list[int]) -> bytearray:
        # Never reads ahead, so descriptors stay with the frame they were sent with.
        data = bytearray()
        while len(data) < count:
            try:
                chunk = self._read_some(count - len(data), descriptors)
            except BlockingIOError:
                select.select([self._reader], [], [])
                continue
            except ConnectionResetError:
                break
            if not chunk:
                break
            data += chunk
        return data

    def _read_some(self, count: int, descriptors: list[int]) -> bytes:
        if not self._socket:
            return os.read(self._reader, count)
        chunk, passed, _flags, _address = socket.recv_fds(self._socket, count, _MAX_DESCRIPTORS)
        descriptors.extend(passed)
        return chunk
