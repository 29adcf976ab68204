"""What a column's cells are read as."""

import csv
import io
from decimal import Decimal

import pytest


def table_of(cells, name="value", separator="\t"):
    out = io.StringIO()
    rows = [["key", name], *([f"row {number}", cell] for number, cell in enumerate(cells))]
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


@pytest.fixture
def column(read):
    def read_column(cells, name="value", separator="\t", **options):
        found = read(table_of(cells, name, separator), {"header": "1", **options})
        return found.types[1], found.columns[1], set(found.notices)

    return read_column


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["0", "-12", "+3", " 7 "], [0, -12, 3, 7]),
        (["1,234,567", "12"], [1234567, 12]),
        (["1.234.567", "1.200"], [1234567, 1200]),
        (["12,34,567", "1,00,000"], [1234567, 100000]),
        (["12 400", "1\u00a0300", "2\u202f000", "5'000", "6’000"], [12400, 1300, 2000, 5000, 6000]),
        (["(45)", "45-", "−45", "–45", "<45>"], [-45] * 5),
        (["5", "123456789012345678"], [5, 123456789012345678]),
        (["１４８５．８２", "－３", "١٢٫٥"], [1485.82, -3.0, 12.5]),
        (["1.5", ".25", "-.5", "2", "3."], [1.5, 0.25, -0.5, 2.0, 3.0]),
        (["1,5", "-0,25", "1.234,50", "12,-"], [1.5, -0.25, 1234.5, 12.0]),
        (["1.5e-05", "2.75E+03", "1E5"], [1.5e-05, 2750.0, 1e5]),
        (["1,5E-03", "2"], [0.0015, 2.0]),
        (
            ["0.30000000000000004", "-1234.5678901234567"],
            [0.30000000000000004, -1234.5678901234567],
        ),
        (["0.125", "1.250", "2.375"], [0.125, 1.25, 2.375]),
    ],
)
def test_numbers_need_no_notice(column, cells, values):
    assert column(cells) == ({int: "integer", float: "decimal"}[type(values[0])], values, set())


@pytest.mark.parametrize(
    ("cells", "values", "notice"),
    [
        (
            ["$1,200.50", "-$3.00", "$(4.25)", "($5.00)", "$ -", "6"],
            [1200.5, -3, -4.25, -5, 0, 6],
            "currency_removed",
        ),
        (
            ["1.450,00 €", "-89,90 €", "5,00- €", "€ 2,50"],
            [1450, -89.9, -5, 2.5],
            "currency_removed",
        ),
        (["CHF 1'200.50", "3.00 CHF"], [1200.5, 3], "currency_removed"),
        (["R$ 1.200,50", "R$ -3,00"], [1200.5, -3], "currency_removed"),
        (["12 kr.", "7,50 kr."], [12, 7.5], "currency_removed"),
        (["1,200円", "980円"], [1200, 980], "currency_removed"),
        (["12.5%", "-3 %", "(2%)"], [12.5, -3, -2], "percent_removed"),
        (["10.00 CR", "4.50 DR"], [10, -4.5], "debit_and_credit"),
        (["10.00CR", "4.50"], [-10, 4.5], "debit_and_credit"),
        (["▲1.5", "4.50"], [-1.5, 4.5], "debit_and_credit"),
        (["1.234567890123456789e+00", "2.5e+00"], [1.2345678901234568, 2.5], "rounded"),
        (
            ["1.5", "NA", "#DIV/0!", "n/a", "..."],
            [1.5, None, None, None, None],
            "marker_is_missing",
        ),
        (["1.5", "-"], [1.5, None], "dash_is_missing"),
    ],
)
def test_numbers_that_lose_something_say_so(column, cells, values, notice):
    assert column(cells)[1:] == (values, {notice})


