"""Passes on what a program prints."""

import codecs
import os
import select
import subprocess
import time

from assay_tools.call import Call

_READ_BYTES = 64 * 1024
_TAIL_CHARACTERS = 64 * 1024
# The app keeps 5,000 outputs, and each change of stream starts one.
_HEAD_CHANGES = 4000
_POLL_SECONDS = 0.02


class Streams:
    """In the background it sends the start and the tail. Otherwise the app stops a flood."""

    def __init__(self, call: Call, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout and process.stderr
        self._call = call
        self._process = process
        self._names = {process.stdout.fileno(): "stdout", process.stderr.fileno(): "stderr"}
        decoder = codecs.getincrementaldecoder("utf-8")
        self._decoders = {pipe: decoder("replace") for pipe in self._names}
        self._room = call.config["output_bytes"] // 2
        self._changes = 0
        self._last_stream = ""
        self._tail = ""
        self._held_back = 0

    def follow(self, seconds: float = float("inf")) -> None:
        """Until the program exits. What it left running may keep the pipes open for ever."""
        deadline = time.monotonic() + seconds
        while self._process.poll() is None and time.monotonic() < deadline:
            # A pause joins many small writes into one frame.
            if 0 < self._pass_on(_POLL_SECONDS if self._names else 0.002) < _READ_BYTES // 4:
                time.sleep(_POLL_SECONDS)

    def finish(self) -> None:
        # A pipe holds at most 1 MB, so more comes only from a process that is still running.
        for _ in range(16):
            if not self._pass_on(0):
                break
        if left_out := self._held_back - len(self._tail):
            self._call.write(f"\n[… {left_out:,} characters left out …]\n")
            self._call.facts["truncated"] = True
        if self._tail:
            self._call.write(self._tail)

    def _pass_on(self, seconds: float) -> int:
        size = 0
        for pipe in select.select(list(self._names), [], [], seconds)[0]:
            data = os.read(pipe, _READ_BYTES)
            size += len(data)
            if text := self._decoders[pipe].decode(data, final=not data):
                self._send(self._names[pipe], text)
            if not data:
                del self._names[pipe]
        return size

    def _send(self, stream: str, text: str) -> None:
        self._changes += stream != self._last_stream
        self._last_stream = stream
        self._room -= len(text.encode())
        if self._call.request["background"] and (self._room < 0 or self._changes > _HEAD_CHANGES):
            self._held_back += len(text)
            self._tail = (self._tail + text)[-_TAIL_CHARACTERS:]
        else:
            self._call.write(text, stream)
