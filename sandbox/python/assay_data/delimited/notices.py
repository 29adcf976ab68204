"""What the user should know of a file that has been read."""

import re
from collections.abc import Callable
from typing import Any

import pyarrow as pa

from assay_data.delimited import kinds
from assay_data.delimited.columns import Evidence, Piece, Trait, markers_of_typed
from assay_data.delimited.layout import Layout, columns_notice
from assay_data.reader import notice

_TOTAL = re.compile(r"\s*(?:grand |sub)?(?:totals?|sum|summe|gesamt|totale):?\s*", re.IGNORECASE)


def _header_looks_like_data(layout: Layout, columns: list[Evidence]) -> bool:
    named = zip(layout.header, columns, strict=True)
    typed = [(name, column.kind) for name, column in named if name and not column.is_text]
    return bool(typed) and all(
        kinds.fit(pa.array([name]), kind)[0] is not kinds.TEXT for name, kind in typed
    )


def column_notices(layout: Layout, columns: list[Evidence]) -> list[dict[str, Any]]:
    notices = []

    def report(kind: str, applies: Callable[[Evidence], bool], **args: Any) -> None:
        named = zip(layout.names, columns, strict=True)
        if names := [name for name, column in named if applies(column)]:
            notices.append(columns_notice(kind, names, **args))

    def report_marker(marker: str) -> None:
        report("marker_is_missing", lambda c: marker in c.missing_markers(used), marker=marker)
        report(
            "marker_is_text",
            lambda c: c.is_text and marker in c.markers - c.missing_markers(used),
            marker=marker,
        )

    if _header_looks_like_data(layout, columns):
        notices.append(notice("header_looks_like_data"))
    used = markers_of_typed(columns)
    for marker in sorted(used):
        report_marker(marker)
    report("rounded", lambda c: c.kind is kinds.DECIMAL and Trait.ROUNDED in c.traits)
    report("converted_to_utc", lambda c: c.kind is kinds.ZONED and Trait.OFFSET in c.traits)
    if layout.separator == ";":
        report(
            "dot_is_decimal",
            lambda c: c.kind is kinds.DECIMAL and Trait.PLAIN_FRACTION not in c.traits,
        )
    return notices


def last_row_notices(last_block: list[Piece]) -> list[dict[str, Any]]:
    texts = (piece.array for piece in last_block if piece.kind is kinds.TEXT)
    labels = (cell for array in texts for cell in array[-1:].drop_null().to_pylist())
    return [notice("last_row_looks_like_total")] if _TOTAL.fullmatch(next(labels, "")) else []
