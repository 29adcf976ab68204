"""Writes the tables that a step shows at full length, for the app to collect."""

import contextlib
import itertools
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from assay_kernel import stored

_FOLDER = ".assay-results"
# Bounds the number of files, for a step that shows tables in a loop.
_LEAST_BYTES = 256 * 1024


class Keeper:
    """Each method gives the number of the file that it wrote, or 0: keeping never fails a step."""

    def __init__(self, workspace: Path) -> None:
        self._folder = workspace / _FOLDER
        self._numbers = itertools.count(1)
        self._room = 0

    def begin(self, room: int) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._numbers = itertools.count(1)
        self._room = room

    def keep_frame(self, frame: pd.DataFrame) -> int:
        if self._room < _LEAST_BYTES:
            return 0
        return self._write(stored.from_frame(frame, self._room))

    def keep_arrow(self, schema: Any, batches: Iterable[Any]) -> int:
        """Stops reading once the room is used up. An error in reading is passed on."""
        if self._room < _LEAST_BYTES:
            return 0
        failures = []

        def read() -> Iterator[Any]:
            try:
                yield from batches
            except Exception as error:
                failures.append(error)
                raise

        number = self._write(stored.from_arrow(schema, read(), self._room))
        if failures:
            raise failures.pop()
        return number

    def _write(self, parts: Iterable[Any]) -> int:
        number = next(self._numbers)
        path = self._folder / f"{number}.arrow"
        size = 0
        try:
            # A result may hold any object, so its conversion may raise anything.
            with contextlib.suppress(Exception):
                size = self._write_within_room(path, parts)
        finally:
            self._room -= max(size, _LEAST_BYTES)
            if not size:
                with contextlib.suppress(OSError):
                    path.unlink(missing_ok=True)
                    self._folder.rmdir()
        return number if size else 0

    def _write_within_room(self, path: Path, parts: Iterable[Any]) -> int:
        remaining = iter(parts)
        first = next(remaining)
        self._folder.mkdir(exist_ok=True)
        with path.open("wb") as file:
            with pa.ipc.new_file(file, first.schema) as writer:
                for part in itertools.chain([first], remaining):
                    if file.tell() + part.nbytes > self._room:
                        return 0
                    if part.num_rows:
                        writer.write_table(part)
            return file.tell() if file.tell() <= self._room else 0
