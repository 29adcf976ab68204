"""Views, totals and profiles beside pandas."""

import datetime as dt
import itertools
import json
import os
from concurrent.futures import CancelledError
from decimal import Decimal

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from assay_data import page_job
from assay_data.explore import ROUTES, frequencies, sampling
from assay_data.jobs import Job
from assay_data.values import json_values

ROWS = 3000
NAMES = ["n", 'say """hi"""', "<i>cost</i> 💶", "back\\slash\nline", "at", "ok", "N"]
N, WORD, COST, DAY, AT, OK, EXACT = range(7)


class Sent(list):
    send = list.append


class Stored:
    def __init__(self, path, table):
        self.path, self.table = path, table
        with pa.ipc.new_file(path, table.schema) as writer:
            writer.write_table(table, 700)

    def ask(self, kind, *targets, **request):
        sent = Sent()
        descriptors = [os.open(self.path, os.O_RDONLY)]
        descriptors += [os.open(path, os.O_RDWR | os.O_CREAT) for path in targets]
        job = Job(sent, {"id": 1, **request}, descriptors)
        try:
            last = {**ROUTES, **page_job.ROUTES}[kind][1](job)
        finally:
            job.close()
        return {"rows": [row for each in sent for row in each.get("rows", [])], **last}

    def column(self, view, column=0, first_row=0, rows=ROWS):
        page = self.ask("explore.page", view=view, first_row=first_row, rows=rows, columns=[column])
        return [value for (value,) in page["rows"]]

    def profile(self):
        found = self.ask("explore.profile")["profile"]
        return found | {"columns": [json.loads(each) for each in found["columns"]]}


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    numbers = itertools.count()
    return lambda table: Stored(tmp_path / f"{next(numbers)}.arrow", pa.table(table))


@pytest.fixture
def mixed(store):
    random = np.random.default_rng(5)

    def gappy(values, kind=None):
        return pa.array(values, kind, mask=random.random(ROWS) < 0.1)

    words = ["it's", "100%", "a_b", 'say """', "Ünï", "ünï", "x\\", "nul\0", "'; DROP TABLE t; --"]
    columns = [
        pa.array(range(ROWS)),
        gappy([words[each] for each in random.integers(0, len(words), ROWS)]),
        gappy(random.normal(0, 50, ROWS).round(1)),
        gappy(random.integers(19_000, 20_000, ROWS).astype("M8[D]")),
        gappy(1_700_000_000 * 10**6 + random.integers(0, 10**12, ROWS)).cast(
            pa.timestamp("us", "UTC")
        ),
        gappy(random.random(ROWS) < 0.3),
        gappy(
            [Decimal(int(each)) / 100 for each in random.integers(-999, 999, ROWS)],
            pa.decimal128(20, 2),
        ),
    ]
    stored = store(pa.table(columns, NAMES))
    stored.frame = stored.table.to_pandas().set_axis(range(len(NAMES)), axis=1)
    return stored


def where(column, test, *values):
    return {"filters": [{"column": column, "test": test, "values": list(values)}]}


def by(*keys):
    return {"sort": [{"column": column, "descending": down} for column, down in keys]}


def rows_of_code(stored, view, columns):
    connection = duckdb.connect(config={"threads": 2})
    connection.execute("SET TimeZone = 'UTC'")
    connection.register('my "table"', stored.table)
    code = stored.ask("explore.code", view=view, columns=columns, source='my "table"')["code"]
    scope = {"sql": lambda query: connection.sql(query).to_arrow_table()}
    exec(code, scope)
    assert scope["view"].num_columns == len(columns)
    return scope["view"].column(0).to_pylist()


