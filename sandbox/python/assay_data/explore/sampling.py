"""A column to profile, and the samples that stand in for one too long to sort in memory."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from assay_data.explore import engine
from assay_data.jobs import Job
from assay_data.pages import StoredTable

EXACT_ROWS = 16_000_000
SAMPLE_ROWS = 1_000_000
_SAMPLE_BYTES = 128 * 2**20


@dataclass(frozen=True)
class Distinct:
    values: int
    repeats: int
    estimated: bool


def count_distinct(
    job: Job, table: StoredTable, columns: Sequence[int], condition: str = "true", few: bool = False
) -> Distinct:
    """A long table is sampled by hash, so that a value comes with all its repeats or not at all.

    That is no good for `few` values, which are cheap to count in full.
    """
    whole = few or table.row_count <= EXACT_ROWS
    share = 1 if whole else math.ceil(4 * table.row_count / EXACT_ROWS)
    names = ", ".join(f"c{column}" for column in columns)
    sql = (
        f"SELECT count(DISTINCT h), count(*) FROM (SELECT hash({names}) AS h FROM t "
        f"WHERE {condition}) WHERE h % {share} = 0"
    )
    values, rows = (each[0].as_py() for each in engine.fetch(job, table, columns, sql).columns)
    return Distinct(values * share, min((rows - values) * share, table.row_count - 1), share > 1)


class Column:
    def __init__(self, job: Job, table: StoredTable, index: int) -> None:
        self.job, self.table, self.index = job, table, index
        field = table.schema.field(index)
        self.name, self.kind = field.name, field.type
        batches = table.batches(range(table.row_count), [index])
        self.data = pa.chunked_array([batch.column(0) for batch in batches], self.kind)
        self.count: int = len(self.data) - self.data.null_count
        self.is_sampled = self.count > EXACT_ROWS

    @functools.cached_property
    def examined(self) -> list[Any]:
        """Arrays that hold every value, or a random sample. They may hold missing ones too."""
        if not self.is_sampled:
            return list(self.data.chunks)
        share = min(SAMPLE_ROWS / self.count, _SAMPLE_BYTES / self.data.nbytes)
        random = np.random.default_rng(0)
        return [
            chunk.take(random.choice(len(chunk), random.binomial(len(chunk), share), replace=False))
            for chunk in self.data.chunks
        ]

    @functools.cached_property
    def _weight(self) -> float:
        examined: int = sum(len(chunk) - chunk.null_count for chunk in self.examined)
        return self.count / examined

    def scaled(self, count: int) -> int:
        """A count among the examined values, as one of the whole column."""
        return round(count * self._weight) if self.is_sampled else int(count)

    def estimate_distinct(self, seen: int, seen_once: int) -> int:
        # A sample in which no value stands alone has met nearly all of them. One with a single
        # value is no proof of a constant column, though.
        if seen > 1 and not seen_once:
            return seen
        present, few = f"c{self.index} IS NOT NULL", seen < SAMPLE_ROWS // 10
        found = count_distinct(self.job, self.table, [self.index], present, few)
        mostly_unique = found.repeats < found.values // 10
        return max(seen, self.count - found.repeats if mostly_unique else found.values)
