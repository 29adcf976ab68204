"""How soon a large file that is dropped on a new window shows its first rows."""

import os
import statistics
from typing import Any

from . import datasets
from .lab import Lab
from .report import Row

RUNS = 3


def _drop(lab: Lab) -> Any:
    file, home = datasets.typical_file(lab), lab.new_folder()
    # Or making the project would wait for what earlier runs wrote.
    os.sync()
    try:
        return lab.probe("drop", home, file=file)
    finally:
        for table in home.rglob("*.arrow"):
            table.unlink()


def measure_drop(lab: Lab) -> list[Row]:
    runs = [_drop(lab) for _ in range(RUNS)]
    first_rows = statistics.median(run["first_rows"] for run in runs)
    whole = statistics.median(run["whole"] for run in runs)
    stall = statistics.median(run["stall"]["wall"] for run in runs)
    return [
        Row("Drop of 1 GB: first rows shown", first_rows, at_most=300),
        Row("Drop of 1 GB: stored and synced", whole / 1000, "s"),
        Row("Drop of 1 GB: stall", stall, at_most=50),
    ]