@pytest.mark.parametrize(
    ("separator", "cells", "values", "is_told"),
    [
        (",", ["1.200", "3.450"], [1.2, 3.45], False),
        (",", ["12,400", "980"], [12400, 980], True),
        (";", ["12,400", "0"], [12.4, 0], True),
        (";", ["1.200", "850"], [1200, 850], True),
        (";", ["1.200", "3.450"], [1200, 3450], True),
        ("\t", ["1.200", "850"], [1.2, 850], True),
        (";", ["1.200", "8500"], [1.2, 8500], False),
    ],
)
def test_a_doubtful_mark_follows_the_separator(column, separator, cells, values, is_told):
    assert column(cells, separator=separator)[1:] == (
        values,
        {"decimal_mark_guessed"} if is_told else set(),
    )


def test_other_columns_settle_a_doubtful_mark_or_order(read):
    found = read("a\tb\tc\td\n1.200\t0,5\t03/04/2024\t25/04/2024\n")
    assert (found.rows, found.notices) == ([[1200, 0.5, "2024-04-03", "2024-04-25"]], {})


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("value", ["90210", "01234"]),
        ("value", ["1.5", "01.5"]),
        ("value", ["4111111111111111", "5500005555555559"]),
        ("value", ["1", "9400100000000000000011"]),
        ("value", ["+12025550101", "+44 207 946 000"]),
        ("value", ["1E5", "2E3", "12"]),
        ("value", ["1.2.10", "2.10.11"]),
        ("value", ["4711-10-01", "3310-02-11"]),
        ("value", ["2024-03", "2024-04"]),
        ("value", ["SEPT2", "MARCH1"]),
        ("value", ["1-2", "3/4"]),
        ("value", ["CAD100", "CAD200"]),
        ("value", ["1,23,4", "12,3456,7"]),
        ("value", ["1e999", "2e999"]),
        ("value", ["25:00", "61:30"]),
        ("value", ["9:00-11:00", "10:00-12:00"]),
        ("value", ["NO", "NO"]),
        ("value", ["yes", "no", "maybe"]),
        ("value", ["None", "mild", "Null", "-"]),
        ("value", ["DE", "NA", "FR"]),
        ("Phone number", ["2095257564", "2095257565"]),
        ("zipCode", ["90210", "10001"]),
        ("version", ["1.1", "1.10"]),
        ("ip", ["192.168.100.200", "172.217.160.110"]),
    ],
)
def test_identifiers_and_words_stay_as_they_are(column, name, cells):
    assert column(cells, name) == ("text", cells, set())


@pytest.mark.parametrize(
    ("cells", "notice"),
    [
        (["$5.00", "€4.00"], "mixed_units"),
        (["5%", "0.05"], "mixed_units"),
        (["2024-03-01T09:00Z", "2024-03-01T09:00"], "mixed_zones"),
        (["1", "2", "3", "about 4"], "kept_as_text"),
        (["1.5", "2.5", "3.5", "4,5"], "kept_as_text"),
        (["2023-02-27", "2023-02-28", "2023-02-29"], "kept_as_text"),
        (["25/03/2024", "26/03/2024", "03/27/2024"], "kept_as_text"),
    ],
)
def test_a_column_that_cannot_have_one_type_keeps_its_text(column, cells, notice):
    assert column(cells) == ("text", cells, {notice})


def test_names_that_only_mention_an_identifier_hold_numbers(column):
    assert column(["12345678", "23456789"], "phone sales")[:2] == ("integer", [12345678, 23456789])


def test_large_sums_keep_their_cents(read):
    cells = ["1234567890123456.78", "0.01"]
    assert read(table_of(cells)).table["value"].to_pylist() == [Decimal(cell) for cell in cells]


