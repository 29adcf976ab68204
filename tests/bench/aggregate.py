"""A million groups over a 1 GB table, in the Standard sandbox and in bare DuckDB."""

import json
import time
from pathlib import Path
from statistics import median

import duckdb

from .lab import BUILD, BenchError, Lab
from .report import Row

ROUNDS, ROWS, GROUPS = 3, 20_000_000, 1_000_000
STANDARD_SECONDS, STANDARD_MB = 30, 512
QUERY = "SELECT customer, count(*) n, sum(amount), avg(quantity) FROM sales GROUP BY customer"
SUMMARY = "[len(groups), int(groups['n'].sum())]"

# Memory is counted as the sandbox counts it: what is not backed by a file, above the idle process.
BARE_DUCKDB = f"""
import json, re, sys, threading, time
import duckdb, pandas, pyarrow

def private_mb():
    with open("/proc/self/status") as status:
        return sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\\s*(\\d+)", status.read()))) / 1024

def watch():
    while True:
        samples.append(private_mb())
        time.sleep(0.01)

samples = [private_mb()]
threading.Thread(target=watch, daemon=True).start()
start = time.perf_counter()
sales = pyarrow.ipc.open_file(pyarrow.memory_map(sys.argv[1])).read_all()
groups = duckdb.sql({QUERY!r}).df()
seconds, peak = time.perf_counter() - start, max(samples) - samples[0]
print(json.dumps({{"seconds": seconds, "peak_mb": peak, "stdout": str({SUMMARY})}}))
"""


def _import_sales(lab: Lab) -> tuple[Path, Path]:
    folder = lab.new_folder()
    source, project = folder / "sales.csv", folder / "project"
    duckdb.sql(f"""
        SELECT i AS id, i * 7919 % {GROUPS} AS customer, 1 + i % 9 AS quantity,
            hash(i) % 100000 / 100 AS amount, DATE '2025-01-01' + (i % 365)::INTEGER AS day,
            'warehouse ' || i % 5000 AS origin
        FROM range({ROWS}) AS numbers(i)""").write_csv(str(source))
    lab.assay_run(project, "pass", "--data", source)
    source.unlink()
    table = next(project.glob("tables/*.arrow"))
    if table.stat().st_size < 1e9:
        raise BenchError(f"The table has only {table.stat().st_size:,} bytes.")
    return project, table


def measure(lab: Lab) -> list[Row]:
    project, table = _import_sales(lab)
    code = f"groups = sql({QUERY!r})\nprint({SUMMARY})"
    ours, theirs = [], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        step = lab.assay_run(project, code, "--profile", "standard")
        middle = time.perf_counter()
        bare = lab.run([BUILD / "runtime/bin/python", "-", table], BARE_DUCKDB)
        ours.append(step | {"whole": middle - start})
        theirs.append(bare | {"whole": time.perf_counter() - middle})
    if any(json.loads(run["stdout"]) != [GROUPS, ROWS] for run in ours + theirs):
        raise BenchError("The aggregate gave a wrong result.")

    def row(measure: str, key: str, unit: str, at_most: float | None = None) -> Row:
        value, peer = (median(run[key] for run in runs) for runs in (ours, theirs))
        return Row(f"Million groups: {measure}", value, unit, ("DuckDB", peer), at_most)

    return [
        row("step", "seconds", "s", STANDARD_SECONDS),
        row("whole command", "whole", "s"),
        row("peak memory", "peak_mb", "MB", STANDARD_MB),
    ]
