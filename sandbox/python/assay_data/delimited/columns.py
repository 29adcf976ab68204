"""What is known of each column, gathered block by block."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.delimited import kinds
from assay_data.delimited.kinds import Kind
from assay_data.values import json_values
from assay_wire import column_type

MAX_LISTED_VALUES = 12
_MAX_LISTED_LENGTH = 60
_EXACT_DIGITS = 17


class Trait(Enum):
    """Something that at least one cell shows."""

    NOT_A_CODE = auto()
    PLAIN_FRACTION = auto()
    ROUNDED = auto()
    OFFSET = auto()


def _any_match(strings: Any, pattern: str) -> bool:
    return bool(pc.any(pc.match_substring_regex(strings, pattern)).as_py())


def _is_rounded(strings: Any) -> bool:
    long = strings.filter(pc.greater(pc.binary_length(strings), _EXACT_DIGITS + 1))
    return _any_match(long, rf"^[^eE]*[1-9](?:\.?\d){{{_EXACT_DIGITS - 1},}}\.?[1-9]")


_TRAIT_TESTS: dict[Kind, dict[Trait, Callable[[Any], bool]]] = {
    kinds.TEXT: {Trait.NOT_A_CODE: lambda cells: _any_match(cells, r"[^A-Z]|^.$|.{6}")},
    kinds.DECIMAL: {
        Trait.ROUNDED: _is_rounded,
        # One that a dot between thousands could not explain.
        Trait.PLAIN_FRACTION: lambda cells: _any_match(
            cells, r"\d{4}|\.\d{0,2}$|^-?0?\.|[eE][-+\d]"
        ),
    },
    kinds.ZONED: {Trait.OFFSET: lambda cells: _any_match(cells, r"[T ].*[-+][0:]*[1-9]")},
}


@dataclass
class Piece:
    """One block of one column."""

    kind: Kind
    array: Any
    markers: set[str]
    traits: set[Trait]


@dataclass
class Evidence:
    """Decides how a column is stored. It lasts from one pass over the file to the next."""

    kind: Kind = kinds.EMPTY
    markers: set[str] = field(default_factory=set)
    traits: set[Trait] = field(default_factory=set)

    @property
    def is_text(self) -> bool:
        return self.kind in (kinds.TEXT, kinds.EMPTY)

    def examine(self, strings: Any) -> Piece:
        """Changes nothing, so several threads may call it."""
        kind, array, markers = kinds.fit(strings, self.kind)
        tests = _TRAIT_TESTS.get(kind, {})
        traits = {trait for trait in tests if trait not in self.traits and tests[trait](strings)}
        return Piece(kind, array, markers, traits)

    def add(self, piece: Piece) -> None:
        self.kind = kinds.join(self.kind, piece.kind)
        self.markers |= piece.markers
        self.traits |= piece.traits

    def missing_markers(self, used_by_file: set[str]) -> set[str]:
        """Those of a text column's markers that mean missing."""
        markers = self.markers & used_by_file if self.is_text else set()
        if self.kind is kinds.TEXT and Trait.NOT_A_CODE not in self.traits:
            # Among capital codes it may well be Namibia or North America.
            markers.discard("NA")
        return markers


def markers_of_typed(columns: list[Evidence]) -> set[str]:
    return {marker for column in columns if not column.is_text for marker in column.markers}


class Statistics:
    """Of the values that were stored."""

    def __init__(self, arrow_type: Any) -> None:
        self._type = arrow_type
        self._missing = 0
        self._ends = pa.array([], arrow_type)
        self._values: set[str] | None = set() if pa.types.is_string(arrow_type) else None

    def add(self, array: Any) -> None:
        self._missing += array.null_count
        if not pa.types.is_string(self._type):
            ends = pc.min_max(pa.chunked_array([self._ends, array]))
            self._ends = pa.array(ends.values(), self._type)
        elif self._values is not None:
            self._values.update(pc.unique(array).drop_null()[: MAX_LISTED_VALUES + 1].to_pylist())
            too_long = any(len(value) > _MAX_LISTED_LENGTH for value in self._values)
            if too_long or len(self._values) > MAX_LISTED_VALUES:
                self._values = None

    def describe(self, name: str) -> dict[str, Any]:
        least, greatest = json_values(self._ends, 0) or (None, None)
        return {
            "name": name,
            "type": column_type(self._type),
            "missing": self._missing,
            "min": least,
            "max": greatest,
            "values": sorted(self._values or ()),
        }
