"""Finds the records in a JSON document, and flattens records into columns."""

import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from typing import Any

from assay_data.formats.gathered import Digits
from assay_data.formats.json_syntax import LongArray
from assay_data.formats.names import require_width
from assay_data.reader import Notice, columns_notice, notice

KeyPath = tuple[str | int, ...]

MAX_NESTED_KEYS = 1_000
_MAX_DEPTH = 8
_USUAL_KEYS = {"data", "rows", "records", "results", "items", "features", "value", "values"}
_NOTHING: dict[str, Any] = {}


@dataclass
class Records:
    rows: Iterable[Any]
    names: list[str] | None = None  # For rows that are arrays.
    taken: list[KeyPath] = field(default_factory=lambda: [()])  # The members that were used.


def record_arrays(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, LongArray) or (
        isinstance(value, list) and any(isinstance(item, dict | list) for item in value)
    ):
        yield path, value
    elif isinstance(value, dict) and len(path) < _MAX_DEPTH:
        for key, member in value.items():
            yield from record_arrays(member, (*path, key))


def dotted(path: KeyPath) -> str:
    return ".".join(map(str, path))


def left_out(value: Any, taken: list[KeyPath], path: KeyPath = ()) -> Iterator[str]:
    if path in taken or value in (None, [], {}):
        return
    if not any(each[: len(path)] == path for each in taken):
        yield dotted(path)
        return
    for key, member in value.items():
        yield from left_out(member, taken, (*path, key))


def _declared_names(holder: dict[str, Any]) -> tuple[str, list[str]] | None:
    for key in ("columns", "fields", "headers", "header"):
        if isinstance(declared := holder.get(key), list):
            names = [each.get("name") if isinstance(each, dict) else each for each in declared]
            if names and all(isinstance(name, str | int) for name in names):
                return key, list(map(str, names))
    return None


def array_records(root: Any, path: KeyPath) -> Records:
    holder, array = _NOTHING, root
    for key in path:
        holder, array = array, array[key]
    rows = array.elements if isinstance(array, LongArray) else array
    records = Records(rows, taken=[path])
    if declared := _declared_names(holder):
        records.names = declared[1]
        records.taken.append((*path[:-1], declared[0]))
        # The row labels of pandas.
        if isinstance(index := holder.get("index"), list):
            records.taken.append((*path[:-1], "index"))
            if index != list(range(len(index))):
                records.names = ["index", *records.names]
                labelled = zip_longest(index, rows, fillvalue=())
                records.rows = (_with_label(label, row) for label, row in labelled)
    return records


def _with_label(label: Any, row: Any) -> Any:
    if isinstance(row, dict):
        return {"_index" if "index" in row else "index": label, **row}
    return [label, *row] if isinstance(row, list | tuple) else [label, row]


def _kinds(values: Iterable[Any]) -> int:
    return len({int if type(v) is Digits else type(v) for v in values if v is not None})


def _from_columns(columns: dict[str, Any]) -> Records | None:
    lengths = {len(column) if isinstance(column, list) else -1 for column in columns.values()}
    has_plain = any(True for each in columns.values() if not any(record_arrays(each)))
    if len(lengths) > 1 or min(lengths) < 1 or not has_plain:
        return None
    if len(columns) <= 3 and _declared_names(columns) and _USUAL_KEYS & columns.keys():
        return None
    return Records(map(list, zip(*columns.values(), strict=True)), list(columns))


def _from_objects(objects: dict[str, Any]) -> Records | None:
    """Each member is a column by row label, or a row by its key."""
    if len(objects) < 2 or not all(isinstance(each, dict) for each in objects.values()):
        return None
    inner = dict.fromkeys(chain.from_iterable(objects.values()))
    if 2 * sum(map(len, objects.values())) <= len(inner) * len(objects):
        return None
    by_label = all(label[:1].isdigit() for label in inner) or (
        all(_kinds(column.values()) <= 1 for column in objects.values())
        and _kinds(chain.from_iterable(column.values() for column in objects.values())) > 1
    )
    if not by_label or all(key.isdigit() for key in objects):
        name = "_key" if "key" in inner else "key"
        return Records({name: key, **row} for key, row in objects.items())
    rows = [[column.get(label) for column in objects.values()] for label in inner]
    if list(inner) == [str(number) for number in range(len(inner))]:
        return Records(rows, list(objects))
    labelled = ([label, *row] for label, row in zip(inner, rows, strict=True))
    return Records(labelled, ["index", *objects])


