"""Tables at full length, the list of variables, renamed tables and the finest stored types."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

MB = 1024 * 1024


def kept(kernel, code, keep_bytes=128 * MB, **fields):
    step = kernel.ok(code, keep_bytes=keep_bytes, **fields)
    if "file" not in step.table:
        assert not (kernel.workspace / ".assay-results").exists()
        return None
    path = kernel.workspace / ".assay-results" / f"{step.table['file']}.arrow"
    table = pa.ipc.open_file(pa.py_buffer(path.read_bytes())).read_all()
    table.validate(full=True)
    assert table.shape == (step.table["row_count"], step.table["column_count"])
    return table


def test_a_long_frame_is_kept_whole_with_its_index(kernel):
    code = "pd.DataFrame({'key': np.arange(200_000) % 70_001, 'x': np.arange(200_000) / 8})"
    code += ".groupby('key').x.agg(['sum', 'size'])"
    expected = eval(code, {"pd": pd, "np": np}).reset_index()
    pd.testing.assert_frame_equal(kept(kernel, code).to_pandas(), expected)


DAY = datetime.date(2024, 2, 29)
NOON = datetime.datetime(2024, 2, 29, 12)


@pytest.mark.parametrize(
    ("values", "kind", "expected"),
    [
        ("np.array([1, 2], 'int8')", pa.int64(), [1, 2]),
        ("np.array([2**64 - 1], 'uint64')", pa.decimal128(20), [2**64 - 1]),
        ("pd.array([2**60 + 1, None], 'Int64')", pa.int64(), [2**60 + 1, None]),
        ("[10**30, None]", pa.decimal128(38), [10**30, None]),
        ("[10**40]", pa.string(), [str(10**40)]),
        ("[1.5, np.nan, np.inf]", pa.float64(), [1.5, None, float("inf")]),
        ("[D('0.10'), D('12.125')]", pa.decimal128(38, 3), [Decimal("0.1"), Decimal("12.125")]),
        ("[True, None]", pa.bool_(), [True, None]),
        ("pd.Categorical(['b', None, 'a'])", pa.string(), ["b", None, "a"]),
        ("pd.cut([9, 99, 1], [0, 5, 10])", pa.string(), ["(5, 10]", None, "(0, 5]"]),
        ("pd.period_range('2024-01', periods=1, freq='M')", pa.string(), ["2024-01"]),
        ("pd.to_timedelta(['1h', None])", pa.string(), ["0 days 01:00:00", None]),
        ("pd.to_datetime(['2024-02-29', None])", pa.date32(), [DAY, None]),
        ("pd.to_datetime(['2024-02-29 12:00']).as_unit('s')", pa.timestamp("us"), [NOON]),
        (
            "pd.to_datetime(['2024-02-29 13:00']).tz_localize('Europe/Berlin')",
            pa.timestamp("us", "UTC"),
            [NOON.replace(tzinfo=datetime.UTC)],
        ),
        (
            "pd.to_datetime([1])",
            pa.timestamp("ns"),
            [pd.Timestamp("1970-01-01 00:00:00.000000001")],
        ),
        ("[dt.date(2024, 2, 29), None]", pa.date32(), [DAY, None]),
        (
            "[dt.date(2024, 2, 29), dt.datetime(2024, 2, 29, 12)]",
            pa.string(),
            [str(DAY), str(NOON)],
        ),
        ("[dt.time(1, 2)]", pa.time64("us"), [datetime.time(1, 2)]),
        ("[1, 'a', None, [2], 1j]", pa.string(), ["1", "a", None, "[2]", "1j"]),
        ("[None, None]", pa.string(), [None, None]),
        ("np.array([], float)", pa.float64(), []),
        ("[1] * 70_000 + ['late']", pa.string(), ["1"] * 70_000 + ["late"]),
    ],
)
def test_every_dtype_becomes_a_stored_type(kernel, values, kind, expected):
    imports = "import datetime as dt; from decimal import Decimal as D\n"
    column = kept(kernel, f"{imports}pd.DataFrame({{'v': {values}}})")["v"]
    assert (column.type, column.to_pylist()) == (kind, expected)


def test_names_are_made_unique_and_otherwise_left_alone(kernel):
    code = """pd.DataFrame([[1, 2, 3, 4]], ['r'], ['a', 'A', 7, '<b>"🙂"'])"""
    assert kept(kernel, code).column_names == ["index", "a", "A (2)", "7", '<b>"🙂"']


def test_a_styler_keeps_what_it_shows(kernel):
    code = "pd.DataFrame({'a': [1, 2], 'b': [3, 4]}).style.hide(['a'], axis=1)"
    assert kept(kernel, code).to_pydict() == {"b": [3, 4]}


def test_sql_results_are_kept_or_only_counted(kernel):
    query = "SELECT range::INT AS n, [range] AS list, 'x'::ENUM('x') AS e FROM range(40000)"
    table = kept(kernel, query, language="sql")
    assert table["n"].to_pylist() == list(range(40_000))
    assert table.slice(39_999).to_pylist() == [{"n": 39_999, "list": "[39999]", "e": "x"}]
    assert kept(kernel, "SELECT 1 AS n WHERE false", language="sql").column_names == ["n"]

    assert kept(kernel, "FROM range(1000000)", MB, language="sql") is None
    step = kernel.ok("FROM range(1000000)", language="sql", keep_bytes=MB)
    assert (step.table["row_count"], step.table["rows"][99]) == (1_000_000, ["99"])


def test_a_query_that_fails_late_still_fails(kernel):
    query = "SELECT CASE WHEN range < 900000 THEN range ELSE error('late') END FROM range(1000000)"
    step = kernel.run(query, language="sql", keep_bytes=32 * MB)
    assert step["status"] == "error"
    assert "late" in step["error"]["message"]
    assert not (kernel.workspace / ".assay-results").exists()


def test_the_room_is_shared_by_the_tables_of_a_step(kernel):
    assert kept(kernel, "pd.DataFrame({'a': ['x' * 1000] * 2000})", MB) is None
    assert kept(kernel, "pd.Series(pd.to_timedelta(range(2000)))", MB) is None
    assert kept(kernel, "SELECT [1] FROM range(2000)", MB, language="sql") is None
    code = "for n in (75_000, 75_000, 10): display(pd.DataFrame({'a': range(n)}))"
    shown = kernel.ok(code, keep_bytes=MB + MB // 8).displays
    files = [each["data"]["application/vnd.assay.table+json"].get("file") for each in shown]
    assert files == [1, None, 3]
    assert kernel.value("import os; '.assay-results' in os.listdir()") == "False"


def test_variables_follow_each_step(kernel):
    def mine(step):
        return [tuple(v.values()) for v in step["variables"] if "mine" in v["name"]]

    code = """import pyarrow as pa
