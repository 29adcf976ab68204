"""The data service's side of the Chart tab."""

import duckdb

from assay_charts.engine import compute
from assay_charts.source import Rows
from assay_charts.spec import ChartError, Spec
from assay_data.explore import engine
from assay_data.explore.clauses import Clauses
from assay_data.jobs import Job, Routes
from assay_data.pages import StoredTable, open_table
from assay_wire import Message
from assay_wire.column_types import column_type

_FIELDS = ("x", "y", "group")


def _names(table: StoredTable, asked: Message) -> dict[int, str]:
    """For each column that is asked for by its index. A step's table may use a name twice."""
    names: dict[int, str] = {}
    for index in dict.fromkeys(asked[field] for field in _FIELDS if field in asked):
        name = table.schema.field(index).name
        names[index] = f"{name} ({index + 1})" if name in names.values() else name
    return names


def _describe(job: Job) -> Message:
    table = open_table(job.descriptors[0])
    asked = job.request["spec"]
    names = _names(table, asked)
    x, y, group = (names[asked[field]] if field in asked else None for field in _FIELDS)
    spec = Spec(
        kind=asked["kind"],
        x=x,
        y=() if y is None else (y,),
        group=group,
        agg=asked.get("agg"),
        period=asked.get("period"),
        bins=asked.get("bins"),
        window=tuple(asked["window"]) if "window" in asked else None,
    )
    view = Clauses(job.request.get("view", {}), table.schema, [f"c{i}" for i in range(table.width)])
    with engine.cursor(job, table, sorted({*names, *view.columns})) as connection:
        rows = Rows(
            connection,
            f"(FROM t {' '.join(view.conditions())})",
            {name: f"c{index}" for index, name in names.items()},
            {name: column_type(table.schema.field(index).type) for index, name in names.items()},
        )
        return compute(rows, spec)


def _compute(job: Job) -> Message:
    """Columns that make no chart are an answer, and not a failure to read the table."""
    try:
        return {"type": "charted", "chart": _describe(job)}
    except ChartError as error:
        return {"type": "charted", "refusal": {"code": error.code, "args": error.details}}
    except duckdb.OutOfMemoryException:
        return {"type": "charted", "refusal": {"code": "chart_memory", "args": {}}}


ROUTES: Routes = {"chart.compute": ("chart", _compute)}
