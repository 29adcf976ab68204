"""Decides how a value is shown: as a figure, a table or text."""

import itertools
import reprlib
import sys
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from matplotlib.artist import Artist
from matplotlib.colorbar import Colorbar
from matplotlib.container import Container
from matplotlib.figure import Figure
from seaborn.axisgrid import Grid, JointGrid

from assay_kernel import frames, tables
from assay_kernel.figures import Figures
from assay_kernel.keeper import Keeper
from assay_kernel.output import Bundle, Output

_TEXT_CHARACTERS = 20_000
_LONG_COLLECTION = 1000
_SEARCHED_ITEMS = 4
_BATCH_ROWS = 65_536

_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxset = _brief.maxdict = 100
_brief.maxstring = _brief.maxother = 200


def _is_instance(value: Any, module: str, name: str) -> bool:
    """isinstance, for a class whose module is not worth importing."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


def _items(value: Any) -> Any:
    if isinstance(value, np.ndarray | pd.Series):
        return np.asarray(value).flat if value.dtype == object else ()
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list | tuple) else ()


def _artist_in(value: Any, depth: int = 2) -> Any:
    """An artist from what a plotting call returned, such as the tuple from plt.hist."""
    if isinstance(value, Artist):
        return value
    if isinstance(value, Grid | JointGrid):
        return value.figure
    if isinstance(value, Colorbar):
        return value.ax
    if isinstance(value, Container):
        return next(iter(value.get_children()), None)
    if type(value).__module__.startswith(("sklearn.", "matplotlib.")):
        members = getattr(value, "__dict__", {})
        return members.get("figure_") or next(iter(members.get("wedges", ())), None)
    items = itertools.islice(_items(value), _SEARCHED_ITEMS if depth else 0)
    return next(filter(None, (_artist_in(item, depth - 1) for item in items)), None)


def _text(value: Any) -> str:
    if isinstance(value, np.generic) or _is_instance(value, "statsmodels.iolib.summary", "Summary"):
        text = str(value)
    elif type(value) in (list, tuple, set, dict) and len(value) > _LONG_COLLECTION:
        text = f"{_brief.repr(value)} ({len(value):,} items)"
    else:
        text = repr(value)
    if len(text) <= _TEXT_CHARACTERS:
        return text
    return f"{text[:_TEXT_CHARACTERS]}… ({len(text) - _TEXT_CHARACTERS:,} more characters)"


class Values:
    def __init__(self, output: Output, figures: Figures, keeper: Keeper) -> None:
        self._output = output
        self._figures = figures
        self._keeper = keeper

    def display(self, *values: Any) -> None:
        """Shows each value as a figure, a table or text."""
        for value in values:
            if _is_instance(value, "seaborn._core.plot", "Plot"):
                value = value.plot()._figure
            artist = _artist_in(value)
            figure = artist.get_figure(root=True) if artist is not None else None
            if isinstance(figure, Figure):
                self._figures.show(figure)
            else:
                self._output.display(self._bundle(value))

    def _bundle(self, value: Any) -> Bundle:
        if isinstance(value, pd.Series):
            value = value.to_frame("value" if value.name is None else value.name)
        if isinstance(value, pd.DataFrame):
            return tables.with_file(tables.frame_bundle(value), self._keeper.keep_frame(value))
        if isinstance(value, pa.Table | pa.RecordBatch):
            whole = pa.table(value)
            start = frames.to_frame(whole.slice(0, tables.MAX_ROWS))
            file = self._keeper.keep_arrow(whole.schema, whole.to_batches(_BATCH_ROWS))
            return tables.with_file(tables.frame_bundle(start, whole.num_rows), file)
        if _is_instance(value, "pandas.io.formats.style", "Styler"):
            file = self._keeper.keep_frame(tables.styled_frame(value))
            return tables.with_file(tables.styler_bundle(value), file)
        return Bundle({"text/plain": _text(value)}, {})
