"""The count, sum and mean of a selection of any size."""

import decimal
import math
from decimal import Decimal
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from assay_data.explore.views import View
from assay_data.jobs import Job
from assay_data.page_job import requested_rows
from assay_data.values import json_number
from assay_wire import Message

# Room for the sum of any decimals that Arrow can hold.
_EXACT = decimal.Context(prec=100)
_FLOAT_DIGITS = 15


class Sum:
    """Integers and exact decimals add up without rounding or overflow."""

    def __init__(self) -> None:
        self.count = 0
        self._exact = Decimal(0)
        self._floats: list[float] = []

    def add(self, array: Any) -> None:
        """Ignores what is not a number."""
        kind = array.type
        if pa.types.is_floating(kind):
            self._floats.append(pc.sum(array, min_count=0).as_py())
        elif pa.types.is_integer(kind) or pa.types.is_decimal(kind):
            wide = pa.decimal256(76, kind.scale) if pa.types.is_decimal(kind) else pa.decimal128(38)
            self._exact = _EXACT.add(self._exact, pc.sum(array.cast(wide), min_count=0).as_py())
        else:
            return
        self.count += len(array) - array.null_count

    def total(self) -> float | Decimal:
        if not self._floats:
            return self._exact
        parts = [*self._floats, float(self._exact)]
        # Digits beyond these are the noise of binary fractions, as in 0.1 + 0.2.
        total = math.fsum(parts) if math.isfinite(sum(parts)) else sum(parts)
        return float(f"{total:.{_FLOAT_DIGITS}g}")

    def mean(self) -> float:
        return float(self.total()) / self.count


def totals(job: Job) -> Message:
    request = job.request
    if request.get("every_row"):
        # Order changes no total, and reading in the table's own order is far faster.
        view = View(job, {key: value for key, value in request["view"].items() if key != "sort"})
        rows = range(view.count())
    else:
        view = View(job)
        rows = requested_rows(request, view.table.row_count)
    filled, numbers = 0, Sum()
    for batch in view.batches(rows, request["columns"]):
        job.stop_if_cancelled()
        for column in batch.columns:
            filled += len(column) - column.null_count
            numbers.add(column)
    answer: Message = {"type": "totalled", "count": filled}
    if numbers.count:
        answer |= {"sum": json_number(numbers.total()), "mean": json_number(numbers.mean())}
    return answer
