"""Starts the command, passes it its input, and answers the launcher, as docs/containers.md says."""

import contextlib
import json
import os
import select
import signal
import struct
from pathlib import Path
from typing import Any, NoReturn

from assay_container import confinement, usage

_HEADER = struct.Struct(">cI")
_CHUNK_BYTES = 1 << 16
_LOG_BYTES = 4096


def _report(kind: str, **fields: Any) -> None:
    rest = memoryview(json.dumps({"report": kind, **fields}).encode() + b"\n")
    while rest:
        rest = rest[os.write(2, rest) :]


def _read_exactly(count: int) -> bytes:
    data = bytearray()
    while len(data) < count:
        if not (chunk := os.read(0, count - len(data))):
            raise EOFError
        data += chunk
    return bytes(data)


def _receive() -> tuple[bytes, bytes]:
    kind, length = _HEADER.unpack(_read_exactly(_HEADER.size))
    return kind, _read_exactly(length)


def _become_command(plan: confinement.Plan, source: int, errors: int, failure: int) -> NoReturn:
    try:
        os.dup2(source, 0)
        os.dup2(errors, 2)
        for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored, signal.SIG_DFL)
        confinement.confine(plan)
        environment = dict(entry.split("=", 1) for entry in plan["environment"])
        os.execve(plan["command"][0], plan["command"], environment)
    except Exception as error:
        os.write(failure, str(error).encode(errors="replace") or b"?")
    finally:
        os._exit(127)


class _Command:
    def __init__(self, plan: confinement.Plan) -> None:
        source, self._input = os.pipe()
        self._errors, errors = os.pipe()
        # It closes on exec, so it ends without a word only if every restriction is in place.
        outcome, failure = os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            _become_command(plan, source, errors, failure)
        for descriptor in (source, errors, failure):
            os.close(descriptor)
        if detail := os.read(outcome, _LOG_BYTES):
            raise confinement.UnconfinedError(detail.decode(errors="replace"))
        # When the container's cap is reached, the command is to go, and not this process.
        with contextlib.suppress(OSError):
            Path(f"/proc/{self._pid}/oom_score_adj").write_text("1000")
        os.set_blocking(self._input, False)
        self._unsent = bytearray()
        self._input_has_ended = False
        self._log = b""
        self._status: int | None = None

    def serve(self) -> None:
        """Until the command ends, or the launcher hangs up."""
        woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self._reap(os.WNOHANG)
        while self._status is None:
            watched = [fd for fd in (0, woken, self._errors) if fd >= 0]
            readable = select.select(watched, [self._input] if self._unsent else [], [])[0]
            if woken in readable:
                os.read(woken, _CHUNK_BYTES)
                self._reap(os.WNOHANG)
            if self._errors in readable:
                self._read_errors()
            if 0 in readable:
                self._obey(*_receive())
            self._send_input()

    def end(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)
        self._reap(0)
        while self._errors >= 0:
            self._read_errors()
        code = os.waitstatus_to_exitcode(self._status or 0)
        _report(
            "exit",
            code=max(code, 0),
            signal=max(-code, 0),
            out_of_memory=code == -signal.SIGKILL and confinement.ran_out_of_memory(),
            log=self._log.decode(errors="replace"),
        )

    def _obey(self, kind: bytes, body: bytes) -> None:
        if kind == b"D":
            self._unsent += body
            self._input_has_ended = not body
            return
        request = json.loads(body)
        if request.pop("request") == "measure":
            _report("usage", **usage.measure(**request))
        elif self._status is None:
            os.kill(self._pid, signal.SIGINT)

    def _send_input(self) -> None:
        try:
            if self._unsent:
                del self._unsent[: os.write(self._input, self._unsent[:_CHUNK_BYTES])]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent.clear()
        if self._input_has_ended and not self._unsent:
            os.close(self._input)
            self._input_has_ended = False

    def _read_errors(self) -> None:
        chunk = os.read(self._errors, _CHUNK_BYTES)
        self._log = (self._log + chunk)[-_LOG_BYTES:]
        if not chunk:
            self._errors = -1

    def _reap(self, flags: int) -> None:
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, flags))[0]:
                if ended[0] == self._pid:
                    self._status = ended[1]


def main() -> None:
    # From inside its namespace, a first process gets only the signals that it handles.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    plan = json.loads(_receive()[1])
    if not confinement.image_matches():
        _report("other_image")
        return
    try:
        mechanisms = confinement.mechanisms(plan)
        confinement.shield_self()
        command = _Command(plan)
    except confinement.UnconfinedError as error:
        _report("unconfined", detail=str(error))
        return
    _report("started", mechanisms=mechanisms)
    with contextlib.suppress(EOFError):
        command.serve()
    command.end()