def test_infinities_are_numbers(read):
    found = read(table_of(["inf", "-Inf", "1.5"])).table["value"].to_pylist()
    assert found == [float("inf"), -float("inf"), 1.5]


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-03-05", "2024/3/5", "2024.03.05", "05.03.2024", "5. 3. 2024", "2024. 3. 5."],
        *["5 Mar 2024", "05-MAR-2024", "05MAR2024", "March 5, 2024", "Mar. 5th, 2024"],
        *["Tuesday, 5th of March 2024", "5. März 2024", "mar. 5 mars 2024", "5 de marzo de 2024"],
        *["5 марта 2024 г.", "2024年3月5日", "2024년 3월 5일", "2024/03/05(火)", "2024-Mar-05"],
    ],
)
def test_dates(column, cell):
    assert column([cell]) == ("date", ["2024-03-05"], set())


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("2024-03-25 14:05", "2024-03-25T14:05:00"),
        ("2024-03-25T14:05:09.25", "2024-03-25T14:05:09.25"),
        ("2024-03-25T14:05:09.123456789", "2024-03-25T14:05:09.123456789"),
        ("3/25/2024 12:05 AM", "2024-03-25T00:05:00"),
        ("March 25, 2024 at 2:05 p.m.", "2024-03-25T14:05:00"),
        ("25.03.2024, 14:05 Uhr", "2024-03-25T14:05:00"),
        ("25/03/2024 14h05", "2024-03-25T14:05:00"),
        ("25-MAR-2024 02.05.09.000000 PM", "2024-03-25T14:05:09"),
        ("Mon Mar 25 14:05:09 2024", "2024-03-25T14:05:09"),
        ("2024年3月25日 午後2時5分", "2024-03-25T14:05:00"),
        ("20240325T140509Z", "2024-03-25T14:05:09+00:00"),
        ("2024-03-25 14:05:09 UTC", "2024-03-25T14:05:09+00:00"),
        ("2024-03-25T00:05:09+05:30", "2024-03-24T18:35:09+00:00"),
        ("25/Mar/2024:14:05:09 -0700", "2024-03-25T21:05:09+00:00"),
        ("Mon, 25 Mar 2024 14:05:09 GMT", "2024-03-25T14:05:09+00:00"),
        ("Mon Mar 25 2024 14:05:09 GMT+0100 (CET)", "2024-03-25T13:05:09+00:00"),
    ],
)
def test_dates_with_times(column, cell, value):
    assert column([cell])[:2] == ("datetime", [value])


def test_what_is_assumed_of_dates_is_told(column):
    assert column(["03/04/2024"]) == ("date", ["2024-03-04"], {"date_order_guessed"})
    assert column(["03/04/2024"], separator=";") == ("date", ["2024-04-03"], {"date_order_guessed"})
    assert column(["25/03/68", "25/03/69"]) == (
        "date",
        ["2068-03-25", "1969-03-25"],
        {"short_years"},
    )
    assert column(["2024-03-25T01:00+02:00"])[2] == {"converted_to_utc"}


def test_dates_and_times_mix(column):
    assert column(["2024-03-05", "2024-03-05 09:00"])[:2] == (
        "datetime",
        ["2024-03-05T00:00:00", "2024-03-05T09:00:00"],
    )
    assert column(["9:30", "13:45:10", "5 PM"]) == (
        "time",
        ["09:30:00", "13:45:10", "17:00:00"],
        set(),
    )


def test_eight_digits_are_a_date_only_under_such_a_name(column):
    assert column(["20240305"], "order_date")[:2] == ("date", ["2024-03-05"])
    assert column(["20240305"], "order")[:2] == ("integer", [20240305])
    assert column(["20240305"] * 50 + ["20241305"], "order_date")[0] == "integer"


def test_a_spreadsheets_day_counts_become_dates_when_chosen(column):
    assert column(["45306"], "Date") == ("integer", [45306], {"may_be_day_numbers"})
    assert column(["45306"], **{"type.value": "date"})[1] == ["2024-01-15"]
    assert column(["45306.354166667"], **{"type.value": "datetime"})[1] == ["2024-01-15T08:30:00"]


def test_nanoseconds_beyond_their_range_stay_text(column):
    cells = ["2024-03-05 09:00:00.123456789", "9999-12-31 00:00:00"]
    assert column(cells)[:2] == ("text", cells)


@pytest.mark.parametrize("pair", ["true/FALSE", "Yes/no", "Y/N", "t/f", "WAHR/FALSCH", "Sí/No"])
def test_booleans(column, pair):
    assert column(pair.split("/")) == ("boolean", [True, False], set())


