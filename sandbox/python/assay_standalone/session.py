"""The tables of the archive that this module was imported from."""

import contextlib
import json
import os
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import duckdb
import matplotlib.pyplot as plt
import pandas as pd
import pyarrow as pa
import pyarrow.dataset as ds

from assay_charts.inline import Charts
from assay_kernel import defaults, frames
from assay_kernel.scope import start_query
from assay_kernel.text import near_names
from assay_standalone import showing

# Unpacked, so that DuckDB can query a table that does not fit in memory.
_folder = tempfile.TemporaryDirectory(prefix="tables-")
with zipfile.ZipFile(Path(__file__).parents[1]) as _archive:
    _tables = {
        name: ds.dataset(_archive.extract(member, _folder.name))
        for name, member in json.loads(_archive.read("tables.json"))["tables"].items()
    }
    _style = _archive.extract("assay_kernel/assay.mplstyle", _folder.name)

# The archive lies beside the notebook or script.
os.environ.setdefault("PROJECT_FILES", str(Path(__file__).parents[2] / "files"))

_connection: Any = None


def start(seed: int) -> None:
    """Sets the libraries up as a conversation's kernel does."""
    global _connection
    _connection = duckdb.connect(config={"temp_directory": str(Path(_folder.name, "spill"))})
    _connection.execute("SET GLOBAL TimeZone = 'UTC'")
    # In a notebook without widgets there is no bar, and DuckDB refuses the setting.
    with contextlib.suppress(duckdb.InvalidInputException):
        _connection.execute("SET enable_progress_bar = false")
    _connection.execute(f"SELECT setseed({seed / 2**32})").fetchall()
    for name, table in _tables.items():
        _connection.register(name, table)
    defaults.set_print_options()
    defaults.seed_randomness(seed)
    showing.prepare()
    plt.style.use(_style)


def free_names(names: Iterable[str]) -> None:
    """From here on, SQL may mean a variable by these names, which tables once had."""
    for name, table in _tables.items():
        _connection.register(name, table)
    for name in names:
        _connection.unregister(name)


def _select(name: str, columns: Iterable[str] | str | None) -> Any:
    if name not in _tables:
        raise LookupError(f"There is no table {name!r}. {near_names(str(name), list(_tables))}")
    wanted = [columns] if isinstance(columns, str) else None if columns is None else list(columns)
    table = _tables[name].to_table(columns=wanted and list(dict.fromkeys(wanted)))
    return table if wanted is None else table.select(wanted)


def load(name: str, columns: Iterable[str] | str | None = None) -> pd.DataFrame:
    """The table as a DataFrame: all of it, or the named columns."""
    return frames.to_frame(_select(name, columns))


def _query(query: str, params: Any, variables: dict[str, Any]) -> pd.DataFrame | None:
    reader = start_query(_connection, query, params, variables)
    if reader is None:
        return None
    return frames.to_frame(pa.Table.from_batches(list(reader), reader.schema))


def sql(query: str, params: Any = None) -> pd.DataFrame | None:
    """Runs DuckDB SQL over the tables and your DataFrames. None if there is no result."""
    caller = sys._getframe(1)
    return _query(query, params, {**caller.f_globals, **caller.f_locals})


def run_sql(script: str, statements: int | None = None) -> None:
    """A step of SQL: shows the result of each statement, or of the first few."""
    for statement in _connection.extract_statements(script)[:statements]:
        if (result := _query(statement.query, None, sys._getframe(1).f_globals)) is not None:
            showing.display(result)


chart = Charts(
    _select, lambda: contextlib.nullcontext(_connection), lambda: sys.maxsize, showing.show_chart
).chart
