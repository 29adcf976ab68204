"""Turns a column's values into display strings, and names its type."""

import datetime
import decimal
import math
import reprlib
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype

_DECIMALS = 6
_SMALL_DIGITS = 4
_FLOAT_DIGITS = 15
_TYPES = {
    "integer": "integer",
    "floating": "decimal",
    "mixed-integer-float": "decimal",
    "decimal": "decimal",
    "boolean": "boolean",
    "date": "date",
    "datetime": "datetime",
    "datetime64": "datetime",
    "time": "time",
}

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxdict = 20
_brief.maxstring = _brief.maxother = 200


def _is_missing(value: Any) -> bool:
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or value is pd.NA or value is pd.NaT


def _float_text(value: Any) -> str:
    """Six decimals, or more where fewer would hide a small value or make one look whole."""
    # By way of text, so that a float32 does not grow digits that it never had.
    number = float(str(value))
    size = abs(number)
    if not math.isfinite(number) or size >= 10**_FLOAT_DIGITS:
        return repr(number)
    if size == 0:
        return "0"
    if size < 10**-_DECIMALS:
        return f"{number:.{_SMALL_DIGITS}g}"
    whole_digits = math.floor(math.log10(size)) + 1
    meaningful = _FLOAT_DIGITS - whole_digits
    decimals = min(max(_DECIMALS, _SMALL_DIGITS - whole_digits), meaningful)
    if round(number, decimals).is_integer():
        decimals = meaningful
    text = f"{number:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _aligned(texts: list[str | None]) -> list[str | None]:
    """Pads exact values with zeros, so that the decimal points line up."""
    plain = {text for text in texts if text and text.lstrip("-").replace(".", "").isdigit()}
    width = min(_DECIMALS, max((len(text.partition(".")[2]) for text in plain), default=0))
    if not width:
        return texts

    def pad(text: str) -> str:
        whole, _, fraction = text.partition(".")
        return f"{whole}.{fraction.ljust(min(width, _FLOAT_DIGITS - len(whole)), '0')}".rstrip(".")

    return [pad(text) if text and text in plain else text for text in texts]


def _text(value: Any, kind: str) -> str:
    if isinstance(value, float | np.floating):
        return _float_text(value)
    if isinstance(value, datetime.datetime):
        return str(value).partition(" ")[0] if kind == "date" else str(value)
    if isinstance(value, decimal.Decimal):
        return f"{value:f}"
    if isinstance(value, np.ndarray) and value.ndim:
        value = value[: _brief.maxlist + 1].tolist()
    return _brief.repr(value) if isinstance(value, list | tuple | set | dict) else str(value)


def plain_text(value: Any) -> str | None:
    """A value of any type as text, or None if it is missing."""
    return None if _is_missing(value) else _text(value, "text")


def _is_midnight(value: Any) -> bool:
    is_whole = not getattr(value, "nanosecond", 0)
    return is_whole and value.tzinfo is None and value.time() == datetime.time()


def format_column(column: Any) -> tuple[str, list[str | None]]:
    """The type of a Series or Index, and its cells; a missing one is None."""
    values = list(column.array)
    present = [value for value in values if not _is_missing(value)]
    kind = _TYPES.get(infer_dtype(present or column), "text")
    if kind == "datetime" and present and all(map(_is_midnight, present)):
        kind = "date"
    texts = [None if _is_missing(value) else _text(value, kind) for value in values]
    return kind, _aligned(texts) if kind == "decimal" else texts
