"""Rows that are in no group, because their key is missing."""

import contextlib
import sys
from types import FrameType
from typing import Any

import numpy as np
import pandas as pd

from assay_kernel.rows import examples, hooks
from assay_kernel.rows.ledger import Ledger
from assay_wire import Message

_ROUTES = hooks.routes("__internal_pivot_table", "pivot_table", "crosstab")


def _missing_in(key: Any) -> Any:
    values = key.grouping_vector
    # pandas reads a caller's array only when the groups are used, and `codes` would fix it now.
    if isinstance(values, np.ndarray) and not (key.in_axis and values.dtype == object):
        return pd.isna(values)
    # pandas keeps these, and needs them for whatever is done with the groups.
    return key.codes < 0


def _missing_keys(grouped: Any) -> list[tuple[Any, Any]]:
    """Each key that has missing values: its name, and a mask over `grouped.obj`."""
    if hasattr(grouped._grouper, "binlabels"):
        moments = grouped.keys._grouper
        return [(moments.name, moments.isna())] if moments.hasnans else []
    masks = ((key.name, _missing_in(key)) for key in grouped._grouper.groupings)
    return [(name, mask) for name, mask in masks if mask.any()]


def _account(ledger: Ledger, site: FrameType, grouped: Any) -> None:
    if not (missing := _missing_keys(grouped)):
        return
    names = [name for name, _ in missing]
    mask = missing[0][1] if len(missing) == 1 else np.any([each for _, each in missing], axis=0)
    count = int(np.count_nonzero(mask))

    def details() -> Message:
        shown = examples.table(grouped.obj, examples.first_true(mask), count, names)
        return {"columns": examples.labels(names), "examples": shown}

    counts = {"count": count, "total": len(mask)}
    ledger.add("missing_group_keys", site, counts, details, tuple(names))


def _observe_method(ledger: Ledger, owner: Any) -> None:
    group = owner.groupby

    def grouping(self: Any, *args: Any, **kwargs: Any) -> Any:
        grouped = group(self, *args, **kwargs)
        with contextlib.suppress(Exception):
            if grouped.dropna and (site := ledger.site(sys._getframe(1), _ROUTES)):
                _account(ledger, site, grouped)
        return grouped

    hooks.replace(owner, "groupby", grouping)


def observe(ledger: Ledger) -> None:
    for owner in (pd.DataFrame, pd.Series):
        _observe_method(ledger, owner)
