"""Charts of the 1 GB table in the Standard sandbox, beside one query for each in bare DuckDB."""

import json
from statistics import median

from . import datasets
from .lab import BUILD, BenchError, Lab
from .report import Row

ROUNDS = 3
# The peer gets the main figures only. chart() also counts missing values, ranks and thins.
CASES = {
    "bars": (
        "'country', 'price', agg='mean'",
        "SELECT country, avg(price) FROM t GROUP BY 1",
    ),
    "line by week": (
        "'placed', 'price', period='week'",
        "SELECT date_trunc('week', placed), avg(price) FROM t GROUP BY 1",
    ),
    "histogram": (
        "'price', bins=20",
        "SELECT floor(price / 50), count(*) FROM t GROUP BY 1",
    ),
    "thinned scatter": (
        "'discount', 'price'",
        "SELECT floor(discount * 40), floor(price / 25), first(discount), first(price) "
        "FROM t GROUP BY 1, 2",
    ),
    "boxes": (
        "'country', 'price', kind='box'",
        "SELECT country, quantile_cont(price, [0.25, 0.5, 0.75]) FROM t GROUP BY 1",
    ),
}

BARE_DUCKDB = """
import json, sys, time
import duckdb, pyarrow

t = pyarrow.ipc.open_file(pyarrow.memory_map(sys.argv[1])).read_all()
duckdb.sql("FROM t LIMIT 1").fetchall()
start = time.perf_counter()
duckdb.sql(sys.argv[2]).fetchall()
print(json.dumps((time.perf_counter() - start) * 1000))
"""


def measure(lab: Lab) -> list[Row]:
    project, source = lab.new_folder() / "project", datasets.typical_file(lab)
    lab.assay_run(project, "pass", "--data", source)
    table = next(project.glob("tables/*.arrow"))
    rows = []
    for name, (arguments, query) in CASES.items():
        ours, theirs = [], []
        for _ in range(ROUNDS):
            code = f"chart({source.stem!r}, {arguments})"
            step = lab.assay_run(project, code, "--profile", "standard")
            if not step["charts"][0]["series"]:
                raise BenchError(f"The chart is empty: {json.dumps(step)}")
            ours.append(step["seconds"] * 1000)
            theirs.append(lab.run([BUILD / "runtime/bin/python", "-", table, query], BARE_DUCKDB))
        rows.append(Row(f"Chart: {name}", median(ours), "ms", ("DuckDB", median(theirs))))
    return rows
