"""Uses as much of one resource as the app asks for."""

import errno
import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

from assay_wire import Channel

_MEGABYTE = 1 << 20


def _wait(seconds: float, _hold: float) -> None:
    time.sleep(seconds)


def _compute(seconds: float, hold: float) -> None:
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    time.sleep(hold)


def _allocate(size: float, hold: float) -> None:
    held = [b"x" * _MEGABYTE for _ in range(int(size) // _MEGABYTE)]
    time.sleep(hold)
    held.clear()


def _write(size: float, hold: float) -> None:
    # Random bytes, which a compressing file system cannot shrink.
    for number in range(int(size) // _MEGABYTE):
        Path(str(number)).write_bytes(os.urandom(_MEGABYTE))
    time.sleep(hold)


def _start_processes(count: float, hold: float) -> None:
    thread = threading.Thread()
    thread.start()
    thread.join()
    children = []
    for _ in range(int(count) - 1):
        if (child := os.fork()) == 0:
            time.sleep(hold)
            os._exit(0)
        children.append(child)
    for child in children:
        os.waitpid(child, 0)


_USES: dict[str, Callable[[float, float], None]] = {
    "time": _wait,
    "cpu": _compute,
    "memory": _allocate,
    "disk": _write,
    "processes": _start_processes,
}


def _attempt(limit: str, amount: float, hold: float) -> str:
    try:
        _USES[limit](amount, hold)
    except KeyboardInterrupt:
        return "interrupted"
    except OSError as error:
        if limit == "processes" and error.errno in (errno.EAGAIN, errno.EPERM):
            return "refused"
        raise
    return "finished"


def main() -> None:
    channel = Channel.take_over_stdio()
    channel.send({"type": "ready"})
    while received := channel.receive():
        request = received[0]
        outcome = _attempt(request["limit"], request["amount"], request["hold"])
        channel.send({"type": outcome})