VIEWS = [
    (where(WORD, "eq", "'; DROP TABLE t; --"), lambda f: f[f[WORD] == "'; DROP TABLE t; --"]),
    (where(WORD, "ne", "it's"), lambda f: f[f[WORD] != "it's"]),
    (where(WORD, "one_of", "nul\0", "x\\"), lambda f: f[f[WORD].isin(["nul\0", "x\\"])]),
    (where(WORD, "contains", "%"), lambda f: f[f[WORD] == "100%"]),
    (where(WORD, "lacks", "_"), lambda f: f[f[WORD] != "a_b"]),
    (where(WORD, "starts", "ÜN"), lambda f: f[f[WORD].str.lower() == "ünï"]),
    (where(WORD, "ends", '"""'), lambda f: f[f[WORD] == 'say """']),
    (where(N, "le", "2.5"), lambda f: f[f[N] <= 2.5]),
    (where(COST, "gt", "1e1"), lambda f: f[f[COST] > 10]),
    (where(COST, "range", "-0.1", "20.3"), lambda f: f[f[COST].between(-0.1, 20.3, "left")]),
    (where(COST, "repeated"), lambda f: f[f[COST].notna() & f.duplicated(COST, keep=False)]),
    (where(DAY, "missing"), lambda f: f[f[DAY].isna()]),
    (where(DAY, "lt", "2023-01-01"), lambda f: f[pd.to_datetime(f[DAY]) < "2023-01-01"]),
    (where(AT, "eq", "2023-11-20"), lambda f: f[f[AT].dt.date == dt.date(2023, 11, 20)]),
    (where(AT, "ge", "2023-11-20T12:30:00+00:00"), lambda f: f[f[AT] >= "2023-11-20 12:30Z"]),
    (where(OK, "eq", "false"), lambda f: f[f[OK].eq(False)]),
    (where(EXACT, "between", "-1", "0.07"), lambda f: f[f[EXACT].astype(float).between(-1, 0.07)]),
    ({"search": "A_B"}, lambda f: f[f[WORD] == "a_b"]),
    (
        {"search": "2023-11-20 1"},
        lambda f: f[f[AT].between("2023-11-20 10:00Z", "2023-11-20 20:00Z")],
    ),
    ({"search": "2.999", "search_number": "2999"}, lambda f: f.tail(1)),
    (by((EXACT, True)), lambda f: f.sort_values(EXACT, ascending=False, kind="stable")),
    (by((OK, False), (DAY, True)), lambda f: f.sort_values([OK, DAY], ascending=[True, False])),
    (
        where(COST, "repeated") | by((OK, True)),
        lambda f: f[f[COST].notna() & f.duplicated(COST, keep=False)].sort_values(
            OK, ascending=False, kind="stable"
        ),
    ),
]


def test_a_view_and_its_code_give_the_rows_that_pandas_does(mixed):
    for view, in_pandas in VIEWS:
        expected = in_pandas(mixed.frame)[N].tolist()
        assert expected, view
        head = mixed.ask("explore.head", view=view)
        assert mixed.column(view, rows=head["count"]) == expected[:256], view
        assert mixed.ask("explore.order", view=view)["count"] == len(expected), view
        assert mixed.column(view, first_row=200) == expected[200:], view
        assert rows_of_code(mixed, view, list(range(len(NAMES)))) == expected, view
    assert rows_of_code(mixed, {}, [N, EXACT, DAY]) == list(range(ROWS))


def test_a_variables_code_does_not_read_the_table_of_its_name(mixed):
    code = mixed.ask("explore.code", view={}, columns=[N], source="orders", variable=True)["code"]
    assert code.startswith("view_source = orders\n")
    assert "FROM view_source" in code


def test_nanoseconds_decide_order_and_filters(store):
    ticks = pa.array([3, 1, 2])
    stored = store({"at": ticks.cast(pa.timestamp("ns", "UTC")), "t": ticks.cast(pa.time64("ns"))})
    assert stored.column(by((0, True)), 1) == [f"00:00:00.00000000{n}" for n in (3, 2, 1)]
    assert len(stored.column(where(0, "gt", "1970-01-01T00:00:00.000000001+00:00"))) == 2
    assert len(stored.column(where(1, "eq", "00:00:00.000000002"))) == 1


def test_a_search_spans_thousands_of_columns(store):
    stored = store({f"q{n}": ["no", "yes" if n == 1999 else "no"] for n in range(2000)})
    assert stored.column({"search": "YES"}, 1999) == ["yes"]


