"""From exec to a painted window, as seen in the X server's own pixels."""

import struct
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np

from . import content
from .lab import BIN, BenchError, Lab, running
from .report import Row
from .window import replies_with_steps

ROUNDS, PATIENCE_S = 7, 60


class Screen:
    """A sparse sample of Xvfb's frame buffer, cheap enough to look at every millisecond."""

    def __init__(self, xwd_file: Path) -> None:
        with xwd_file.open("rb") as file:
            header = struct.unpack(">20I", file.read(80))
        offset, height, row_bytes = header[0] + 12 * header[19], header[5], header[12]
        self._pixels = np.memmap(xwd_file, np.uint32, "r", offset, (height, row_bytes // 4))

    def _sample(self) -> np.ndarray:
        return self._pixels[::13, ::13] & 0xFFFFFF

    def is_empty(self) -> bool:
        return not self._sample().any()

    def shows_a_window(self) -> bool:
        """One of 1440 by 900 covers 62% of the screen, and its text brings many shades."""
        sample = self._sample()
        return bool(np.count_nonzero(sample) > 0.6 * sample.size and len(np.unique(sample)) > 10)


def _wait_until(condition: Callable[[], bool], otherwise: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise BenchError(otherwise)
        time.sleep(0.001)


def _time_launch(lab: Lab, program: str, home: Path | None = None) -> float:
    screen, environment = Screen(lab.framebuffer), lab.environment(home)
    _wait_until(screen.is_empty, "The last window did not go.")
    start = time.perf_counter()
    with running([BIN / program], env=environment):
        _wait_until(screen.shows_a_window, f"{program} painted no window.")
        return (time.perf_counter() - start) * 1000


def _home_with_work(lab: Lab) -> Path:
    """As the window leaves it after a turn with code, a table, a chart and an answer."""
    home = lab.new_folder()
    lab.claude.enqueue(*replies_with_steps(content.table_code(0), content.chart_code(0)))
    lab.probe("turn", home, project=lab.copy_of(lab.orders_project), question="What sells?")
    return home


def measure(lab: Lab) -> list[Row]:
    home = _home_with_work(lab)
    launches = [("bench_bare_window", None), ("assay", None), ("assay", home)]
    rounds = [[_time_launch(lab, *launch) for launch in launches] for _ in range(ROUNDS)]
    bare, first, reopening = map(median, zip(*rounds, strict=True))
    return [
        Row("Window painted, first launch", first, peer=("bare Qt", bare), ratio_at_most=2.5),
        Row("Window painted, with a project", reopening, peer=("bare Qt", bare), ratio_at_most=2.5),
    ]
