"""DuckDB over the project's tables and the user's DataFrames."""

import contextlib
import os
import re
import shutil
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import duckdb
import pandas as pd
import pyarrow as pa

from assay_kernel import frames, tables
from assay_kernel.catalog import Catalog, Version
from assay_kernel.codes import coded
from assay_kernel.config import Config
from assay_kernel.keeper import Keeper
from assay_kernel.memory import Memory
from assay_kernel.output import Bundle
from assay_kernel.scope import start_query
from assay_kernel.text import closest_name, near_names

_SPILL_FOLDER = ".assay-spill"
_RELEASE_AFTER_SECONDS = 0.05
_MEMORY_ADVICE = "Filter first, work in parts, or use approx_count_distinct or approx_quantile."
_MISSING_TABLE = re.compile(r"Table with name (.+) does not exist!(\nDid you mean .*)?")
_DUCKDB_MESSAGE = re.compile(r"\b(?:[A-Z]\w* |of )+Error: ")


class Database:
    def __init__(self, config: Config, catalog: Catalog, memory: Memory) -> None:
        self._catalog = catalog
        self._memory = memory
        self._views: dict[str, Version | None] = {}
        self._damaged: dict[str, OSError] = {}
        self._running = False
        self._lock = threading.RLock()
        self._spill = config.workspace_dir / _SPILL_FOLDER
        self.remove_spill()
        pa.set_cpu_count(config.threads)
        self._connection = duckdb.connect(
            config={
                "memory_limit": f"{config.memory_bytes // 2}B",
                # Each thread needs buffers of its own within that limit.
                "threads": max(1, min(config.threads, config.memory_bytes // 2**27)),
                "temp_directory": str(self._spill),
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                # Freed memory would otherwise go on counting against the profile.
                "allocator_background_threads": True,
                "allocator_flush_threshold": "16MB",
                "allocator_bulk_deallocation_flush_threshold": "16MB",
            }
        )
        self._connection.execute("SET GLOBAL TimeZone = 'UTC'; SET enable_progress_bar = false")
        # Code that calls duckdb.sql() itself gets the same limits.
        duckdb.set_default_connection(self._connection.cursor())
        self._signals, self._signal_writer = os.pipe()
        os.set_blocking(self._signal_writer, False)
        threading.Thread(target=self._relay_interrupts, name="sql", daemon=True).start()

    def seed(self, seed: int) -> None:
        self._connection.execute(f"SELECT setseed({seed / 2**32})").fetchall()

    def remove_spill(self) -> None:
        shutil.rmtree(self._spill, ignore_errors=True)

    def statements(self, script: str) -> list[str]:
        return [statement.query for statement in self._connection.extract_statements(script)]

    def sql(self, query: str, params: Any = None) -> pd.DataFrame | None:
        """Runs DuckDB SQL over the tables and your DataFrames. None if there is no result."""
        caller = sys._getframe(1)
        variables = {**caller.f_globals, **caller.f_locals}
        with self._query(query, params, variables) as reader:
            if reader is None:
                return None
            table = self._collect(reader)
        return frames.to_frame(table)

    def preview(self, query: str, variables: Mapping[str, Any], keeper: Keeper) -> Bundle | None:
        """The result's first rows and its row count, however large it is."""
        first, count = [], 0

        def counted(batches: Iterable[Any]) -> Iterator[Any]:
            nonlocal count
            for batch in batches:
                if count < tables.MAX_ROWS:
                    first.append(batch.slice(0, tables.MAX_ROWS - count))
                count += batch.num_rows
                yield batch

        with self._query(query, None, variables) as reader:
            if reader is None:
                return None
            file = keeper.keep_arrow(reader.schema, counted(reader))
            for _unkept in counted(() if file else reader):
                pass
            start = frames.to_frame(pa.Table.from_batches(first, reader.schema))
        return tables.with_file(tables.frame_bundle(start, count), file)

    def _collect(self, reader: Any) -> Any:
        room = self._memory.room()
        batches, needed, rows = [], 0, 0
        for batch in reader:
            batches.append(batch)
            rows += batch.num_rows
            needed += batch.get_total_buffer_size() + frames.conversion_bytes(batch)
            # The second test counts what DuckDB itself holds at this moment.
            if needed > room or (len(batches) > 1 and self._memory.free() < room // 8):
                batches.clear()
                refusal = self._memory.refusal(
                    f"The result is too large: its first {rows:,} rows need",
                    needed,
                    min(room, needed),
                    "Aggregate, filter, select fewer columns or add a LIMIT.",
                )
                raise coded(refusal, "result_too_large")
        return pa.Table.from_batches(batches, reader.schema)

    @contextlib.contextmanager
    def connection(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """For queries that Stop interrupts, and whose errors come with advice."""
        started = time.monotonic()
        with self._lock:
            if threading.current_thread() is threading.main_thread():
                signal.set_wakeup_fd(self._signal_writer, warn_on_full_buffer=False)
            try:
                self._running = True
                yield self._connection
            except duckdb.CatalogException as error:
                raise self._with_table_advice(error) from None
            except duckdb.OutOfMemoryException as error:
                # DuckDB goes on to advise raising its limit, which would get the kernel killed.
                reason = str(error).partition("\n\nPossible solutions")[0]
                advised = duckdb.OutOfMemoryException(f"{reason}\n{_MEMORY_ADVICE}")
                raise coded(advised, "query_too_large") from None
            except (OSError, pa.ArrowException) as error:
                # Arrow wraps a failure that comes in mid-stream.
                if _DUCKDB_MESSAGE.match(str(error)):
                    raise duckdb.Error(str(error)) from None
                raise
            finally:
                self._running = False
                if time.monotonic() - started > _RELEASE_AFTER_SECONDS:
                    self._memory.release()

    @contextlib.contextmanager
    def _query(self, query: str, params: Any, variables: Mapping[str, Any]) -> Iterator[Any]:
        if not isinstance(query, str):
            mistake = TypeError(f"The query must be a string, not {type(query).__name__}.")
            raise coded(mistake, "query_not_text")
        reader = None
        with self.connection():
            self._refresh_views()
            self._catalog.note_query(query, self._views)
            try:
                reader = start_query(self._connection, query, params, variables)
                yield reader
            finally:
                if reader is not None:
                    reader.close()
                if re.search(r"\b(drop|replace|alter|rollback)\b", query, re.IGNORECASE):
                    self._views = dict.fromkeys(self._views)

    def _refresh_views(self) -> None:
        current = self._catalog.versions()
        self._damaged = {}
        for name in [name for name in self._views if self._views[name] != current.get(name, ())]:
            del self._views[name]
            with contextlib.suppress(duckdb.CatalogException):
                self._connection.unregister(name)
        for name in current.keys() - self._views.keys():
            try:
                self._connection.register(name, self._catalog.open(name))
            except (OSError, duckdb.Error) as error:
                # One bad file must not stop queries on the others.
                self._damaged[name] = coded(OSError(str(error)), "damaged_table", table=name)
            else:
                self._views[name] = current[name]

    def _with_table_advice(self, error: Exception) -> Exception:
        """DuckDB's own suggestion is often one of its system tables."""
        missing = _MISSING_TABLE.search(str(error))
        if not missing:
            return error
        name = missing[1].strip('"')
        if name in self._damaged:
            return self._damaged[name]
        known = [row[0] for row in self._connection.execute("SHOW TABLES").fetchall()]
        advice = f"There is no table {name!r}. {near_names(name, known)}"
        advised = duckdb.CatalogException(str(error).replace(missing[0], advice))
        return coded(advised, "no_table", table=name, closest=closest_name(name, known))

    def _relay_interrupts(self) -> None:
        """Python's handler cannot run while the main thread waits inside DuckDB."""
        while True:
            if signal.SIGINT in os.read(self._signals, 64) and self._running:
                self._connection.interrupt()