def test_a_cancelled_order_leaves_nothing_behind(mixed, monkeypatch):
    def cancel(job):
        job.cancel()
        raise CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(Job, "stop_if_cancelled", cancel)
        with pytest.raises((CancelledError, duckdb.Error, OSError)):
            mixed.ask("explore.order", view=by((N, True)))
    assert mixed.column(by((N, True)), first_row=ROWS - 2) == [1, 0]


def test_totals_are_exact(store, mixed):
    large = store({"a": [2**63 - 1] * 3, "b": [Decimal("0.10")] * 3, "c": ["x", None, "y"]})
    totals = large.ask("explore.totals", view={}, every_row=True, columns=[0, 1, 2])
    assert (totals["count"], totals["sum"]) == (8, "27670116110564327421.30")
    assert "sum" not in large.ask("explore.totals", view={}, every_row=True, columns=[2])

    block = mixed.ask(
        "explore.totals", view=by((COST, True)), first_row=10, rows=900, columns=[COST]
    )
    expected = mixed.frame[COST].nlargest(910)[10:]
    assert (block["sum"], block["mean"]) == pytest.approx((expected.sum(), expected.mean()))


def test_a_saved_view_is_the_view(mixed, tmp_path):
    view = where(OK, "eq", "true") | by((N, True))
    saved = mixed.ask("explore.save", tmp_path / "saved", view=view, columns=[AT, N, WORD], rows=2)
    kept = mixed.frame[mixed.frame[OK].eq(True)][N].tolist()[::-1]
    assert pa.ipc.open_file(tmp_path / "saved").read_all() == mixed.table.select(
        [AT, N, WORD]
    ).take(kept)
    assert [row[1] for row in saved["rows"]] == kept[:2]
    assert (saved["columns"][1]["min"], saved["last_row"][1]) == (kept[-1], kept[-1])
    empty = mixed.ask(
        "explore.save", tmp_path / "none", view=where(N, "missing"), columns=[N], rows=2
    )
    assert (empty["row_count"], empty["last_row"]) == (0, [])


def test_profiles_match_pandas(mixed):
    profile = mixed.profile()
    for index, found in enumerate(profile["columns"]):
        column = mixed.frame[index]
        assert (found["missing"], found["distinct"]) == (column.isna().sum(), column.nunique())
        counts = [each[1] for each in found["top"]]
        assert counts == [count for count in column.value_counts()[:10] if count > 1]
        assert "estimated" not in found
    for index in N, COST, EXACT:
        found, column = profile["columns"][index], mixed.frame[index].astype(float)
        assert found["quantiles"] == pytest.approx(
            list(column.quantile([0.05, 0.25, 0.5, 0.75, 0.95]))
        )
        assert (found["mean"], found["deviation"]) == pytest.approx((column.mean(), column.std()))


