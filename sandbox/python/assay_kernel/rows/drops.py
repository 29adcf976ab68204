"""dropna and drop_duplicates. Both end in a mask, which tells which rows went."""

import contextlib
import importlib
import sys
import threading
from typing import Any

import pandas as pd
from pandas.api.types import is_list_like

from assay_kernel.rows import examples, hooks
from assay_kernel.rows.ledger import Ledger
from assay_wire import Message

_ROUTES = hooks.routes()
_MASK_READERS = ("pandas.core.frame", "pandas.core.indexing", "pandas.core.series")


class _Watch(threading.local):
    masks: list[Any] | None = None


_watch = _Watch()


def _watch_masks(module: Any) -> None:
    check = module.check_bool_indexer

    def checking(index: Any, key: Any) -> Any:
        mask = check(index, key)
        if _watch.masks is not None:
            _watch.masks.append(mask)
        return mask

    hooks.replace(module, "check_bool_indexer", checking)


def _details(data: Any, subset: Any, masks: list[Any], count: int) -> Message:
    if isinstance(data, pd.Series):
        names = [data.name]
    else:
        names = list(subset) if is_list_like(subset) else [subset]
    details: Message = {"columns": examples.labels(names)}
    if masks and len(masks[-1]) == len(data):
        details["examples"] = examples.table(data, examples.first_true(~masks[-1]), count, names)
    return details


def _observe_method(ledger: Ledger, owner: type, name: str) -> None:
    drop = getattr(owner, name)

    def dropping(self: Any, *args: Any, **kwargs: Any) -> Any:
        site = ledger.site(sys._getframe(1), _ROUTES)
        if not site:
            return drop(self, *args, **kwargs)
        before = self.copy(deep=False) if kwargs.get("inplace") else self
        masks: list[Any] = []
        _watch.masks = masks
        try:
            result = drop(self, *args, **kwargs)
        finally:
            _watch.masks = None
        with contextlib.suppress(Exception):
            if count := len(before) - len(self if result is None else result):
                subset = args[0] if args else kwargs.get("subset")
                counts = {"count": count, "total": len(before)}
                ledger.add(name, site, counts, lambda: _details(before, subset, masks, count))
        return result

    hooks.replace(owner, name, dropping)


def observe(ledger: Ledger) -> None:
    for module in _MASK_READERS:
        _watch_masks(importlib.import_module(module))
    for owner in (pd.DataFrame, pd.Series):
        for name in ("dropna", "drop_duplicates"):
            _observe_method(ledger, owner, name)
