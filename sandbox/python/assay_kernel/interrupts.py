"""Turns SIGINT into KeyboardInterrupt inside a step, and into nothing outside one."""

import signal
import threading
from types import FrameType


class Interrupts:
    """As a context manager, holds an interrupt back; cheap enough for every print."""

    def __init__(self) -> None:
        self.armed = False
        self.arrived = False
        self._depth = 0
        self._held = False
        self._main_thread = threading.get_ident()

    def reset(self) -> None:
        """Call before each step, since the last one may have replaced the handler."""
        self.arrived = self._held = False
        signal.signal(signal.SIGINT, self._handle)

    def stop_step(self) -> None:
        """Interrupts the step from any thread."""
        signal.pthread_kill(self._main_thread, signal.SIGINT)

    def __enter__(self) -> None:
        if threading.get_ident() == self._main_thread:
            self._depth += 1

    def __exit__(self, *_exception: object) -> None:
        if threading.get_ident() != self._main_thread:
            return
        self._depth -= 1
        if self._held and not self._depth:
            self._held = False
            raise KeyboardInterrupt

    def _handle(self, _number: int, _frame: FrameType | None) -> None:
        if not self.armed:
            return
        self.arrived = True
        if self._depth:
            self._held = True
        else:
            raise KeyboardInterrupt