def find_records(root: Any) -> Records:
    if isinstance(root, LongArray | list):
        return array_records(root, ())
    if not isinstance(root, dict) or not root:
        return Records([] if root == {} else [root])
    arrays = dict(record_arrays(root))
    streamed = any(isinstance(array, LongArray) for array in arrays.values())
    if not streamed and (records := _from_columns(root) or _from_objects(root)):
        return records

    def weight(path: KeyPath) -> tuple[bool, bool, int]:
        is_long = isinstance(arrays[path], LongArray)
        return is_long, path[-1] in _USUAL_KEYS, sys.maxsize if is_long else len(arrays[path])

    if arrays:
        return array_records(root, max(arrays, key=weight))
    for key, member in root.items():
        is_wrapped = key in _USUAL_KEYS or len(root) == 1
        if is_wrapped and isinstance(member, dict | list):
            records = find_records(member)
            records.taken = [(key, *path) for path in records.taken]
            return records
    return Records([root])


def _is_header(row: Any) -> bool:
    if type(row) is not list or any(type(cell) is not str for cell in row):
        return False
    return 2 * sum(bool(re.search(r"[^\W\d]", cell)) for cell in row) > len(row)


def named_rows(records: Records) -> tuple[list[str], Iterator[Any], list[Notice]]:
    """The names are for rows that are arrays, and may come from the first."""
    rows = iter(records.rows)
    first = list(islice(rows, 3))
    kinds = [type(row) for row in first]
    # Some services answer with an object about the page, then the records.
    if kinds == [dict, list] and first[1] and all(type(row) is dict for row in first[1]):
        return [], iter(first[1]), columns_notice("json_members_left_out", ["[0]"], name="[1]")
    names = records.names or []
    notices: list[Notice] = []
    if not names and kinds[:2] == [list, list] and _is_header(first[0]):
        names = first.pop(0)
        notices = (
            [notice("header_looks_like_data")]
            if _is_header(first[0]) and all(not re.search(r"\d", cell) for cell in first[0])
            else []
        )
    return (names if dict not in kinds else []), chain(first, rows), notices


class WideObjectError(Exception):
    """An object is used as a map, so its keys are data and it must stay JSON text."""

    def __init__(self, path: KeyPath) -> None:
        self.path = path


class Flattener:
    def __init__(self, unflattened: set[KeyPath]) -> None:
        self._unflattened = unflattened
        self._seen: dict[KeyPath, set[str]] = {}

    def columns(self, rows: list[Any]) -> dict[KeyPath, list[Any]]:
        """An array's items are keyed by position, and a bare value by the empty path."""
        kinds = set(map(type, rows))
        found: dict[KeyPath, list[Any]] = {}
        if dict in kinds:
            self._add_members(found, (), rows)
        if list in kinds:
            arrays = (row if type(row) is list else () for row in rows)
            found |= {(i,): list(column) for i, column in enumerate(zip_longest(*arrays))}
        if kinds - {dict, list, type(None)}:
            found[()] = [None if type(row) in (dict, list) else row for row in rows]
        return found

    def _add_members(self, found: dict[KeyPath, list[Any]], path: KeyPath, rows: list[Any]) -> None:
        objects = [row if type(row) is dict else _NOTHING for row in rows]
        keys = dict.fromkeys(chain.from_iterable(objects))
        seen = self._seen.setdefault(path, set())
        seen.update(keys)
        if path and len(seen) > MAX_NESTED_KEYS:
            raise WideObjectError(path)
        require_width(len(seen))
        for key in keys:
            inner = (*path, key)
            found[inner] = values = [each.get(key) for each in objects]
            splits = len(inner) < _MAX_DEPTH and inner not in self._unflattened
            if splits and dict in set(map(type, values)):
                found[inner] = [None if type(value) is dict else value for value in values]
                self._add_members(found, inner, values)