mine_b = pd.DataFrame({'a': range(300), 'b': 1}); mine_a = mine_b.a; _mine = mine_b
mine_c = pa.table({'a': [1]}); mine_d = [1]; 1 / 0"""
    assert mine(kernel.run(code)) == [("mine_a", 300, 1), ("mine_b", 300, 2), ("mine_c", 1, 1)]
    assert mine(kernel.ok("del mine_a, mine_c; mine_b = mine_b[100:]")) == [("mine_b", 200, 2)]
    table = kept(kernel, "mine_b", language="variable")
    assert table["index"].to_pylist() == table["a"].to_pylist() == list(range(100, 300))
    assert kernel.run("mine_d", language="variable")["error"]["code"] == "no_variable"


def test_sql_knows_an_unnamed_index_as_the_grid_does(kernel):
    kernel.ok(
        "labelled = pd.DataFrame({'a': [1]}, ['x']); numbered = pd.DataFrame({'a': [1]}, [7])"
    )
    assert kernel.ok("FROM labelled", language="sql").table["rows"] == [["x", "1"]]
    assert kernel.ok("FROM numbered", language="sql").table["rows"] == [["1"]]
    assert kernel.ok('FROM numbered ORDER BY "index"', language="sql").table["rows"] == [["7", "1"]]


def test_a_former_name_holds_only_for_the_step_that_is_given_it(kernel):
    kernel.add_table("now", {"a": [5]})
    code = "load('then').a[0], sql('FROM then_').a[0], chart('then', 'a')"
    assert kernel.ok(code, renamed={"then": "now", "then_": "now"}).texts[-1] == "(5, 5, None)"
    assert kernel.run("load('then')")["error"]["code"] == "no_table"
    assert kernel.value("then_ = pd.DataFrame({'a': [6]}); sql('FROM then_').a[0]") == "6"


@pytest.mark.parametrize(
    ("text", "scale", "expected"),
    [
        ("1234567890123.45", 2, "1234567890123.45"),
        ("12345678901234.56", 2, "Decimal('12345678901234.56')"),
        ("-0.1234567890123456789", 19, "Decimal('-0.1234567890123456789')"),
        ("12345.5", 18, "12345.5"),
        ("0.000000000000000001", 18, "1e-18"),
        ("123456789012345678901234567890", 0, "123456789012345678901234567890"),
    ],
)
def test_no_digit_of_an_exact_decimal_is_lost(kernel, text, scale, expected):
    kernel.add_table("exact", {"v": pa.array([Decimal(text), None], pa.decimal128(38, scale))})
    for frame in ("load('exact')", "sql('SELECT sum(v) AS v FROM exact')"):
        assert kernel.value(f"{frame}.v[0]") == expected
    assert kernel.value("load('exact').v.isna().tolist()") == "[False, True]"


def test_nanoseconds_survive_load_and_sql(kernel):
    midnight = 1_700_006_400 * 10**9
    columns = {
        "naive": pa.array([midnight + 1, None], pa.timestamp("ns")),
        "utc": pa.array([midnight + 1, None], pa.timestamp("ns", "UTC")),
        "fine": pa.array([3600 * 10**9 + 1, None], pa.time64("ns")),
        "whole": pa.array([3600 * 10**9, None], pa.time64("ns")),
    }
    kernel.add_table("moments", columns)
    moment = "2023-11-15 00:00:00.000000001"
    expected = [[moment, f"{moment}+00:00", "0 days 01:00:00.000000001", "01:00:00"], [None] * 4]
    for code in ("load('moments')", "sql('FROM moments')"):
        assert kernel.ok(code).table["rows"] == expected
    assert kept(kernel, "FROM moments", language="sql").equals(pa.table(columns))
