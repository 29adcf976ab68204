"""The grid and the profiles: on the 1 GB table beside bare DuckDB, and at their largest."""

import json
from pathlib import Path
from statistics import median
from typing import Any

import duckdb

from . import datasets
from .lab import BIN, BUILD, BenchError, Lab
from .report import Row

ROUNDS = 3
LONG_ROWS, WIDE_ROWS, WIDE_COLUMNS = 100_000_000, 20_000, 2_000
PRICE, COUNTRY, SKU = 4, 6, 7
# Each as the probe takes it, and as the condition and order of a query.
VIEWS = {
    "sorted by a number": ({"sort": [[PRICE, True]]}, "true", "ORDER BY price DESC"),
    "sorted by two texts": (
        {"sort": [[COUNTRY, False], [SKU, True]]},
        "true",
        "ORDER BY country, sku DESC",
    ),
    "filtered, half kept": ({"above": [PRICE, "500"]}, "price > 500", ""),
    "filtered, few kept": ({"above": [PRICE, "999.98"]}, "price > 999.98", ""),
    "filtered and sorted": (
        {"above": [PRICE, "900"], "sort": [[SKU, False]]},
        "price > 900",
        "ORDER BY sku",
    ),
}

# As in the probe, the profile comes first and so pays for mapping the file.
BARE_DUCKDB = """
import json, sys, time
import duckdb, pyarrow

def timed(query):
    start = time.perf_counter()
    duckdb.sql(query).to_arrow_table()
    return (time.perf_counter() - start) * 1000

t = pyarrow.ipc.open_file(pyarrow.memory_map(sys.argv[1])).read_all()
duckdb.register("t", t)
duckdb.execute("SET enable_progress_bar = false")
profile, views = timed("SUMMARIZE t"), json.loads(sys.argv[2])
first = [timed(f"SELECT * FROM t WHERE {where} {order} LIMIT 128") for where, order in views]
counts = [len(duckdb.sql(f"SELECT 1 FROM t WHERE {where}")) for where, _ in views]
print(json.dumps({"profile": profile, "first": first, "counts": counts}))
"""


def _project_of(lab: Lab, source: Path) -> Path:
    project = lab.new_folder() / "project"
    lab.assay_run(project, "pass", "--data", source)
    return project


def _window(lab: Lab, name: str, project: Path, sort_by: int) -> list[Row]:
    figures = lab.probe("grid", project=project, view={"sort": [[sort_by, True]]})
    stalls = [
        Row(f"{name}: stall, {doing}", stall["wall"], at_most=50, note=f"CPU {stall['cpu']:.0f}")
        for doing, stall in figures["stalls"].items()
    ]
    return [*stalls, Row(f"{name}: app's peak memory", figures["peak_mb"], "MB", at_most=250)]


def _slowest(measure: str, runs: list[list[float]], at_most: float) -> Row:
    typical = median(time for run in runs for time in run)
    return Row(measure, median(map(max, runs)), at_most=at_most, note=f"median {typical:.1f}")


def _beside_duckdb(ours: list[Any], theirs: list[Any]) -> list[Row]:
    rows = [_slowest("Grid: slowest unsorted page", [run["pages"] for run in ours], 30)]
    for index, name in enumerate(VIEWS):
        views = [run["views"][index] for run in ours]
        if any(view["count"] != theirs[0]["counts"][index] for view in views):
            raise BenchError(f"The view {name} has the wrong number of rows.")
        peer = ("DuckDB", median(run["first"][index] for run in theirs))
        first, order = (median(view[key] for view in views) for key in ("first", "order"))
        rows += [
            Row(f"Grid, {name}: first page", first, peer=peer, ratio_at_most=1.5),
            Row(f"Grid, {name}: whole order", order),
            _slowest(f"Grid, {name}: slowest later page", [view["pages"] for view in views], 100),
        ]
    profile, summarize = (median(run["profile"] for run in runs) for runs in (ours, theirs))
    return [*rows, Row("All profiles", profile, peer=("SUMMARIZE", summarize), ratio_at_most=0.5)]


def measure(lab: Lab) -> list[Row]:
    source = datasets.typical_file(lab)
    project = _project_of(lab, source)
    path = next(project.glob("tables/*.arrow"))
    table = lab.run([BIN / "assay", "import", source, "--json"], "")
    views = [view for view, *_ in VIEWS.values()]
    queries = json.dumps([clauses for _, *clauses in VIEWS.values()])
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(lab.probe("views", path=path, table=table, views=views))
        theirs.append(lab.run([BUILD / "runtime/bin/python", "-", path, queries], BARE_DUCKDB))
    return _beside_duckdb(ours, theirs) + _window(lab, "Grid", project, PRICE)


def _generated(lab: Lab, rows: int, columns: str) -> Path:
    source = lab.new_folder() / "generated.parquet"
    duckdb.sql(f"SELECT {columns} FROM range({rows}) AS numbers(i)").write_parquet(str(source))
    project = _project_of(lab, source)
    source.unlink()
    return project


def measure_largest(lab: Lab) -> list[Row]:
    long = """i AS id, hash(i) % 100000 / 100 AS amount, DATE '2020-01-01' + (i % 2000)::INT AS day,
        ['north', 'south', 'east', 'west'][1 + (hash(i, 1) % 4)::INT] AS region"""
    wide = ", ".join(f"hash(i, {n}) % 10000 / 100 AS m{n}" for n in range(WIDE_COLUMNS))
    return [
        *_window(lab, "100 million rows", _generated(lab, LONG_ROWS, long), 1),
        *_window(lab, "2,000 columns", _generated(lab, WIDE_ROWS, wide), 1),
    ]
