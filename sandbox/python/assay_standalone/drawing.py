"""Draws the description of an interactive chart with Matplotlib."""

from collections.abc import Callable
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.dates import DateFormatter

from assay_charts.spec import TIMES, Json

_GROUP_WIDTH = 0.8
_MOST_TICKS = 25


def _label(entry: Json) -> str:
    return f"({entry['role']})" if "role" in entry else str(entry["label"])


def _values(series: Json) -> Any:
    return np.array(series["y"], dtype=float)


def _side_by_side(chart: Json) -> tuple[float, list[Any]]:
    """The width of a mark, and each series' places."""
    width = _GROUP_WIDTH / len(chart["series"])
    first = np.arange(len(chart["categories"])) - (_GROUP_WIDTH - width) / 2
    return width, [first + index * width for index in range(len(chart["series"]))]


def _bars(axes: Any, chart: Json) -> list[Any]:
    width, places = _side_by_side(chart)
    pairs = zip(places, chart["series"], strict=True)
    return [axes.bar(place, _values(series), width) for place, series in pairs]


def _boxes(axes: Any, chart: Json) -> list[Any]:
    width, places = _side_by_side(chart)
    marks = []
    for index, series in enumerate(chart["series"]):
        drawn = {at: box for at, box in zip(places[index], series["boxes"], strict=True) if box}
        statistics = [
            dict(zip(("whislo", "q1", "med", "q3", "whishi"), box["five"], strict=True))
            | {"fliers": box["outliers"]}
            for box in drawn.values()
        ]
        color = f"C{index}"
        if drawn:
            look = {"patch_artist": True, "boxprops": {"facecolor": color}}
            axes.bxp(statistics, list(drawn), width * 0.8, manage_ticks=False, **look)
        marks.append(mpl.patches.Patch(color=color))
    return marks


def _histogram(axes: Any, chart: Json) -> list[Any]:
    edges, below, marks = np.array(chart["edges"]), 0, []
    for series in chart["series"]:
        counts = np.nan_to_num(_values(series))
        marks.append(axes.bar(edges[:-1], counts, np.diff(edges), below, align="edge"))
        below = below + counts
    return marks


def _points(axes: Any, chart: Json) -> list[Any]:
    marks = []
    for series in chart["series"]:
        x = np.array(series.get("x", range(len(series["y"]))))
        if "x" in series and chart["x"]["type"] in TIMES:
            x = x.astype("int64").astype("datetime64[ms]")
        marks += axes.plot(x, _values(series), "-" if chart["kind"] == "line" else ".")
    if chart["x"]["type"] == "time":
        axes.xaxis.set_major_formatter(DateFormatter("%H:%M"))  # type: ignore[no-untyped-call]
    return marks


def _pie(axes: Any, chart: Json) -> list[Any]:
    shares = np.nan_to_num(_values(chart["series"][0]))
    if shares.any():
        axes.pie(shares, labels=[_label(each) for each in chart["categories"]], autopct="%.1f%%")
    return []


_KINDS: dict[str, Callable[[Any, Json], list[Any]]] = {
    "bar": _bars,
    "box": _boxes,
    "histogram": _histogram,
    "line": _points,
    "scatter": _points,
    "pie": _pie,
}


def _name_axes(axes: Any, chart: Json) -> None:
    x, y = chart["columns"]["x"], ", ".join(chart["columns"]["y"])
    if chart["kind"] == "histogram":
        x, y = y, "rows"
    elif chart["agg"] != "none" and chart["kind"] != "box":
        y = f"{chart['agg']} of {y or 'rows'}"
    axes.set(xlabel=chart.get("x_title", x or ""), ylabel=chart.get("y_title", y))
    if labels := [_label(each) for each in chart.get("categories", ())]:
        step = -(-len(labels) // _MOST_TICKS)
        slant = {"rotation": 40, "ha": "right"} if sum(map(len, labels[::step])) > 70 else {}
        axes.set_xticks(range(0, len(labels), step), labels[::step], **slant)


def draw(chart: Json) -> Any:
    # Labels are data, in which $ starts no formula.
    with mpl.rc_context({"text.parse_math": False}):
        figure, axes = plt.subplots(layout="constrained")
        axes.set_title(chart.get("title", ""))
        marks = _KINDS[chart["kind"]](axes, chart) if chart["series"] else []
        if chart["kind"] != "pie":
            _name_axes(axes, chart)
        if len(marks) > 1:
            axes.legend(marks, [_label(series) for series in chart["series"]])
    return figure
