"""How many different values a column has, and which are the most common."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from assay_data.explore import engine
from assay_data.explore.sampling import Column
from assay_data.values import json_values
from assay_wire import Message

TOP_VALUES = 10
_TEXT_LENGTH = 120
_MOST_CATEGORIES = 20_000
_VARIANT_GROUPS = 5
# Up to here Arrow counts a column before DuckDB has planned the query.
_SMALL_BYTES = 8 * 2**20
_PROBE_ROWS = 20_000


@dataclass(frozen=True)
class Runs:
    distinct: int
    single: int
    top: Any
    top_counts: Any


def count_runs(ascending: Any) -> Runs:
    """Counts the values of a sorted array. Among equally common ones the smaller come first."""
    same = np.zeros(len(ascending) + 1, bool)
    np.equal(ascending[1:], ascending[:-1], out=same[1:-1])
    distinct = len(ascending) - int(np.count_nonzero(same))
    if distinct <= TOP_VALUES:
        starts = np.flatnonzero(~same[:-1])
        counts = np.diff(starts, append=len(ascending))
    else:
        # Only values that repeat, so a key costs no memory here.
        bounds = np.flatnonzero(same[1:] != same[:-1])
        starts, counts = bounds[::2], bounds[1::2] - bounds[::2] + 1
    single = distinct - int(np.count_nonzero(counts > 1))
    if len(counts) > TOP_VALUES:
        least = np.partition(counts, -TOP_VALUES)[-TOP_VALUES]
        kept = np.flatnonzero(counts >= least)
        starts, counts = starts[kept], counts[kept]
    ranks = np.argsort(-counts, kind="stable")[:TOP_VALUES]
    return Runs(distinct, single, ascending[starts[ranks]], counts[ranks])


def _count_in_arrow(column: Column) -> tuple[int, Any]:
    counted = pc.value_counts(pa.chunked_array(column.examined, column.kind).drop_null())
    groups = pa.table({"value": counted.field(0), "count": counted.field(1)})
    distinct = groups.num_rows
    if column.is_sampled:
        single = pc.sum(pc.equal(groups["count"], 1)).as_py()
        distinct = column.estimate_distinct(distinct, single)
    keys = [("count", "descending"), ("value", "ascending")]
    return distinct, groups.take(pc.select_k_unstable(groups, _MOST_CATEGORIES, keys))


def _count_in_engine(column: Column) -> tuple[int, Any]:
    name = f"c{column.index}"
    source = (column.job, column.table, [column.index])

    def grouped(condition: str) -> Any:
        sql = (
            f"SELECT {name} AS value, count(*) AS count, count(*) OVER () AS groups FROM t "
            f"WHERE {condition} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {_MOST_CATEGORIES}"
        )
        return engine.fetch(*source, sql)

    probe = column.data.slice(0, _PROBE_ROWS)
    if pc.count_distinct(probe).as_py() > 0.9 * len(probe):
        # Grouping millions of texts is slow and spills. Sorting their hashes is neither.
        hashes, filled = np.empty(column.count, np.uint64), 0
        for part in engine.stream(*source, f"SELECT hash({name}) FROM t WHERE {name} IS NOT NULL"):
            hashes[filled : filled + len(part)] = part
            filled += len(part)
        hashes.sort()
        runs = count_runs(hashes)
        if runs.distinct > _MOST_CATEGORIES:
            common = ", ".join(f"{each}::UBIGINT" for each in runs.top.tolist())
            return runs.distinct, grouped(f"hash({name}) IN ({common})" if common else "false")
    groups = grouped(f"{name} IS NOT NULL")
    return groups["groups"][0].as_py(), groups


def _variants(values: list[str]) -> list[list[str]]:
    """The groups of values that are the same but for case and spaces."""
    spellings = defaultdict(list)
    for value in values:
        if len(value) <= _TEXT_LENGTH:
            spellings["".join(value.split()).casefold()].append(value)
    return [group[:TOP_VALUES] for group in spellings.values() if len(group) > 1]


def describe(column: Column) -> Message:
    in_arrow = column.is_sampled or column.data.nbytes <= _SMALL_BYTES
    distinct, groups = _count_in_arrow(column) if in_arrow else _count_in_engine(column)
    common = groups.slice(0, TOP_VALUES)
    shown = json_values(common["value"], _TEXT_LENGTH)
    # Each is the value, its count, and whether a text was cut short.
    top = [
        [value, column.scaled(count), isinstance(whole, str) and value != whole]
        for value, whole, count in zip(
            shown, common["value"].to_pylist(), common["count"].to_pylist(), strict=True
        )
        if count > 1 or distinct <= TOP_VALUES
    ]
    found: Message = {"distinct": distinct, "top": top}
    if column.is_sampled:
        found["estimated"] = True
    is_category = distinct <= min(_MOST_CATEGORIES, max(50, column.count // 2))
    is_text = pa.types.is_string(column.kind)
    if is_text and is_category and (variants := _variants(groups["value"].to_pylist())):
        found |= {"variants": variants[:_VARIANT_GROUPS], "variant_groups": len(variants)}
    return found
