"""A chart's numbers as plain text, for Claude and the command line."""

import itertools
import json
import statistics
from collections.abc import Iterator

from assay_charts import periods
from assay_charts.spec import TIMES, Json

_MAX_CHARACTERS = 6000
_LISTED_POINTS = 50
_NOTES = {
    "missing": "Rows left out because {column!r} is missing: {count:,}.",
    "not_finite": "Rows left out because {column!r} is not finite: {count:,}.",
    "other": "{shown} of the {total:,} values of {column!r} are shown; (other) holds the rest.",
    "thinned_line": "Thinned to {shown:,} of {total:,} points, keeping peaks and troughs.",
    "thinned_scatter": "Thinned to {shown:,} of {total:,} points: a sample and the outlying ones.",
    "outliers": "{shown:,} of {total:,} outliers are drawn, including the most extreme.",
    "estimated": "Medians and quartiles are estimates.",
    "partial_period": "The data covers only part of the first or last period.",
}


def _number(value: float | None) -> str:
    if value is None:
        return ""
    # Twelve digits hide the noise of parallel sums, which would make a replay differ.
    return str(int(value)) if value == int(value) and abs(value) < 1e16 else f"{value:.12g}"


def _name(entry: Json) -> str:
    """Quoted where the text could pass for a part of the table."""
    if "role" in entry:
        return f"({entry['role']})"
    text: str = entry["label"]
    plain = text.isprintable() and "|" not in text and not text.startswith(("(", '"'))
    return text if plain else json.dumps(text, ensure_ascii=False)


def _x(chart: Json, value: float) -> str:
    axis = chart["x"]
    if axis["type"] in TIMES:
        return periods.label(round(value * 1000), axis.get("period"), axis["type"])
    return _number(value)


def _measure(chart: Json) -> str:
    values = ", ".join(chart["columns"]["y"])
    if chart["agg"] == "none" or chart["kind"] == "histogram":
        return values
    return f"{chart['agg']} of {values or 'rows'}"


def _heading(chart: Json) -> str:
    columns = chart["columns"]
    text = f"{chart['kind'].capitalize()} chart"
    if "title" in chart:
        text += f" {chart['title']!r}"
    text += f": {_measure(chart)}"
    if columns["x"] is not None:
        text += f" by {columns['x']}"
    if period := chart["x"].get("period"):
        text += f" per {period}"
    if columns["group"] is not None:
        text += f", grouped by {columns['group']}"
    return f"{text} ({chart['rows']:,} rows)"


def _series_names(chart: Json) -> list[str]:
    if chart["columns"]["group"] is None and len(chart["series"]) == 1:
        return ["count" if chart["kind"] == "histogram" else _measure(chart)]
    return [_name(series) for series in chart["series"]]


def _box_rows(chart: Json) -> Iterator[list[str]]:
    yield ["box", "count", "low whisker", "q1", "median", "q3", "high whisker", "outliers"]
    for place, category in enumerate(chart["categories"]):
        for series in chart["series"]:
            if box := series["boxes"][place]:
                name = " / ".join(filter(None, (_name(category), _name(series))))
                yield [name, *map(_number, (box["count"], *box["five"], box["outlier_count"]))]


def _place_rows(chart: Json) -> Iterator[list[str]]:
    if "edges" in chart:
        yield ["from", "to", *_series_names(chart)]
        places = [list(map(_number, pair)) for pair in itertools.pairwise(chart["edges"])]
    else:
        yield [chart["columns"]["x"], *_series_names(chart)]
        places = [[_name(category)] for category in chart["categories"]]
    for index, place in enumerate(places):
        yield [*place, *(_number(series["y"][index]) for series in chart["series"])]


def _line_rows(chart: Json) -> Iterator[list[str]]:
    yield [chart["columns"]["x"], *_series_names(chart)]
    lines = [dict(zip(series["x"], series["y"], strict=True)) for series in chart["series"]]
    for x in sorted(set().union(*lines)):
        yield [_x(chart, x), *(_number(line.get(x)) for line in lines)]


def _point_rows(chart: Json) -> Iterator[list[str]]:
    yield ["series", chart["columns"]["x"], _measure(chart)]
    for name, series in zip(_series_names(chart), chart["series"], strict=True):
        for x, y in zip(series["x"], series["y"], strict=True):
            yield [name, _x(chart, x), _number(y)]


def _correlation(series: Json) -> str:
    try:
        return f"{statistics.correlation(series['x'], series['y']):.4f}"
    except (statistics.StatisticsError, OverflowError):
        return ""


def _outline_rows(chart: Json) -> Iterator[list[str]]:
    """Only figures that thinning leaves as they are in the full data."""
    thinned = any(note["kind"].startswith("thinned") for note in chart["notes"])
    named = list(zip(_series_names(chart), chart["series"], strict=True))
    if thinned and chart["kind"] == "scatter" and len(named) > 1:
        merged = {axis: [value for _, one in named for value in one[axis]] for axis in "xy"}
        named = [("all", merged)]
    correlated = chart["kind"] == "scatter" and not thinned
    yield ["series", "x from", "x to", "lowest y", "highest y", *["correlation"] * correlated]
    for name, series in named:
        if xs := series["x"]:
            ranges = [_x(chart, min(xs)), _x(chart, max(xs))]
            ranges += [_number(min(series["y"])), _number(max(series["y"]))]
            yield [name, *ranges, *([_correlation(series)] if correlated else [])]


def _table(rows: Iterator[list[str]]) -> str:
    return "\n".join(" | ".join(row) for row in rows)


def _numbers(chart: Json) -> str:
    if chart["kind"] == "box":
        return _table(_box_rows(chart))
    if "x" not in chart["series"][0]:
        return _table(_place_rows(chart))
    if chart["kind"] == "line" and all(len(set(s["x"])) == len(s["x"]) for s in chart["series"]):
        table = _table(_line_rows(chart))
        if len(table) <= _MAX_CHARACTERS:
            return table
    if sum(len(series["x"]) for series in chart["series"]) <= _LISTED_POINTS:
        return _table(_point_rows(chart))
    return _table(_outline_rows(chart))


def summary(chart: Json) -> str:
    lines = [_heading(chart)]
    lines += [_NOTES[note["kind"]].format(**note["args"]) for note in chart["notes"]]
    numbers = _numbers(chart) if chart["series"] else "There is nothing to draw."
    if len(numbers) > _MAX_CHARACTERS:
        kept = numbers[:_MAX_CHARACTERS].rpartition("\n")[0]
        left_out = numbers.count("\n") - kept.count("\n")
        numbers = f"{kept}\n… {left_out:,} more lines"
    return "\n".join([*lines, numbers])
