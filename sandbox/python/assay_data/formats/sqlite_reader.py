"""A table or view of an SQLite database."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from assay_data.formats.gathered import Gathered
from assay_data.formats.parts import choice_notice, named_part
from assay_data.formats.sources import Source, blaming
from assay_data.formats.text import VALUE_OPTIONS
from assay_data.formats.typed import TypedTable, read_typed
from assay_data.reader import Pass, RefusalError, Report, scaled

# A view is a program, which may never end.
MAX_SECONDS_WITHOUT_ROWS = 60
MAX_VIEW_ROWS = 50_000_000
_BATCH_CELLS = 100_000
_PREVIEW_ROWS = 1_000
_STEPS_PER_CHECK = 100_000
_GATHERING_SHARE = 0.85
_LIST_PARTS = """SELECT name, type FROM sqlite_master WHERE type IN ('table', 'view')
    AND name NOT LIKE 'sqlite!_%' ESCAPE '!' ORDER BY type, rowid"""


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _text_or_bytes(raw: bytes) -> str | bytes:
    try:
        return raw.decode()
    except UnicodeError:
        return raw


class SqliteReader:
    format = "sqlite"
    option_keys = VALUE_OPTIONS | {"sheet"}

    def __init__(self, source: Source) -> None:
        self._source = source
        self._deadline = 0.0
        self._gathered: tuple[TypedTable, Report] | None = None

    def read(self, attempt: Pass) -> Report:
        if self._gathered is None or (self._gathered[1].partial and not attempt.limit_bytes):
            with self._connection() as database:
                self._gathered = self._gather(database, attempt)
        table, facts = self._gathered
        return read_typed(table, scaled(attempt, _GATHERING_SHARE, 1)).after(facts)

    @cached_property
    def _copy(self) -> Path:
        """SQLite needs a path, and the service is given none."""
        path = self._source.scratch.folder() / "database"
        self._source.copy_to(path)
        if self._source.log:
            self._source.log.copy_to(path.with_name("database-wal"))
        return path

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        def should_stop() -> bool:
            self._source.scratch.stop_if_cancelled()
            return time.monotonic() > self._deadline

        self._deadline = time.monotonic() + MAX_SECONDS_WITHOUT_ROWS
        with blaming("SQLite"), closing(sqlite3.connect(self._copy)) as database:
            database.set_progress_handler(should_stop, _STEPS_PER_CHECK)
            try:
                for setting in ("locking_mode=EXCLUSIVE", "trusted_schema=OFF", "query_only=ON"):
                    database.execute(f"PRAGMA {setting}")
                database.text_factory = _text_or_bytes
                yield database
            except sqlite3.OperationalError as error:
                if should_stop():
                    raise RefusalError("view_too_slow", limit=MAX_SECONDS_WITHOUT_ROWS) from error
                raise

    def _parts(self, database: sqlite3.Connection) -> list[dict[str, Any]]:
        parts = []
        for name, kind in database.execute(_LIST_PARTS).fetchall():
            parts.append({"name": name})
            # A virtual table may need a module that is not here.
            with suppress(sqlite3.OperationalError):
                if kind == "table":
                    count = database.execute(f"SELECT count(*) FROM {_quoted(name)}")
                    parts[-1]["rows"] = count.fetchone()[0]
        return parts

    def _gather(self, database: sqlite3.Connection, attempt: Pass) -> tuple[TypedTable, Report]:
        parts = {part["name"]: part for part in self._parts(database)}
        if not parts:
            raise RefusalError("no_table")
        facts = Report(parts=list(parts.values()) if len(parts) > 1 else [])
        if "sheet" in attempt.options:
            name = named_part(attempt.options["sheet"], list(parts))
        else:
            filled = [name for name, part in parts.items() if part.get("rows") != 0]
            name = next(iter(filled or parts))
            facts.notices += choice_notice(name, filled[1:], "sheet")
        facts.used["sheet"] = name
        total = parts[name].get("rows")
        rows = database.execute(f"SELECT * FROM {_quoted(name)}")
        names = dict(enumerate(column[0] for column in rows.description))
        cells = Gathered(self._source.scratch)
        cells.add(dict.fromkeys(names, ()), 0)
        step = _PREVIEW_ROWS if attempt.limit_bytes else _BATCH_CELLS // len(names)
        while not facts.partial and (batch := rows.fetchmany(step)):
            self._deadline = time.monotonic() + MAX_SECONDS_WITHOUT_ROWS
            cells.add(dict(enumerate(zip(*batch, strict=True))), len(batch))
            if total is None and cells.row_count > MAX_VIEW_ROWS:
                raise RefusalError("view_too_long", limit=MAX_VIEW_ROWS)
            attempt.progress(_GATHERING_SHARE * cells.row_count / (total or MAX_VIEW_ROWS))
            facts.partial = bool(attempt.limit_bytes) and rows.fetchone() is not None
        table, notices = cells.table(names)
        facts.notices += notices
        return table, facts
