"""Sends a step's streams and displays in order, coalesced and within the output limit."""

import codecs
import contextlib
import ctypes
import fcntl
import io
import json
import os
import select
import sys
import threading
import time
from typing import Any, NamedTuple

from assay_kernel.interrupts import Interrupts
from assay_wire import Channel

_DESCRIPTORS = {"stdout": 1, "stderr": 2}
_COALESCE_SECONDS = 0.03
# A step's first lines go out at once, so that a crash just after them does not lose them.
_EAGER_LINES = 16
_FRAME_CHARACTERS = 256 * 1024
_PIPE_BYTES = 1024 * 1024


class Bundle(NamedTuple):
    data: dict[str, Any]
    metadata: dict[str, Any]


class _Pipe:
    """Catches what C code and child processes write to one descriptor."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.reader, writer = os.pipe()
        os.set_blocking(self.reader, False)
        if sys.platform == "linux":
            # C code that holds the GIL blocks for good once the pipe is full.
            with contextlib.suppress(OSError):
                fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        os.dup2(writer, _DESCRIPTORS[name])
        # Kept open, so that a step that closes the descriptor leaves no endless end-of-file.
        self.writer = writer
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def read(self) -> str:
        try:
            return self._decoder.decode(os.read(self.reader, _PIPE_BYTES))
        except BlockingIOError:
            return ""

    def close(self) -> None:
        os.close(self.reader)
        os.close(self.writer)


class _Stream(io.TextIOBase):
    encoding = "utf-8"
    errors = "replace"

    def __init__(self, output: "Output", name: str) -> None:
        self.name = f"<{name}>"
        self.buffer = io.FileIO(_DESCRIPTORS[name], "w", closefd=False)
        self._output = output
        self._stream = name

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._output.write(self._stream, text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return _DESCRIPTORS[self._stream]

    def close(self) -> None:
        """Stays open: later steps need it."""

    def reconfigure(self, **_options: Any) -> None:
        """Scripts call this to get UTF-8 or line buffering, which they already have."""


class Output:
    """Output written between steps is dropped."""

    def __init__(self, channel: Channel, interrupts: Interrupts, limit: int) -> None:
        self.exceeded = False
        self._channel = channel
        self._interrupts = interrupts
        self._limit = limit
        self._room = limit
        self._step: Any = None
        self._eager_lines = 0
        self._pending: list[tuple[str, list[str]]] = []
        self._forked = False
        self._lock = threading.RLock()
        self._libc = ctypes.CDLL(None)
        self._pipes = [_Pipe(name) for name in _DESCRIPTORS]
        self._streams = [_Stream(self, name) for name in _DESCRIPTORS]
        self._wake_reader, self._wake_writer = os.pipe()
        os.set_blocking(self._wake_writer, False)
        os.register_at_fork(after_in_child=self._leave_channel)
        threading.Thread(target=self._pump, name="output", daemon=True).start()

    def begin(self, step: Any) -> None:
        with self._lock:
            self._drain()
            for pipe in self._pipes:
                os.dup2(pipe.writer, _DESCRIPTORS[pipe.name])
            sys.stdout, sys.stderr = self._streams
            self._step = step
            self._room = self._limit
            self._eager_lines = _EAGER_LINES
            self.exceeded = False

    def end(self) -> None:
        self._libc.fflush(None)
        with contextlib.suppress(OSError, ValueError):
            for original in filter(None, (sys.__stdout__, sys.__stderr__)):
                original.flush()
        with self._lock:
            self._drain()
            self._flush()
            self._step = None

    def write(self, name: str, text: str) -> None:
        if self._forked:
            os.write(_DESCRIPTORS[name], text.encode(errors="replace"))
            return
        with self._interrupts, self._lock:
            self._drain()
            self._append(name, text)
            if self._eager_lines and text.endswith("\n"):
                self._eager_lines -= 1
                self._flush()
        self._stop_if_exceeded()

    def display(self, bundle: Bundle) -> None:
        if self._forked:
            self.write("stdout", bundle.data["text/plain"] + "\n")
            return
        size = len(json.dumps(bundle.data))
        # The SVG is a convenience, so it never takes the room that later output may need.
        if "image/svg+xml" in bundle.data and size > self._room - self._limit // 2:
            del bundle.data["image/svg+xml"]
            size = len(json.dumps(bundle.data))
        with self._interrupts, self._lock:
            self._drain()
            self._flush()
            if self._step is not None and self._spend(size):
                self._channel.send({"type": "display", "id": self._step, **bundle._asdict()})
        self._stop_if_exceeded()

    def _stop_if_exceeded(self) -> None:
        if not self.exceeded:
            return
        if threading.current_thread() is not threading.main_thread():
            raise SystemExit
        if self._interrupts.armed:
            raise KeyboardInterrupt

    def _spend(self, size: int) -> bool:
        if size <= self._room:
            self._room -= size
            return True
        self._room = 0
        self.exceeded = True
        self._interrupts.stop_step()
        return False

    def _append(self, name: str, text: str) -> None:
        if self._step is None or self.exceeded or not text:
            return
        room = self._room
        encoded = text[: room + 1].encode(errors="replace")
        if not self._spend(len(encoded)):
            text = encoded[:room].decode(errors="ignore")
        if not self._pending:
            with contextlib.suppress(BlockingIOError):
                os.write(self._wake_writer, b".")
        if self._pending and self._pending[-1][0] == name:
            self._pending[-1][1].append(text)
        else:
            self._pending.append((name, [text]))

    def _drain(self) -> bool:
        ready, _, _ = select.select([pipe.reader for pipe in self._pipes], [], [], 0)
        for pipe in self._pipes:
            if pipe.reader in ready:
                self._append(pipe.name, pipe.read())
        return bool(ready)

    def _flush(self) -> None:
        pending, self._pending = self._pending, []
        for name, parts in pending:
            text = "".join(parts)
            for start in range(0, len(text), _FRAME_CHARACTERS):
                piece = text[start : start + _FRAME_CHARACTERS]
                self._channel.send(
                    {"type": "stream", "id": self._step, "name": name, "text": piece}
                )

    def _pump(self) -> None:
        while True:
            readers = [self._wake_reader, *(pipe.reader for pipe in self._pipes)]
            if self._wake_reader in select.select(readers, [], [])[0]:
                os.read(self._wake_reader, 4096)
            time.sleep(_COALESCE_SECONDS)
            with self._lock:
                if self._drain() and self.exceeded:
                    self._break_pipes()
                self._flush()

    def _break_pipes(self) -> None:
        """Ends a child process that floods, which an interrupt does not reach."""
        flooded, self._pipes = self._pipes, [_Pipe(name) for name in _DESCRIPTORS]
        for pipe in flooded:
            pipe.close()

    def _leave_channel(self) -> None:
        if not self._forked:
            self._forked = True
            self._channel.close()
            for pipe in self._pipes:
                pipe.close()
