"""Draws a Matplotlib figure as a bundle: a PNG at twice its size, an SVG and a description."""

import base64
import contextlib
import io
import math
import struct
import warnings
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.collections import Collection, QuadMesh
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.layout_engine import ConstrainedLayoutEngine, TightLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox

from assay_kernel.output import Bundle
from assay_kernel.text import shorten

_DPI = 200
_MAX_SIDE = 4000
_MAX_PIXELS = 5_000_000
_MAX_PNG_BYTES = 3_000_000
_MAX_SVG_BYTES = 1_000_000
_MAX_SVG_MARKS = 5000
_PADDING_INCHES = 0.1
_MARGINS = ("left", "right", "top", "bottom", "wspace", "hspace")

# Taken before the kernel hooks it.
_savefig = Figure.savefig


def lay_out(figure: Figure) -> None:
    """Fits the labels in, unless the code arranged the figure itself.

    A layout engine set from the start would fight seaborn's grids and `subplots_adjust`.
    """
    margins = figure.subplotpars
    if figure.get_layout_engine() is not None or any(
        getattr(margins, name) != mpl.rcParams[f"figure.subplot.{name}"]  # type: ignore[index]
        for name in _MARGINS
    ):
        return
    if any(axes.get_subplotspec() is None for axes in figure.axes):
        return
    # Constrained layout cannot move a colour bar that was made without it.
    has_colorbar = any(hasattr(axes, "_colorbar") for axes in figure.axes)
    pad = _PADDING_INCHES
    engine = TightLayoutEngine() if has_colorbar else ConstrainedLayoutEngine(h_pad=pad, w_pad=pad)
    with warnings.catch_warnings(), contextlib.suppress(ArithmeticError, ValueError):
        warnings.simplefilter("ignore")
        engine.execute(figure)


def _extent(figure: Figure) -> Bbox:
    """The figure in inches, widened to any legend or title placed outside it."""
    whole = figure.bbox_inches.frozen()
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    content = figure.get_tightbbox().padded(_PADDING_INCHES / 2)
    # A label at a stray coordinate must not shrink the chart to a dot.
    return Bbox.intersection(Bbox.union([whole, content]), whole.expanded(3, 3)) or whole


def _marks(artist: Any) -> int:
    """Roughly how many elements the artist adds to an SVG."""
    if isinstance(artist, QuadMesh):
        return np.size(artist.get_coordinates()) // 2
    if isinstance(artist, Collection):
        return max(len(artist.get_paths()), len(artist.get_offsets()))  # type: ignore[arg-type]
    if isinstance(artist, Line2D):
        points = len(artist.get_xydata())  # type: ignore[arg-type]
        return points // 20 if artist.get_marker() in ("None", "none", "") else points
    return _MAX_SVG_MARKS // 10 if isinstance(artist, AxesImage) else 1


def _save(figure: Figure, kind: str, dpi: float, extent: Bbox, **options: Any) -> bytes:
    buffer = io.BytesIO()
    _savefig(figure, buffer, format=kind, dpi=dpi, bbox_inches=extent, **options)
    return buffer.getvalue()


def _description(figure: Figure) -> str:
    panels = []
    for axes in figure.axes:
        if not axes.get_visible() or hasattr(axes, "_colorbar"):
            continue
        title = axes.get_title() or axes.get_title("left") or axes.get_title("right")
        labels = {"x": axes.get_xlabel(), "y": axes.get_ylabel()}
        named = ", ".join(f"{axis}: {label}" for axis, label in labels.items() if label)
        panels.append(" ".join(filter(None, (title, named and f"({named})"))))
    parts = "; ".join(filter(None, (figure.get_suptitle(), *panels)))
    return shorten(f"Figure: {parts}" if parts else "Figure", 1000)


def figure_bundle(figure: Figure) -> Bundle:
    # Measuring allocates a canvas at the figure's own resolution, which may be huge.
    own_dpi = figure.dpi
    figure.set_dpi(min(own_dpi, _fitting_dpi(figure.bbox_inches) / 2))
    try:
        lay_out(figure)
        extent = _extent(figure)
    finally:
        figure.set_dpi(own_dpi)

    dpi = _fitting_dpi(extent)
    while len(png := _save(figure, "png", dpi, extent)) > _MAX_PNG_BYTES:
        dpi *= 0.7
    width, height = struct.unpack(">II", png[16:24])
    data = {"text/plain": _description(figure), "image/png": base64.b64encode(png).decode()}

    marks = sum(_marks(artist) for axes in figure.axes for artist in axes.get_children())
    if marks <= _MAX_SVG_MARKS:
        svg = _save(figure, "svg", dpi, extent, metadata={"Date": None, "Creator": None})
        if len(svg) <= _MAX_SVG_BYTES:
            data["image/svg+xml"] = svg.decode()
    return Bundle(data, {"image/png": {"width": width // 2, "height": height // 2}})


def _fitting_dpi(extent: Bbox) -> float:
    by_area = math.sqrt(_MAX_PIXELS / (extent.width * extent.height))
    return float(min(_DPI, _MAX_SIDE / max(extent.width, extent.height), by_area))
