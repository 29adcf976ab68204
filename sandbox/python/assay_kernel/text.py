"""Small helpers for bounded, helpful messages."""

import difflib
from collections.abc import Sequence

_LISTED_NAMES = 20


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def near_names(wanted: str, names: Sequence[str]) -> str:
    """A sentence that offers the closest names, or else the first few."""
    folded = {name.casefold(): name for name in names}
    close = difflib.get_close_matches(wanted.casefold(), folded, n=5)
    if close:
        return f"Did you mean {' or '.join(repr(folded[name]) for name in close)}?"
    if not names:
        return "There are none."
    more = f" and {len(names) - _LISTED_NAMES} more" if len(names) > _LISTED_NAMES else ""
    return f"Choose from {', '.join(map(repr, names[:_LISTED_NAMES]))}{more}."
