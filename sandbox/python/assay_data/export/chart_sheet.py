"""An Excel chart beside the numbers that it draws.

Every title and name is a reference to a cell, because XlsxWriter reads one given as text as a
formula if it looks like one.
"""

from typing import Any

from assay_data.export.book import Book, description
from assay_data.export.table_sheet import EPOCH
from assay_wire import Message

_COLORS = ("#0b7268", "#e69f00", "#56b4e9", "#b8430f", "#332288", "#cc79a7", "#a6a6a0", "#e3d43c")
_TYPES = {
    "bar": {"type": "column"},
    "histogram": {"type": "column", "subtype": "stacked"},
    "pie": {"type": "pie"},
    "line": {"type": "line"},
    "box": {"type": "line"},
}
_MOMENT_FORMATS = {"date": "yyyy-mm-dd", "datetime": "yyyy-mm-dd hh:mm", "time": "hh:mm:ss"}
_GRID = {"visible": True, "line": {"color": "#e3e3df"}}
_TITLE, _X_TITLE, _Y_TITLE, _HEADER = (0, 0), (3, 0), (1, 0), 3


def _x_value(plot: Message, x: str | float) -> str | float:
    if isinstance(x, str) or plot["axis"] not in _MOMENT_FORMATS:
        return x
    return x / 86_400_000 + (0 if plot["axis"] == "time" else EPOCH)


def _write_numbers(book: Book, sheet: Any, plot: Message, places: list[Any]) -> None:
    book.text(sheet, *_TITLE, plot["title"], book.style(bold=True, font_size=13))
    book.text(sheet, *_Y_TITLE, plot["y_title"])
    book.text(sheet, 2, 0, " ".join(plot["notes"]), book.style(font_color="#656b73"))
    for column, name in enumerate([plot["x_title"], *plot["names"]]):
        book.text(sheet, _HEADER, column, name, book.header_style("right" if column else "left"))
    x_style = book.style(num_format=_MOMENT_FORMATS.get(plot["axis"], "General"), align="left")
    for row, (x, values) in enumerate(zip(places, plot["values"], strict=True), _HEADER + 1):
        if isinstance(x, str):
            book.text(sheet, row, 0, x)
        else:
            sheet.write_number(row, 0, x, x_style)
        for column, value in enumerate(values, 1):
            if value is not None:
                sheet.write_number(row, column, value)


def _look(kind: str, color: str) -> Message:
    marker = {"type": "circle", "size": 5, "fill": {"color": color}, "border": {"color": color}}
    if kind == "pie":
        slices = [{"fill": {"color": each}} for each in _COLORS]
        return {"points": slices, "data_labels": {"percentage": True, "position": "outside_end"}}
    if kind == "line":
        return {"line": {"color": color, "width": 1.75}}
    if kind in ("scatter", "box"):
        return {"line": {"none": True}, "marker": marker}
    return {"fill": {"color": color}, "gap": 5 if kind == "histogram" else 60}


def _name(sheet: Any, cell: tuple[int, int], text: str, size: int) -> Message:
    font = {"size": size, "bold": cell == _TITLE}
    return {"name": [sheet.name, *cell], "data": [text], "name_font": font} if text else {}


def add_chart(book: Book, name: str, plot: Message) -> str:
    """`plot` has `places`, and for each a row of `values`: one for each of `names`, or null."""
    sheet = book.add_sheet(book.claim_name(name))
    kind, width = plot["kind"], len(plot["names"])
    places = [_x_value(plot, x) for x in plot["places"]]
    sheet.set_column(0, 0, 22)
    sheet.set_column(1, max(1, width), 15)
    sheet.set_landscape()
    _write_numbers(book, sheet, plot, places)
    if not places:
        return str(sheet.name)

    by_value = not isinstance(places[0], str)
    scatter = {"type": "scatter"} | ({"subtype": "straight"} if kind == "line" else {})
    chart = book.workbook.add_chart(scatter if by_value else _TYPES[kind])
    first, last = _HEADER + 1, _HEADER + len(places)
    for index, series in enumerate(plot["names"]):
        column = index + 1
        chart.add_series(
            {
                "name": [sheet.name, _HEADER, column],
                "categories": [sheet.name, first, 0, last, 0],
                "values": [sheet.name, first, column, last, column],
                # For viewers that show what is cached.
                "name_data": [series],
                "categories_data": places,
                "values_data": ["" if row[index] is None else row[index] for row in plot["values"]],
                **_look(kind, _COLORS[index % len(_COLORS)]),
            }
        )
    chart.set_title(_name(sheet, _TITLE, plot["title"], 12) or {"none": True})
    if kind != "pie":
        x_axis = _name(sheet, _X_TITLE, plot["x_title"], 10) | {"label_position": "low"}
        if by_value and plot["axis"] in _MOMENT_FORMATS:
            x_axis |= {"num_format": _MOMENT_FORMATS[plot["axis"]]}
            x_axis |= {"min": min(places), "max": max(places)} if len(set(places)) > 1 else {}
        chart.set_x_axis(x_axis)
        chart.set_y_axis(_name(sheet, _Y_TITLE, plot["y_title"], 10) | {"major_gridlines": _GRID})
    if kind == "box":
        chart.set_high_low_lines()
    if by_value:
        chart.show_blanks_as("span")
    chart.set_legend({"position": "bottom"} if width > 1 or kind == "pie" else {"none": True})
    chart.set_size({"width": 720, "height": 420})
    sheet.insert_chart(_HEADER, width + 2, chart, description(plot["title"]))
    return str(sheet.name)