def assert_bars_are_their_filters(stored, index, found, total):
    edges = [each if isinstance(each, str) else repr(each) for each in found["edges"]]
    assert sum(found["bars"]) == total
    assert len(found["bars"]) <= 25
    for bar in {0, len(found["bars"]) // 2, len(found["bars"]) - 1}:
        test = "between" if bar == len(found["bars"]) - 1 else "range"
        view = where(index, test, *edges[bar : bar + 2])
        assert stored.ask("explore.order", view=view)["count"] == found["bars"][bar], view


def test_a_bar_counts_the_rows_that_its_filter_keeps(mixed):
    columns = mixed.profile()["columns"]
    for index in N, COST, DAY, AT, EXACT:
        assert_bars_are_their_filters(mixed, index, columns[index], mixed.frame[index].count())


def test_extreme_values_are_profiled(store):
    columns = [
        pa.array([-(2**63), 0, 2**63 - 1]),
        pa.array([-1.7e308, 5e-324, 1.7e308]),
        pa.array([0.1, 0.1 + 2e-17, 0.1]),
        pa.array([dt.date(1, 1, 1), dt.date(2000, 2, 29), dt.date(9999, 12, 31)]),
        pa.array([dt.time(0), dt.time(12), dt.time(23, 59, 59, 999_999)]),
        pa.array([1, 2, 30], pa.timestamp("ns")),
        pa.array([Decimal(10**30), Decimal(10**30 + 1), Decimal(1)], pa.decimal128(38, 0)),
        pa.array([-np.inf, 1.5, np.inf]),
    ]
    stored = store(pa.table(columns, list("abcdefgh")))
    *ordinary, wide, infinite = stored.profile()["columns"]
    for index, found in enumerate(ordinary):
        assert_bars_are_their_filters(stored, index, found, 3)
    assert (wide["distinct"], wide["max"], wide["estimated"]) == (3, str(10**30 + 1), True)
    assert (infinite["min"], infinite["bars"], infinite["mean"]) == ("-Infinity", [1], None)
    assert store({"a": pa.array([], pa.int64())}).profile()["duplicate_rows"] == 0


def test_trouble_is_pointed_out(store):
    numbers = [*range(98), 5, 5]
    stored = store(
        {
            "order_id": numbers,
            "city": ["New York", "new york ", "NewYork", "Rome", "Rome"][::-1] * 19 + ["Rome"] * 5,
            "unit": ["kg"] * 100,
            "void": pa.array([None] * 100, pa.string()),
            "salary": [n * 1009 for n in numbers],
        }
    )
    profile = stored.profile()
    assert profile["troubles"] == ["almost_unique", "variants", "constant", "empty", None]
    assert sorted(profile["columns"][1]["variants"][0]) == ["New York", "NewYork", "new york "]
    assert profile["duplicate_rows"] == stored.table.to_pandas().duplicated().sum() == 2
    assert stored.column(where(0, "duplicate_rows")) == [5, 5, 5]


def test_long_text_columns_are_counted_as_short_ones_are(store, monkeypatch):
    keys = [f"k{n}" for n in range(30_000)]
    stored = store({"key": [*keys, "k7", "k7", None], "few": [*"ab" * 15_001, None]})
    in_arrow = stored.profile()
    monkeypatch.setattr(frequencies, "_SMALL_BYTES", 0)
    assert stored.profile() == in_arrow
    assert in_arrow["columns"][0]["top"] == [["k7", 3, False]]


def test_a_sampled_profile_says_so_and_is_close(store, monkeypatch):
    monkeypatch.setattr(sampling, "EXACT_ROWS", 50_000)
    monkeypatch.setattr(sampling, "SAMPLE_ROWS", 10_000)
    numbers = np.arange(100_000) % 80_000
    stored = store({"n": numbers, "text": numbers.astype(str), "rare": numbers == 79_999})
    profile = stored.profile()
    number, text, rare = profile["columns"]
    assert all(each["estimated"] for each in (profile, number, text, rare))
    assert profile["duplicate_rows"] == pytest.approx(20_000, rel=0.1)
    assert (number["distinct"], text["distinct"]) == pytest.approx((80_000, 80_000), rel=0.05)
    assert number["quantiles"][2] == pytest.approx(np.median(numbers), rel=0.05)
    assert (number["max"], number["mean"]) == pytest.approx((79_999, numbers.mean()), rel=1e-9)
    assert (rare["distinct"], profile["troubles"][2]) == (2, None)


def test_values_reach_json_without_loss():
    digits = ["0.1", "12345678901234567.89", "-3.00", "99999999999999999999"]
    exact = pa.array(map(Decimal, digits), pa.decimal128(38, 2))
    assert json_values(exact, 9) == [0.1, digits[1], -3, digits[3] + ".00"]
    assert json_values(pa.array([np.inf, -np.inf, None]), 9) == ["Infinity", "-Infinity", None]
    moments = pa.array([1, 10**9], pa.timestamp("ns", "UTC"))
    assert json_values(moments, 9) == [
        "1970-01-01T00:00:00.000000001+00:00",
        "1970-01-01T00:00:01+00:00",
    ]
