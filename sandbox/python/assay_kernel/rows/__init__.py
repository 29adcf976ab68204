"""Notices where pandas repeats or loses rows. See docs/row-warnings.md."""

from assay_kernel.rows import coercion, drops, groups, joins
from assay_kernel.rows.ledger import Ledger

__all__ = ["Ledger", "observe"]


def observe(ledger: Ledger) -> None:
    """Hooks pandas for the life of the process."""
    for module in (coercion, drops, groups, joins):
        module.observe(ledger)
