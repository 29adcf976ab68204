"""The whole `assay import` of 1 GB, beside other readers, each as a process of its own."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from . import datasets
from .lab import BIN, BUILD, BenchError, Lab
from .report import Row

ROUNDS, MOST_MB, COPIES = 3, 400, 10
FILES = {
    "Typical": (datasets.typical, datasets.TYPICAL_ROWS),
    "Wide numeric": (datasets.wide, datasets.WIDE_ROWS),
    "Quoted text": (datasets.quoted, datasets.QUOTED_ROWS),
}


@dataclass(frozen=True)
class Peer:
    """`code` reads `source`, may write `target`, and leaves the count of rows in `rows`."""

    name: str
    code: str
    rounds: int
    ratio_at_most: float | None = None


DUCKDB = """
import duckdb
duckdb.execute("SET enable_progress_bar = false")
copy = "COPY (FROM read_csv($source)) TO $target (FORMAT parquet)"
(rows,) = duckdb.execute(copy, {"source": source, "target": target}).fetchone()"""
PYARROW = """
import pyarrow as pa, pyarrow.csv as csv
options = csv.ParseOptions(newlines_in_values="quoted" in source)
batches, rows = csv.open_csv(source, parse_options=options), 0
with pa.ipc.new_file(target, batches.schema) as writer:
    for batch in batches:
        writer.write_batch(batch)
        rows += len(batch)"""
PEERS = [
    Peer("DuckDB to Parquet", DUCKDB, ROUNDS, 1 / 3),
    Peer("pyarrow to IPC", PYARROW, ROUNDS, 1 / 2),
    Peer("Polars in memory", "import polars; rows = len(polars.read_csv(source))", 1),
    Peer("pandas in memory", "import pandas; rows = len(pandas.read_csv(source))", 1),
]


def _private_mb(process: int) -> float:
    """Of a process and its descendants, counted as the sandbox counts it."""
    total = 0.0
    with contextlib.suppress(OSError):
        status = Path(f"/proc/{process}/status").read_text()
        total = sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status))) / 1024
        for task in Path(f"/proc/{process}/task").iterdir():
            total += sum(_private_mb(int(each)) for each in (task / "children").read_text().split())
    return total


def _timed(lab: Lab, command: list[str | Path], rows: int) -> tuple[float, float]:
    """Seconds, and the peak of private memory in MB."""
    os.sync()
    samples, finished = [0.0], threading.Event()
    environment, start = lab.environment(), time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:

        def watch() -> None:
            while not finished.wait(0.1):
                samples.append(_private_mb(process.pid))

        threading.Thread(target=watch).start()
        output = process.communicate()[0]
        seconds = time.perf_counter() - start
        finished.set()
    if process.returncode or json.loads(output)["row_count"] != rows:
        raise BenchError(f"{command} did not read {rows:,} rows.")
    return seconds, max(samples)


def _assay(lab: Lab, source: Path, rows: int) -> tuple[float, float]:
    return _timed(lab, [BIN / "assay", "import", source, "--json"], rows)


def _peer(lab: Lab, peer: Peer, source: Path, rows: int) -> tuple[float, float]:
    """It removes what it wrote, as `assay import` does."""
    target = lab.new_folder() / "table"
    script = f"""import json, pathlib
source, target = {str(source)!r}, {str(target)!r}
{peer.code}
pathlib.Path(target).unlink(missing_ok=True)
print(json.dumps({{"row_count": rows}}))"""
    return _timed(lab, [BUILD / "tools/bin/python", "-c", script], rows)


def measure(lab: Lab) -> list[Row]:
    results = []
    for label, (write, rows) in FILES.items():
        source = datasets.shared_file(lab, write)
        ours, theirs = [], {peer: [] for peer in PEERS}
        for number in range(ROUNDS):
            ours.append(_assay(lab, source, rows))
            for peer in PEERS:
                if number < peer.rounds:
                    theirs[peer].append(_peer(lab, peer, source, rows))
        seconds = median(run[0] for run in ours)
        for peer, runs in theirs.items():
            beside = (peer.name, median(run[0] for run in runs))
            results.append(Row(f"{label}: import", seconds, "s", beside, None, peer.ratio_at_most))
        memory = ("DuckDB", max(run[1] for run in theirs[PEERS[0]]))
        peak = max(run[1] for run in ours)
        results.append(Row(f"{label}: peak memory", peak, "MB", memory, MOST_MB))
    return results


def measure_huge(lab: Lab) -> list[Row]:
    """The typical file ten times over. It needs 25 GB of disk."""
    source, huge = datasets.typical_file(lab), lab.new_folder() / "huge.csv"
    one = median(_assay(lab, source, datasets.TYPICAL_ROWS)[0] for _ in range(ROUNDS))
    with huge.open("wb") as out:
        for copy in range(COPIES):
            with source.open("rb") as text:
                if copy > 0:
                    text.readline()
                shutil.copyfileobj(text, out, 1 << 24)
    seconds, peak = _assay(lab, huge, COPIES * datasets.TYPICAL_ROWS)
    huge.unlink()
    return [
        Row("10 GB: import", seconds, "s", ("10 × Assay on 1 GB", COPIES * one), None, 1.25),
        Row("10 GB: peak memory", peak, "MB", at_most=MOST_MB),
    ]
