"""Picks the computation for a kind of chart, and completes its description."""

from collections.abc import Callable

from assay_charts import categorical, distributions, points
from assay_charts.slots import label
from assay_charts.source import Rows, Source
from assay_charts.spec import Json, Spec, resolve

VERSION = 1


def _computation(source: Source) -> Callable[[Source], Json]:
    if source.spec.kind == "line" and source.continuous:
        return points.line
    special = {
        "scatter": points.scatter,
        "histogram": distributions.histogram,
        "box": distributions.boxes,
    }
    return special.get(str(source.spec.kind), categorical.describe)


def compute(rows: Rows, spec: Spec) -> Json:
    """The description, without series if no row can be drawn. Raises ChartError."""
    spec = resolve(spec, rows.types)
    source = Source(rows, spec)
    if source.drawn:
        body = _computation(source)(source)
    else:
        body = {"x": {"type": "category"}, "agg": source.agg, "series": []}
    for note in source.notes:
        if "column" in note["args"]:
            note["args"]["column"] = label(note["args"]["column"])
    columns = {
        "x": None if spec.x is None else label(spec.x),
        "y": [label(name) for name in spec.y],
        "group": None if spec.group is None else label(spec.group),
    }
    head = {"version": VERSION, "kind": spec.kind, "columns": columns, "rows": source.total}
    return {**head, **body, "notes": source.notes}