def test_na_is_a_code_unless_it_only_comes_with_other_gaps(read):
    found = read("name,code,count\nNamibia,NA,NA\nNorway,NO,4\nZambia,ZM,5\n")
    assert found.rows[0] == ["Namibia", "NA", None]
    assert found.notices["marker_is_text"]["columns"] == ["code"]
    found = read("town,state,count\nNA,NA,3\nAustin,TX,4\nReno,NV,5\n")
    assert found.rows[0] == [None, None, 3]


def test_a_word_for_missing_holds_in_text_once_numbers_use_it(read):
    found = read("a,b,c\nNone,None,-\nx,1,y\nz,-,w\n")
    assert found.rows == [[None, None, "-"], ["x", 1, "y"], ["z", None, "w"]]


@pytest.mark.parametrize(
    ("early", "last", "kind", "first"),
    [
        ("10", "2.5", "decimal", 10.0),
        ("1.50", "n.b.", "text", "1.50"),
        ("+5", "007", "text", "+5"),
        ("1.200", "3,5", "decimal", 1200.0),
        ("03/04/2024", "25/04/2024", "date", "2024-04-03"),
        ("2024-03-05", "2024-03-05 09:00", "datetime", "2024-03-05T00:00:00"),
        ("TRUE", "unknown", "text", "TRUE"),
        ("$5", "€5", "text", "$5"),
        ("", "5", "integer", None),
    ],
)
def test_a_surprise_in_the_last_line_holds_for_every_row(read, early, last, kind, first):
    found = read(table_of([early] * 12_000 + [last]))
    assert (found.types[1], found.columns[1][0], len(found.rows)) == (kind, first, 12_001)


def test_the_value_that_kept_a_column_text_is_named(read):
    found = read(table_of(["1"] * 12_000 + ["first", "second"]), chunk_bytes=4_096)
    assert found.notices == {"kept_as_text": {"column": "value", "line": 12_002, "value": "first"}}


@pytest.mark.parametrize(
    ("options", "cells", "kind", "values"),
    [
        ({"decimal": "comma"}, ["1.200", "3.450"], "integer", [1200, 3450]),
        ({"decimal": "point"}, ["1,200", "3"], "integer", [1200, 3]),
        ({"dates": "dmy"}, ["03/04/2024"], "date", ["2024-04-03"]),
        ({"missing": "-99|none"}, ["10", "-11", "-99", "none"], "integer", [10, -11, None, None]),
        ({"missing": ""}, ["NA", "x"], "text", ["NA", "x"]),
        ({"type.value": "text"}, ["1.50", "NA"], "text", ["1.50", "NA"]),
        ({"type.value": "integer"}, ["007", "3.0"], "integer", [7, 3]),
        ({"type.value": "decimal"}, ["1", "2"], "decimal", [1.0, 2.0]),
        ({"type.value": "boolean"}, ["1", "0", "yes"], "boolean", [True, False, True]),
        (
            {"type.value": "date"},
            ["20240305", "2024-03-06 00:00"],
            "date",
            ["2024-03-05", "2024-03-06"],
        ),
        ({"type.value": "datetime"}, ["2024-03-05"], "datetime", ["2024-03-05T00:00:00"]),
    ],
)
def test_a_choice_overrides_the_guess(column, options, cells, kind, values):
    assert column(cells, **options) == (kind, values, set())


def test_year_first_needs_choosing(column):
    assert column(["24/03/05"], dates="ymd")[:2] == ("date", ["2024-03-05"])


def test_exact_decimals_add_up(read):
    found = read(table_of(["0.1"] * 2_000 + ["0.005"]), {"type.value": "exact"})
    assert sum(found.table["value"].to_pylist()) == Decimal("200.005")


@pytest.mark.parametrize(
    ("kind", "cell"), [("integer", "x"), ("integer", "2.5"), ("integer", "9" * 20)]
)
def test_a_chosen_type_never_drops_a_value(refusal, kind, cell):
    found = refusal(table_of(["1", "2", cell]), {"type.value": kind})
    assert found == (
        "value_does_not_fit",
        {"column": "value", "type": kind, "line": 4, "value": cell},
    )
