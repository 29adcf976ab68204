"""Stands where the launcher does, and speaks its protocol to the app."""

import contextlib
import os
import select
import socket
import time

from assay_remote.link import RemoteError, in_thread
from assay_remote.session import Session
from assay_wire import Channel, Message

_CONTROL = 3
# How long a stop may take: within a transfer, and otherwise, which includes fetching the files.
_TRANSFER_GRACE_SECONDS = 1
_STOP_GRACE_SECONDS = 10


def _failure(error: RemoteError, *, has_run: bool) -> Message:
    return {"type": "server_error", "code": error.code, "detail": error.detail, "has_run": has_run}


class _Bridge:
    def __init__(self, control: Channel, policy: Message) -> None:
        self._control = control
        self._frames = socket.socket(fileno=0)
        self._pending = bytearray()
        self._session = Session(policy, self._tell, self._frames.sendall)
        self._over, self._signal_over = os.pipe()
        self._last: Message = {"type": "exit", "killed": True}
        self._is_in_step = False
        self._is_killed = False
        self._stop: tuple[float, str] | None = None

    def run(self) -> Message:
        worker = in_thread(self._work)
        self._relay()
        last = self._last
        self._session.close()
        # It removes a half-written file, and saves what it has done.
        worker.join(5)
        return last

    def _work(self) -> None:
        try:
            self._last = self._session.run()
        except Exception as error:
            known = error if isinstance(error, RemoteError) else RemoteError("transfer", error)
            self._last = _failure(known, has_run=self._session.has_pushed)
        os.write(self._signal_over, b"x")

    def _tell(self, message: Message) -> None:
        if message["type"] == "ended":
            self._is_in_step = False
        self._control.send(message)

    def _stop_is_overdue(self) -> bool:
        if not self._stop or not (self._is_in_step or self._is_killed):
            self._stop = None
            return False
        since, phase_then = self._stop
        phase = self._session.phase
        cuts_transfer = phase == "sending" or phase == phase_then == "fetching"
        grace = _TRANSFER_GRACE_SECONDS if cuts_transfer else _STOP_GRACE_SECONDS
        return time.monotonic() - since > grace

    def _relay(self) -> None:
        """Until the session is over, the app has gone, or a stop has taken too long."""
        while not self._stop_is_overdue():
            ready = select.select([_CONTROL, 0, self._over], [], [], 0.1 if self._stop else None)[0]
            if self._over in ready:
                return
            data = self._frames.recv(1 << 20) if 0 in ready else None
            # The app sends `begin` before the step's code, so that is read first.
            while select.select([_CONTROL], [], [], 0)[0]:
                if not (received := self._control.receive()):
                    return
                self._obey(received[0])
            if data == b"":
                return
            self._feed(data or b"")

    def _obey(self, message: Message) -> None:
        kind = message["type"]
        self._is_killed |= kind == "kill"
        if kind == "begin" and not self._is_killed:
            self._is_in_step = True
            self._stop = None
        elif kind in ("interrupt", "kill"):
            self._stop = self._stop or (time.monotonic(), self._session.phase)
        self._session.command(message)

    def _feed(self, data: bytes) -> None:
        pending = self._pending
        pending += data
        while len(pending) >= 4 and len(pending) >= (end := 4 + int.from_bytes(pending[:4])):
            self._session.feed(bytes(pending[4:end]))
            del pending[:end]


def main() -> None:
    # Ctrl-C in a terminal is for the app alone.
    with contextlib.suppress(PermissionError):
        os.setsid()
    control = Channel(_CONTROL, os.dup(_CONTROL))
    with contextlib.suppress(OSError):
        if received := control.receive():
            name = received[0]["server"]["name"]
            try:
                last = _Bridge(control, received[0]).run()
            except RemoteError as error:
                last = _failure(error, has_run=False)
            except OSError as error:
                last = _failure(RemoteError("transfer", error), has_run=False)
            control.send(last | {"server": name})
    # Threads may still wait on ssh.
    os._exit(0)
