"""A notebook shows values and figures itself. A script prints values, and saves figures."""

import itertools
import sys
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
import pyarrow as pa
from matplotlib.artist import Artist

from assay_charts.spec import Json
from assay_charts.summary import summary
from assay_standalone import drawing

_numbers = itertools.count(1)


def _in_notebook() -> bool:
    return "ipykernel" in sys.modules


def _save(figure: Any) -> None:
    path = f"{Path(sys.argv[0]).stem}-figure-{next(_numbers)}.png"
    figure.savefig(path)
    plt.close(figure)
    print(f"[{path}]")


def _save_figures(*_args: Any, **_kwargs: Any) -> None:
    for number in plt.get_fignums():
        _save(plt.figure(number))


def prepare() -> None:
    # The default would round 1234567.89 to 1.234568e+06.
    pd.options.display.float_format = "{:.15g}".format
    if _in_notebook():
        # Loading the notebook's back end resets the style, so that has to come first.
        plt.close(plt.figure())
    else:
        plt.switch_backend("agg")
        plt.show = _save_figures


def display(*values: Any) -> None:
    """Shows each value as a figure, a table or text."""
    for value in values:
        if _in_notebook():
            sys.modules["IPython.display"].display(value)
        elif type(value).__name__ == "Styler":
            print(value.to_string())
        elif isinstance(value, pa.Table | pa.RecordBatch):
            print(value.to_pandas())
        elif not isinstance(value, Artist):
            print(value)


def end_step(value: Any = None) -> None:
    """In a script: saves the step's figures, and shows its last expression."""
    _save_figures()
    if value is not None:
        display(value)


def show_chart(description: Json) -> None:
    print(summary(description))
    figure = drawing.draw(description)
    if _in_notebook():
        display(figure)
        plt.close(figure)
    else:
        _save(figure)
