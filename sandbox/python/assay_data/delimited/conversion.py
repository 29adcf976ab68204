"""Converts a file block by block, and again if a late value changes how a column is stored."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, BinaryIO

import pyarrow as pa

from assay_data.delimited import kinds, records
from assay_data.delimited.columns import Evidence, Piece, Statistics, markers_of_typed
from assay_data.delimited.layout import Layout, find_layout
from assay_data.delimited.notices import column_notices, last_row_notices
from assay_data.delimited.text import Text
from assay_data.reader import RefusalError, notice
from collections import namedtuple

Summary = namedtuple("Summary", "row_count columns notices")

BLOCK_BYTES = 4 << 20
_MAX_BLOCK_BYTES = 32 << 20
_COLUMNS_PER_BLOCK = 256
_THREADS = min(os.cpu_count() or 1, 4)


def _examined(text: Text, layout: Layout, columns: list[Evidence]) -> Iterator[list[Piece]]:
    """Each block's pieces, in order."""

    def examine(block: records.Block) -> list[Piece]:
        strings = records.parse(block, layout.separator, len(columns))
        return [column.examine(cells) for column, cells in zip(columns, strings, strict=True)]

    # Each column of a block has a fixed cost, so wide files get larger blocks.
    size = min(BLOCK_BYTES * (1 + len(columns) // _COLUMNS_PER_BLOCK), _MAX_BLOCK_BYTES)
    ahead: deque[Future[list[Piece]]] = deque()
    try:
        with ThreadPoolExecutor(_THREADS) as pool:
            blocks = records.blocks(text, layout.separator, size, layout.data_offset)
            for index, block in enumerate(blocks):
                ahead.append(pool.submit(examine, block))
                # The others wait for the first, whose types they start from.
                if index == 0 or len(ahead) > _THREADS:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
    except records.RaggedError as error:
        raise records.explain_ragged(text, error.block, layout.separator, len(columns)) from error


class _Output:
    """One attempt at the Arrow file, with the types that the columns have when it starts."""

    def __init__(self, target: BinaryIO, names: list[str], columns: list[Evidence]) -> None:
        target.seek(0)
        target.truncate()
        self._columns = columns
        types = [column.kind.arrow_type for column in columns]
        self._schema = pa.schema(zip(names, types, strict=True))
        self._writer = pa.ipc.new_file(target, self._schema)
        self._statistics = [Statistics(arrow_type) for arrow_type in types]
        self._is_missing: dict[tuple[int, str], bool] = {}
        self._row_count = 0
        self._outdated = False

    def write(self, pieces: list[Piece]) -> None:
        self._outdated = self._outdated or [p.array.type for p in pieces] != self._schema.types
        if self._outdated:
            return
        used = markers_of_typed(self._columns)
        arrays = []
        for index, (column, piece) in enumerate(zip(self._columns, pieces, strict=True)):
            missing = column.missing_markers(used) & piece.markers
            for marker in piece.markers:
                self._is_missing.setdefault((index, marker), marker in missing)
                self._outdated |= self._is_missing[index, marker] != (marker in missing)
            arrays.append(kinds.blanked(piece.array, missing) if missing else piece.array)
            self._statistics[index].add(arrays[-1])
        self._writer.write_batch(pa.record_batch(arrays, schema=self._schema))
        self._row_count += len(arrays[0])

    def finish(self) -> tuple[int, list[dict[str, Any]]] | None:
        """The row count and the columns, or None if later blocks proved a choice wrong."""
        self._writer.close()
        used = markers_of_typed(self._columns)
        if self._outdated or any(
            (marker in self._columns[index].missing_markers(used)) != was_missing
            for (index, marker), was_missing in self._is_missing.items()
        ):
            return None
        named = zip(self._schema.names, self._statistics, strict=True)
        return self._row_count, [statistics.describe(name) for name, statistics in named]


def read_delimited(
    source: int, target: BinaryIO, options: Mapping[str, str], progress: Callable[[float], None]
) -> Summary:
    if unknown := sorted(options.keys() - {"separator", "encoding"}):
        raise RefusalError("unknown_option", value=unknown[0])
    text = Text(source, options.get("encoding"))
    layout = find_layout(text, options.get("separator"))
    columns = [Evidence() for _ in layout.names]
    written = None
    pieces: list[Piece] = []
    # Evidence only grows, so this ends: nearly always after one pass or two.
    while written is None:
        output = None
        for pieces in _examined(text, layout, columns):
            progress(text.fraction_read)
            for column, piece in zip(columns, pieces, strict=True):
                column.add(piece)
            output = output or _Output(target, layout.names, columns)
            output.write(pieces)
        written = (output or _Output(target, layout.names, columns)).finish()
    assumed = [notice("encoding_assumed", encoding="Windows-1252")] if text.fell_back else []
    found = [*column_notices(layout, columns), *last_row_notices(pieces)]
    return Summary(*written, [*assumed, *layout.notices, *found])
