"""Turns a table and a choice of columns into a chart description (docs/charts.md)."""

from assay_charts.engine import compute
from assay_charts.spec import ChartError, Spec

__all__ = ["ChartError", "Spec", "compute"]
