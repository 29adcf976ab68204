"""The project's tables: memory-mapped Arrow files that may come, change or go."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from assay_kernel import frames
from assay_kernel.codes import coded
from assay_kernel.memory import Memory
from assay_kernel.text import closest_name, near_names

Version = tuple[int, int, int]

_SUFFIX = ".arrow"


class Catalog:
    def __init__(self, folder: Path, memory: Memory) -> None:
        self._folder = folder
        self._memory = memory
        # The present name of each table that the running step knows by an earlier one.
        self.renamed: dict[str, str] = {}
        # The tables that the running step has asked for, since its code may compute their names.
        self.read: set[str] = set()

    def note_query(self, query: str, names: Iterable[str]) -> None:
        lowered = query.lower()
        for name in names:
            if name in lowered and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", lowered):
                self.read.add(name)

    def versions(self) -> dict[str, Version]:
        """Each table's name, with a value that changes when its file does."""
        found = {}
        for path in sorted(self._folder.glob(f"*{_SUFFIX}")):
            try:
                status = path.stat()
            except FileNotFoundError:
                continue
            found[path.stem] = (status.st_ino, status.st_size, status.st_mtime_ns)
        return found | {old: found[new] for old, new in self.renamed.items() if new in found}

    def open(self, name: str) -> Any:
        """Maps the table; no cell is read."""
        path = self._folder / f"{self.renamed.get(name, name)}{_SUFFIX}"
        with pa.memory_map(os.fsencode(path)) as file:
            try:
                return pa.ipc.open_file(file).read_all()
            except pa.ArrowInvalid as error:
                damaged = OSError(f"The table {name!r} is damaged: {error}")
                raise coded(damaged, "damaged_table", table=name) from None

    def select(self, name: str, columns: Iterable[str] | str | None = None) -> Any:
        """Like `open`, with advice for a name that is not there."""
        names = list(self.versions())
        if name not in names:
            raise coded(
                LookupError(f"There is no table {name!r}. {near_names(str(name), names)}"),
                "no_table",
                table=str(name),
                closest=closest_name(str(name), names),
            )
        self.read.add(name)
        table = self.open(name)
        if columns is not None:
            wanted = [columns] if isinstance(columns, str) else list(columns)
            present = table.column_names
            for column in wanted:
                if column not in present:
                    advice = near_names(str(column), present)
                    raise coded(
                        LookupError(f"The table {name!r} has no column {column!r}. {advice}"),
                        "no_column",
                        table=name,
                        column=str(column),
                        closest=closest_name(str(column), present),
                    )
            table = table.select([present.index(column) for column in wanted])
        return table

    def load(self, name: str, columns: Iterable[str] | str | None = None) -> pd.DataFrame:
        """The table as a DataFrame: all of it, or the named columns."""
        table = self.select(name, columns)
        needed = frames.conversion_bytes(table)
        if needed > self._memory.room():
            self._memory.release()
        if needed > (room := self._memory.room()):
            refusal = self._memory.refusal(
                f"Loading the {table.num_rows:,} rows of {name!r} needs about",
                needed,
                room,
                "Filter or aggregate with sql(), pass columns=[...], or del unused variables.",
            )
            raise coded(refusal, "table_too_large", table=name, needed=int(needed), room=room)
        return frames.to_frame(table)
