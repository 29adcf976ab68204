"""Values from JSON or SQLite, where any cell may have any type, gathered into columns.

Each is kept as text until all have been seen, so that a late surprise changes no earlier cell.
"""

import json
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.formats.names import require_width, storable, unique_names
from assay_data.formats.sources import Scratch, keep_reserve
from assay_data.formats.typed import TypedTable
from assay_data.reader import Notice, columns_notice

_IN_MEMORY_BYTES = 1 << 20
_MAX_TYPED_LENGTH = 80
# At most 15 digits before the point and 17 in all, which is how programs print a double.
_DOUBLE = r"^-?(?:(?:0\.0*)?[\d.]{0,18}(?:[eE][-+]?[012]?\d\d?)?|Infinity)$"
_LONG_WHOLE_PART = r"^-?\d{16}"


class Digits(str):
    """A JSON number with a fraction or an exponent, as it was written."""

    __slots__ = ()


def json_text(value: Any) -> str:
    if isinstance(value, Digits):
        return value
    if isinstance(value, list):
        return "[" + ",".join(map(json_text, value)) + "]"
    if isinstance(value, dict):
        return "{" + ",".join(f"{json_text(k)}:{json_text(v)}" for k, v in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def _spelled(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return "0x" + value.hex() if isinstance(value, bytes) else json_text(value)


def _text_array(values: Sequence[Any], kinds: set[type]) -> Any:
    try:
        if kinds <= {str, Digits}:
            return pa.array(values, pa.string())
        if len(kinds) == 1 and kinds <= {int, bool, float}:
            exact = {int: pa.int64(), bool: pa.bool_(), float: pa.float64()}[next(iter(kinds))]
            return pc.replace_substring(
                pa.array(values, exact).cast(pa.string()), "inf", "Infinity"
            )
        return pa.array(map(_spelled, values), pa.string())
    except (OverflowError, UnicodeError, pa.ArrowInvalid):
        return pa.array([text and storable(text) for text in map(_spelled, values)], pa.string())


def _any_match(texts: Any, pattern: str) -> bool:
    return bool(pc.any(pc.match_substring_regex(texts, pattern)).as_py())


def _loses_cents(texts: Any) -> bool:
    large = texts.filter(pc.match_substring_regex(texts, r"^-?\d{14,15}\.\d\d?$"))
    return any(Decimal(repr(float(text))) != Decimal(text) for text in large.to_pylist())


@dataclass
class _Column:
    position: int
    kinds: set[type] = field(default_factory=set)
    fits_integer: bool = True
    fits_double: bool = True
    is_short: bool = True
    only_digits: bool = True
    has_nan: bool = False

    def add(self, values: Sequence[Any]) -> Any:
        kinds = set(map(type, values)) - {type(None)}
        self.kinds |= kinds
        texts = _text_array(values, kinds)
        longest = pc.max(pc.binary_length(texts)).as_py() or 0
        if self.kinds <= {int, float, Digits}:
            self._weigh_numbers(texts, kinds, longest)
        elif self.is_short:
            self.is_short = longest <= _MAX_TYPED_LENGTH and not _any_match(texts, r"[\x00-\x1f]")
            self.only_digits = self.only_digits and not _any_match(texts, r"\D")
        return texts

    def _weigh_numbers(self, texts: Any, kinds: set[type], longest: int) -> None:
        self.has_nan |= Digits in kinds and bool(pc.any(pc.equal(texts, "NaN")).as_py())
        if kinds == {float} or (longest < 16 and not _any_match(texts, r"[eE][-+]?\d{3}")):
            return
        if (
            _any_match(texts, _LONG_WHOLE_PART)
            or not pc.all(pc.match_substring_regex(texts, _DOUBLE + "|^NaN$")).as_py()
            or _loses_cents(texts)
        ):
            self.fits_double = False
        if kinds == {int}:
            try:
                texts.cast(pa.int64())
            except pa.ArrowInvalid:
                self.fits_integer = False

    @property
    def arrow_type(self) -> Any:
        if self.kinds == {bool}:
            return pa.bool_()
        if self.kinds == {int} and self.fits_integer:
            return pa.int64()
        if self.kinds and self.kinds <= {int, float, Digits} and self.fits_double:
            return pa.float64()
        return pa.string()


class Gathered:
    def __init__(self, scratch: Scratch) -> None:
        self.row_count = 0
        self._scratch = scratch
        self._columns: dict[Hashable, _Column] = {}
        self._batches: list[Any] = []
        self._bytes = 0
        self._spill: Any = None

    @property
    def keys(self) -> list[Any]:
        return list(self._columns)

    def has_values(self, key: Hashable) -> bool:
        return bool(self._columns[key].kinds)

    def add(self, columns: Mapping[Any, Sequence[Any]], count: int) -> None:
        """Each list has `count` values. A column that is not given is missing in these rows."""
        arrays = {"rows": pa.nulls(count)}
        for key, values in columns.items():
            column = self._columns.setdefault(key, _Column(len(self._columns)))
            require_width(len(self._columns))
            arrays[str(column.position)] = column.add(values)
        self.row_count += count
        batch = pa.record_batch(arrays)
        self._bytes += batch.nbytes
        if self._bytes <= _IN_MEMORY_BYTES:
            self._batches.append(batch)
            return
        self._spill = self._spill or self._scratch.folder() / "cells"
        with self._spill.open("ab") as file:
            keep_reserve(file.fileno(), batch.nbytes)
            with pa.ipc.new_stream(file, batch.schema) as stream:
                stream.write_batch(batch)

    def _stored_batches(self) -> Iterator[Any]:
        yield from self._batches
        if self._spill:
            with pa.memory_map(str(self._spill)) as file:
                while file.tell() < file.size():
                    yield from pa.ipc.open_stream(file)

    def table(self, given_names: Mapping[Any, str]) -> tuple[TypedTable, list[Notice]]:
        """The columns that `given_names` has, in its order."""
        names, notices = unique_names(list(given_names.values()))
        columns = {n: self._columns[key] for n, key in zip(names, given_names, strict=True)}
        schema = pa.schema({name: column.arrow_type for name, column in columns.items()})
        with_nan = [n for n, c in columns.items() if c.has_nan and c.arrow_type == pa.float64()]

        def batches() -> Iterator[Any]:
            for batch in self._stored_batches():
                present = dict(zip(batch.schema.names, batch.columns, strict=True))
                absent = pa.nulls(batch.num_rows, pa.string())
                arrays = {n: present.get(str(c.position), absent) for n, c in columns.items()}
                for name in with_nan:
                    arrays[name] = pc.if_else(pc.equal(arrays[name], "NaN"), None, arrays[name])
                yield pa.record_batch(arrays)

        # Where numbers are written as numbers, quoted digits are an identifier on purpose.
        has_numbers = any(column.kinds & {int, float, Digits} for column in columns.values())
        quoted = {name for name, column in columns.items() if column.kinds == {str}}
        loose = {
            name
            for name, column in columns.items()
            if column.arrow_type == pa.string()
            and column.is_short
            and column.kinds - {int}
            and not column.kinds & {list, dict, bytes}
            and not (has_numbers and name in quoted and column.only_digits)
        }
        notices += columns_notice("nan_is_missing", with_nan)
        with_bytes = [name for name, column in columns.items() if bytes in column.kinds]
        notices += columns_notice("bytes_as_hex", with_bytes)
        return TypedTable(schema, batches, self.row_count, loose, quoted), notices
