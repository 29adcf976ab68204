"""Values that a conversion turns into missing ones."""

import contextlib
import sys
from types import FrameType
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_scalar

from assay_kernel.rows import examples, hooks
from assay_kernel.rows.ledger import Ledger
from assay_wire import Message

# As in frame.apply(pd.to_numeric, errors="coerce").
_ROUTES = hooks.routes(
    "apply",
    "apply_standard",
    "apply_series_generator",
    "curried",
    "infer",
    "map",
    "map_array",
    "_map_values",
)


def _details(function: str, given: Any, lost: Any, count: int) -> Message:
    column = given if isinstance(given, pd.Series) else pd.Series(given, copy=False)
    rows = examples.first_true(lost)
    values = {str(value): value for value in (examples.value([column.array[r]]) for r in rows)}
    return {
        "function": function,
        "columns": examples.labels([column.name]),
        "values": list(values.values())[: examples.VALUES],
        "examples": examples.table(column, rows, count),
    }


def _account(ledger: Ledger, site: FrameType, function: str, given: Any, result: Any) -> None:
    if is_scalar(given):
        if pd.isna(given):
            return
        given, lost = [given], np.ones(1, bool)
    else:
        lost = np.asarray(pd.isna(result))
        if not lost.any():
            return
        missing = np.asarray(pd.isna(given))
        # A date is put together from a frame's columns.
        lost = lost & ~(missing.any(axis=1) if missing.ndim > 1 else missing)
    if count := int(np.count_nonzero(lost)):
        ledger.add(
            "coerced",
            site,
            {"count": count, "total": len(lost)},
            lambda: _details(function, given, lost, count),
            given.name if isinstance(given, pd.Series) else None,
        )


def _observe_function(ledger: Ledger, name: str) -> None:
    convert = getattr(pd, name)
    always = name == "cut"

    def converting(*args: Any, **kwargs: Any) -> Any:
        result = convert(*args, **kwargs)
        errors = kwargs.get("errors", args[1] if len(args) > 1 else None)
        if not (always or (isinstance(errors, str) and errors == "coerce")):
            return result
        if is_scalar(result) and not pd.isna(result):
            return result
        with contextlib.suppress(Exception):
            if site := ledger.site(sys._getframe(1), _ROUTES):
                given = args[0] if args else kwargs["x" if always else "arg"]
                _account(ledger, site, name, given, result[0] if kwargs.get("retbins") else result)
        return result

    hooks.replace(pd, name, converting)


def observe(ledger: Ledger) -> None:
    for name in ("to_numeric", "to_datetime", "to_timedelta", "cut"):
        _observe_function(ledger, name)
