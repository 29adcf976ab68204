import io
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlwt

HEADER = ["code", "units", "price", "paid", "day", "moment", "clock"]
ROWS = [
    ["007", 3, 1.234, True, date(2024, 3, 4), datetime(2024, 3, 4, 9, 30, 15), time(9, 30)],
    ["1-2", -4, 10.125, False, date(1999, 12, 31), datetime(2024, 3, 5), time(23, 59, 59)],
]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows=None, merges=(), hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in (sheets or {"Sheet": rows}).items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in cells:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.active = len(book.sheetnames) - 1
    return saved(book)


def xls(rows):
    formats = {date: "YYYY-MM-DD", datetime: "YYYY-MM-DD hh:mm:ss", time: "hh:mm:ss"}
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell == "#DIV/0!":
                sheet.row(y).set_cell_error(x, cell)
            else:
                sheet.write(y, x, cell, xlwt.easyxf(num_format_str=formats.get(type(cell), "")))
    return saved(book)


def ods_cell(cell):
    if cell == "#DIV/0!":
        typed = 'string" office:string-value="" calcext:value-type="error'
    elif isinstance(cell, bool):
        typed = f'boolean" office:boolean-value="{str(cell).lower()}'
    elif isinstance(cell, date):
        typed = f'date" office:date-value="{cell.isoformat()}'
    elif isinstance(cell, time):
        typed = f'time" office:time-value="{cell:PT%HH%MM%SS}'
    else:
        typed = "string" if isinstance(cell, str) else f'float" office:value="{cell}'
    return (
        f'<table:table-cell office:value-type="{typed}"><text:p>{cell}</text:p></table:table-cell>'
    )


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, manifest=""):
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, r))}</table:table-row>" for r in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def edited(book, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return zipped({name: archive.read(name).replace(old, new) for name in archive.namelist()})


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_every_type(read, write):
    outcome = read(write([HEADER, *ROWS]))
    assert outcome.table.to_pylist() == [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    assert (outcome.notices, outcome.last["format"]) == ({}, "workbook")
    assert outcome.types["units"] == "integer"


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_errors_are_missing_and_reported(read, write):
    outcome = read(write([["name", "ratio"], ["a", 0.5], ["b", "#DIV/0!"]]))
    assert outcome.values["ratio"] == [0.5, None]
    cell = "" if write is ods else "B3"
    assert outcome.notices == {"error_cells": {"count": 1, "cell": cell, "value": "#DIV/0!"}}


def test_formulas(read):
    book = xlsx([["a", "double"], [1, "=A2*2"], [2, "=A3*2"]])
    outcome = read(edited(book, b"A2*2</f><v />", b"A2*2</f><v>2</v>"))
    assert outcome.values["double"] == [2, None]
    assert outcome.notices == {"uncalculated_cells": {"count": 1, "cell": "B3"}}


def test_titles_and_totals_are_listed_by_row_number(read):
    data = [[None, "North\nEast", 3, 1.5], [None, "South", 4, 2.5], [None, "West", 5, 1.0]]
    rows = [[], [None, "Sales 2024"], [], [None, "region", "units", "price"], *data]
    outcome = read(xlsx([*rows, [None, "Total", 12, 5.0]], merges=["B2:D2"]))
    assert outcome.rows == [row[1:] for row in data]
    reasons = {s["reason"]: s["last"] for s in outcome.last["skipped"] if s["reason"] != "blank"}
    assert reasons["total"] == 8
    assert "title" in reasons


def test_merged_headings_and_labels(read):
    rows = [
        ["region", "Plan", None, "Actual", None],
        [None, "Q1", "Q2", "Q1", "Q2"],
        ["North", 40, 25, 38, 31],
        [None, None, 6, 7, 8],
    ]
    outcome = read(xlsx(rows, merges=["A1:A2", "B1:C1", "D1:E1", "A3:A4", "B3:B4"]))
    assert list(outcome.types) == ["region", "Plan Q1", "Plan Q2", "Actual Q1", "Actual Q2"]
    assert outcome.rows == [["North", 40, 25, 38, 31], ["North", None, 6, 7, 8]]
    assert "merged_cells_repeated" in outcome.notices


def test_a_merged_amount_in_text_is_not_repeated(read):
    rows = [["item", "day", "paid"], ["a", "05.03.2024", "100.50"], ["b"], ["c", "06.03.2024", "7"]]
    outcome = read(xlsx(rows, merges=["B2:B3", "C2:C3"]))
    assert outcome.values["paid"] == [100.5, None, 7]
    assert outcome.values["day"][:2] == [date(2024, 3, 5)] * 2


def test_an_amount_merged_across_columns_is_not_repeated(read):
    rows = [["item", "amount", None], ["a", 10, None], ["b", 20, None], ["c", 30], ["d", 40]]
    outcome = read(xlsx(rows, merges=["B1:C1", "B2:C2", "B3:C3"]))
    assert [sum(filter(None, row[1:])) for row in outcome.rows] == [10, 20, 30, 40]


def test_real_numbers_never_take_a_texts_decimal_comma(read):
    late = read(xlsx([["n", "kg"], *[[1, 1.234]] * 1100, [2, "1,5"]]))
    assert (late.values["kg"][0], "kept_as_text" in late.notices) == ("1.234", True)
    unrelated = read(xlsx([["refs", "amount"], ["1,2", 500], ["x", "1,250"], ["y", 700]]))
    assert unrelated.values["amount"] == [500, 1250, 700]


def test_values_that_calamine_blurs(read):
    rows = [
        ["id", "born", "took", "share"],
        [1, date(1850, 6, 1), timedelta(hours=30, seconds=1.5), 0.1 + 0.7],
        [777, date(1950, 6, 1), timedelta(minutes=5), 1e-20],
    ]
    outcome = read(edited(xlsx(rows), b"<v>777<", b"<v>9007199254740993<"))
    assert [str(row[0]) for row in outcome.rows] == ["1", "9007199254740993"]
    assert [row[1:] for row in outcome.rows] == [
        ["1850-06-01", "30:00:01.5", 0.1 + 0.7],
        ["1950-06-01", "00:05:00", 1e-20],
    ]


def test_numbers_stored_as_text(read):
    book = xlsx([["size", "n"], ["1.10", 1], ["2.5", 2]])
    assert read(book).notices["numbers_from_text"]["columns"] == ["size"]
    kept = read(book, **{"type.size": "text"})
    assert (kept.values["size"], kept.notices) == (["1.10", "2.5"], {})


def test_text_in_a_regional_style_leaves_real_numbers_alone(read):
    book = xlsx([["units", "price", "weight"], ["1.657", "12,5", 1.234], ["20", "1.000,25", 2.5]])
    rows = [[1657, 12.5, 1.234], [20, 1000.25, 2.5]]
    assert read(book).rows == read(book, decimal="comma").rows == rows


def test_a_title_page_is_passed_over(read):
    outcome = read(xlsx(Cover=[["Sales"], ["Exported", "today"]], Data=[["a", "b"], [1, 2]]))
    assert (outcome.rows, outcome.notices["part_chosen"]["columns"]) == ([[1, 2]], ["Cover"])


def test_the_first_visible_sheet_with_cells_is_read_unless_one_is_chosen(read):
    sheets = {"Old": [["z"], [0]], "Empty": [], "Sales": [["a"], [1]], "Q&A": [["b"], [2]]}
    book = xlsx(hidden=["Old"], **sheets)
    first = read(book)
    assert (first.values, first.last["used"]["sheet"]) == ({"a": [1]}, "Sales")
    assert first.notices["part_chosen"]["columns"] == ["Q&A", "Old"]
    assert first.last["parts"][:2] == [
        {"name": "Old", "hidden": True, "rows": 2},
        {"name": "Empty", "rows": 0},
    ]
    for choice in ("Q&A", "q&a", "4"):
        chosen = read(book, sheet=choice)
        assert (chosen.values, chosen.notices) == ({"b": [2]}, {})
    assert read.refusal(book, sheet="Empty")[0] == "empty_part"
    assert read.refusal(book, sheet="Nope")[1]["columns"] == list(sheets)
    assert read.refusal(book, separator="tab")[0] == "option_does_not_apply"


def test_text_and_web_pages_named_as_workbooks(read):
    assert read("a\tb\n1\t2\n", "export.xls").values == {"a": [1], "b": [2]}
    page = (
        "<html><style>td {}</style><table><tr><th>city<th>name<th>n"
        "<tr><td rowspan=2>Köln<td>A &amp; <b>B</b><td> 1 <tr><td>x<br>y<td>2</table>"
    )
    outcome = read(page.encode("cp1252"), "export.xls")
    assert outcome.rows == [["Köln", "A & B", 1], ["Köln", "x\ny", 2]]
    assert read.refusal(page, "page.html") == ("other_format", {"format": "HTML"})


def test_passwords(read):
    plain = xls([["a"], [1]])
    renamed = plain.replace(
        *(n.ljust(17, "\0").encode("utf-16-le") for n in ("Workbook", "EncryptedPackage"))
    )
    first_record = plain.index(b"\x09\x08\x10\x00") + 20
    locked = plain[:first_record] + b"\x2f\x00" + plain[first_record + 2 :]
    for book in (renamed, locked, ods([["a"]], "<manifest:encryption-data/>")):
        assert read.refusal(book)[0] == "password"


def test_a_far_cell_is_refused_before_it_takes_all_memory(read):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    assert read.refusal(saved(book))[0] == "sheet_too_large"
    overstated = edited(xlsx([["a"], [1]]), b'ref="A1:A2"', b'ref="A1:XFD1048576"')
    assert read(overstated).values == {"a": [1]}


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_cut_off_workbook_is_refused(read, write):
    book = write([HEADER, *ROWS])
    assert read.refusal(book[: len(book) // 2])[0] == "damaged"


def test_an_empty_workbook(read):
    assert read.refusal(xlsx([]))[0] == "empty"
