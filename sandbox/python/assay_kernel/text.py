"""Small helpers for bounded, helpful messages."""

import difflib
from collections.abc import Sequence

_LISTED_NAMES = 20


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _close_names(wanted: str, names: Sequence[str]) -> list[str]:
    folded = {name.casefold(): name for name in names}
    return [folded[name] for name in difflib.get_close_matches(wanted.casefold(), folded, n=5)]


def closest_name(wanted: str, names: Sequence[str]) -> str:
    """Empty when none is close."""
    return next(iter(_close_names(wanted, names)), "")


def near_names(wanted: str, names: Sequence[str]) -> str:
    """A sentence that offers the closest names, or else the first few."""
    if close := _close_names(wanted, names):
        return f"Did you mean {' or '.join(map(repr, close))}?"
    if not names:
        return "There are none."
    more = f" and {len(names) - _LISTED_NAMES} more" if len(names) > _LISTED_NAMES else ""
    return f"Choose from {', '.join(map(repr, names[:_LISTED_NAMES]))}{more}."
