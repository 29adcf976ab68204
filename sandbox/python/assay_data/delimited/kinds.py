"""Which spellings make which column type, and how a type widens when a value does not fit."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

MARKERS = pa.array(
    ["NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "<NA>", "\\N"]
)
_NO_TEXT = pa.scalar(None, pa.string())
_WHOLE = r"(?:0|[1-9]\d{0,14})"
_POWER = r"(?:\d\d?|[012]\d\d)"


def _cast(strings: Any, arrow_type: Any) -> Any:
    return strings.cast(arrow_type)


def _cast_time(strings: Any, arrow_type: Any) -> Any:
    stamps = pc.binary_join_element_wise("1970-01-01", strings, "T")
    return stamps.cast(pa.timestamp("us")).cast(arrow_type)


def _cast_dated(strings: Any, arrow_type: Any) -> Any:
    array = strings.cast(arrow_type)
    # Arrow takes the year 0, and with an offset the year 10000. Python does not.
    ends = pa.array(pc.min_max(array).values(), arrow_type).cast(pa.timestamp("us"))
    for microseconds in ends.drop_null().cast(pa.int64()).to_pylist():
        datetime.datetime(1970, 1, 1) + datetime.timedelta(microseconds=microseconds)
    return array


@dataclass(frozen=True, eq=False)
class Kind:
    arrow_type: Any
    pattern: str = ""
    """Shuts out spellings that Arrow's cast would take and change, such as 007 and 0x1F."""
    cast: Callable[[Any, Any], Any] = _cast

    def convert(self, strings: Any) -> Any:
        """None unless every value fits."""
        if self.pattern and not _all_match(strings, self.pattern):
            return None
        try:
            return self.cast(strings, self.arrow_type)
        except (pa.ArrowInvalid, OverflowError):
            return None


EMPTY = Kind(pa.string())
TEXT = Kind(pa.string())
BOOLEAN = Kind(pa.bool_(), r"(?i:true|false)")
INTEGER = Kind(pa.int64(), r"-?(?:0|[1-9]\d*)")
# An unsigned E after bare digits, as in 12E3, is more often a code than a number.
DECIMAL = Kind(
    pa.float64(),
    rf"-?(?:(?:{_WHOLE}\.\d*|\.\d+)(?:[eE][-+]?{_POWER})?|{_WHOLE}(?:(?:e[-+]?|E[-+]){_POWER})?)",
)
DATE = Kind(pa.date32(), cast=_cast_dated)
DATETIME = Kind(pa.timestamp("us"), cast=_cast_dated)
ZONED = Kind(pa.timestamp("us", "UTC"), cast=_cast_dated)
TIME = Kind(pa.time64("us"), r"\d\d:\d\d(?::\d\d(?:\.\d+)?)?", _cast_time)

_WIDER = {
    EMPTY: (INTEGER, DECIMAL, BOOLEAN, TIME, DATE, DATETIME, ZONED),
    INTEGER: (INTEGER, DECIMAL),
    DATE: (DATE, DATETIME),
    TEXT: (),
}


def _all_match(strings: Any, pattern: str) -> bool:
    # One match over the joined column is several times quicker than one for each cell. A cell with
    # a line end of its own gets through here, and then fails the cast.
    present = strings.drop_null()
    if not len(present):
        return True
    joined = pc.binary_join(pa.ListArray.from_arrays([0, len(present)], present), "\n")
    every_line = rf"\A(?:{pattern}(?:\n|\z))*\z"
    return bool(pc.match_substring_regex(joined.cast(pa.binary()), every_line)[0].as_py())


def join(first: Kind, second: Kind) -> Kind:
    """The narrowest kind that may hold the values of both."""
    if second is EMPTY or first in _WIDER.get(second, (second,)):
        return first
    return second if second in _WIDER.get(first, ()) else TEXT


def markers_in(strings: Any) -> set[str]:
    return set(pc.unique(strings.filter(pc.is_in(strings, MARKERS))).to_pylist())


def blanked(strings: Any, spellings: set[str]) -> Any:
    if not spellings:
        return strings
    return pc.if_else(pc.is_in(strings, pa.array(sorted(spellings))), _NO_TEXT, strings)


def fit(strings: Any, kind: Kind) -> tuple[Kind, Any, set[str]]:
    """The narrowest kind from `kind` up, the values as that kind, and the markers among them.

    Text comes back unchanged.
    """
    if kind is TEXT:
        return TEXT, strings, markers_in(strings)
    if kind is not EMPTY and (array := kind.convert(strings)) is not None:
        return kind, array, set()
    trimmed = pc.ascii_trim(strings, " ")
    markers = markers_in(trimmed)
    values = blanked(trimmed, {"", *markers})
    if kind is EMPTY and values.null_count == len(values):
        return EMPTY, strings, markers_in(strings)
    for candidate in _WIDER.get(kind, (kind,)):
        # A cast is slow to fail, so a few values go first.
        if len(values) > 1024 and candidate.convert(values[:16]) is None:
            continue
        if (array := candidate.convert(values)) is not None:
            return candidate, array, markers
    return TEXT, strings, markers_in(strings)
