"""Reads the row numbers that a merge has paired, so that no key is looked up twice."""

import contextlib
import sys
from collections.abc import Hashable
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np
from pandas.core.reshape.merge import _MergeOperation  # type: ignore[attr-defined]

from assay_kernel.rows import examples, hooks
from assay_kernel.rows.ledger import Ledger
from assay_wire import Message

_ROUTES = hooks.routes("get_result", "merge", "join")
# What `validate` says when the code expects a side's keys to repeat.
_MAY_REPEAT = {
    "left": ("m:1", "many_to_one", "m:m", "many_to_many"),
    "right": ("1:m", "one_to_many", "m:m", "many_to_many"),
}


@dataclass
class _Side:
    name: str
    operation: Any
    # The row of this side in each row of the result, or -1. None for every row once, in order.
    taken: Any

    def __post_init__(self) -> None:
        self.frame = getattr(self.operation, f"orig_{self.name}")
        self.size = len(self.frame)

    def rows(self) -> Any:
        return np.arange(self.size) if self.taken is None else self.taken

    def unmatched(self) -> Any:
        # The place beyond the last is for -1.
        mask = np.ones(self.size + 1, bool)
        mask[self.taken] = False
        return mask[:-1]

    def uses(self) -> int:
        if self.taken is None:
            return self.size
        return int(np.count_nonzero(self.taken >= 0))

    def key_names(self) -> list[Hashable]:
        if getattr(self.operation, f"{self.name}_index"):
            return list(self.frame.index.names)
        given = getattr(self.operation, f"{self.name}_on")
        return [name for name in given if isinstance(name, Hashable)]

    def key(self, row: int) -> list[Any]:
        if getattr(self.operation, f"{self.name}_index"):
            label = self.frame.index[row]
            return list(label) if self.frame.index.nlevels > 1 else [label]
        return [keys[row] for keys in getattr(self.operation, f"{self.name}_join_keys")]

    def details(self, rows: list[int], count: int) -> Message:
        names = self.key_names()
        return {
            "side": self.name,
            "columns": examples.labels(names),
            "examples": examples.table(self.frame, rows, count, names),
        }


def _repeats(mine: Any, theirs: Any, added: int) -> tuple[Any, Any]:
    """`theirs` in an order where a row's partners are adjacent, and where each repeat follows."""
    repeats = np.flatnonzero(mine[1:] == mine[:-1])
    repeats = repeats[mine[repeats] >= 0]
    # pandas leaves them adjacent, but does not promise to.
    if len(repeats) == added or np.all(mine[1:] >= mine[:-1]):
        return theirs, repeats
    order = np.argsort(mine, kind="stable")
    return _repeats(mine[order], theirs[order], added)


def _duplicate_keys(base: _Side, other: _Side, added: int) -> Message:
    """The keys of `other` that repeated rows of `base`, the most frequent first."""
    theirs, repeats = _repeats(base.rows(), other.rows(), added)
    firsts = np.flatnonzero(np.diff(repeats, prepend=-2) > 1)
    starts, partners = repeats[firsts], np.diff(firsts, append=len(repeats)) + 1
    # Rows with one key have the same partners in the same order, so the first stands for the key.
    owners = np.full(other.size, -1, np.intp)
    owners[theirs[starts]] = np.arange(len(starts))
    keys = owners[owners >= 0]
    starts, sizes = starts[keys], partners[keys]
    total = int(sizes.sum())

    values: list[Message] = []
    rows: list[int] = []
    for _ in range(min(examples.VALUES, len(keys))):
        place = sizes.argmax()
        start, size, sizes[place] = starts[place], int(sizes[place]), 0
        values.append(examples.value(other.key(theirs[start]), size))
        if (room := examples.ROWS - len(rows)) > 1:
            rows += theirs[start : start + min(size, room, 4)].tolist()
    # The values are those of both sides, so a name on either may mark them as secret.
    names = examples.labels(list(dict.fromkeys([*other.key_names(), *base.key_names()])))
    return {"distinct": len(keys), "values": values, **other.details(rows, total), "columns": names}


def _note_unmatched(ledger: Ledger, site: FrameType, side: _Side, mask: Any) -> None:
    if not (count := int(np.count_nonzero(mask))):
        return

    def details() -> Message:
        rows = examples.first_true(mask)
        keys = {str(value): value for value in (examples.value(side.key(row)) for row in rows)}
        return {"values": list(keys.values())[: examples.VALUES], **side.details(rows, count)}

    ledger.add("join_unmatched", site, {"count": count, "total": side.size}, details, side.name)


def _account(ledger: Ledger, site: FrameType, base: _Side, other: _Side, length: int) -> None:
    """`base` is the side whose rows the code follows; `other` adds columns to them."""
    how, expected = base.operation.how, vars(base.operation).get("_expected")
    kept = base.size
    if how == "inner" and base.taken is not None:
        lost = base.unmatched()
        kept -= int(np.count_nonzero(lost))
        _note_unmatched(ledger, site, base, lost)

    added = (base.uses() if how == "outer" else length) - kept
    if added and expected not in _MAY_REPEAT[other.name]:
        counts = {"count": added, "total": base.size, "result": length}
        ledger.add("join_multiplied", site, counts, lambda: _duplicate_keys(base, other, added))

    if how != "inner" or other.taken is None or expected in ("m:1", "many_to_one"):
        return
    # A lookup table is expected to have rows to spare. It uses some rows twice, or few at all.
    if added or other.size / 2 <= length < other.size:
        lost = other.unmatched()
        if added or other.size - np.count_nonzero(lost) == length:
            _note_unmatched(ledger, site, other, lost)


def observe(ledger: Ledger) -> None:
    operation: Any = _MergeOperation
    pair_rows, validate = operation._get_join_info, operation._validate_validate_kwd

    def validating(self: Any, expected: str) -> None:
        validate(self, expected)
        self._expected = expected

    def pairing(self: Any) -> Any:
        paired = pair_rows(self)
        with contextlib.suppress(Exception):
            site = ledger.site(sys._getframe(1), _ROUTES)
            if site and not self.anti_join:
                left, right = _Side("left", self, paired[1]), _Side("right", self, paired[2])
                base, other = (right, left) if self.how == "right" else (left, right)
                _account(ledger, site, base, other, len(paired[0]))
        return paired

    hooks.replace(operation, "_validate_validate_kwd", validating)
    hooks.replace(operation, "_get_join_info", pairing)
