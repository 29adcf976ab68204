"""What the running step did to rows. Calls from one place in the code are added up."""

import contextlib
import threading
from collections import Counter
from collections.abc import Callable, Container, Hashable
from types import FrameType

from assay_kernel.rows import hooks
from assay_wire import Message

_PER_KIND = 5


class Ledger:
    def __init__(self, sources: Container[str]) -> None:
        self._sources = sources
        self._lock = threading.RLock()
        self._step = ""
        self._warnings: dict[Hashable, Message] = {}
        self._listed: Counter[str] = Counter()
        self._unlisted: dict[str, set[Hashable]] = {}

    def begin(self, step: str) -> None:
        with self._lock:
            self._step = step
            self._warnings, self._listed, self._unlisted = {}, Counter(), {}

    def end(self) -> list[Message]:
        with self._lock:
            warnings = list(self._warnings.values())
            for kind, places in self._unlisted.items():
                last = next(each for each in reversed(warnings) if each["kind"] == kind)
                last["facts"]["more"] = len(places)
            self.begin("")
        return warnings

    def site(self, frame: FrameType | None, through: frozenset[str]) -> FrameType | None:
        """The frame of a step's code that made the call. None for a library's own call."""
        frame = hooks.caller(frame, through)
        return frame if frame and frame.f_code.co_filename in self._sources else None

    def add(
        self,
        kind: str,
        site: FrameType,
        counts: dict[str, int],
        details: Callable[[], Message],
        subject: Hashable = None,
    ) -> None:
        """`details` gives the other facts and `examples`, and runs at a place's first call."""
        place = (kind, site.f_code, site.f_lasti, subject)
        with self._lock:
            if known := self._warnings.get(place):
                for name, count in (*counts.items(), ("calls", 1)):
                    known["facts"][name] += count
            elif self._listed[kind] >= _PER_KIND:
                self._unlisted.setdefault(kind, set()).add(place)
            else:
                facts: Message = {**counts, "calls": 1, "line": self._line(site)}
                self._warnings[place] = warning = {"kind": kind, "facts": facts}
                self._listed[kind] += 1
                # The counts stand, even for values that cannot be shown.
                with contextlib.suppress(Exception):
                    facts |= details()
                    warning["examples"] = facts.pop("examples", None)

    def _line(self, frame: FrameType | None) -> int:
        """In the running step, which may have called a function of an earlier one."""
        while frame and frame.f_code.co_filename != self._step:
            frame = frame.f_back
        return frame.f_lineno if frame else 0
