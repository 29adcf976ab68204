import datetime

import numpy as np
import pytest


def test_dtypes_and_writability(kernel):
    day = datetime.date(2025, 3, 1)
    columns = {"i": [1, 2], "gap": [1, None], "id": [2**53 + 1, None], "f": [0.5, 1.5]}
    kernel.add_table("kinds", columns | {"b": [True, None], "d": [day, day], "t": ["a", None]})
    for source in ("load('kinds')", "sql('from kinds')"):
        dtypes = kernel.value(f"k = {source}\n' '.join(map(str, k.dtypes))")
        assert dtypes == "'int64 float64 Int64 float64 boolean datetime64[us] str'"
        rows = kernel.ok("k.iloc[1] = k.iloc[0]\nk").table["rows"]
        assert rows[1] == ["1", "1", str(2**53 + 1), "0.5", "True", "2025-03-01", "a"]
    assert kernel.value("load('kinds', ['i']).i.tolist()") == "[1, 2]"
    assert kernel.value("sql('from kinds where false').shape") == "(0, 7)"


def test_sql_types(kernel):
    query = "select sum(2), 1.15, 2::hugeint << 70, interval 2 day, [1], null, time '10:00'"
    row = kernel.ok(f'sql("{query}")').table["rows"][0]
    assert row == ["2", "1.15", str(2**71), "2 days 00:00:00", "[1]", None, "10:00:00"]


@pytest.mark.parametrize("name", ["2025_sales", "売上", 'o\'b "x"', "select"])
def test_tables_come_change_and_go(kernel, name):
    quoted = '"' + name.replace('"', '""') + '"'
    query = f"select {quoted} from {quoted} where {quoted} > 0"
    for number in (1, 2):
        kernel.add_table(name, {name: [number], "other": [0]})
        assert kernel.ok(query, language="sql").table["rows"] == [[str(number)]]
        assert kernel.value(f"load({name!r}).iat[0, 0]") == str(number)
    (kernel.tables / f"{name}.arrow").unlink()
    assert "There is no table" in kernel.run(query, language="sql")["error"]["message"]


def test_sql_sees_variables_and_parameters(kernel):
    kernel.ok("totals = pd.DataFrame({'k': list('aab'), 'v': [1, 2, 4]}).groupby('k').v.sum()")
    assert kernel.value("sql('select v from totals where k = ?', ['a']).v[0]") == "3"
    assert kernel.value("(lambda own: len(sql('from own')))(totals)") == "2"


@pytest.mark.parametrize(
    ("code", "near"),
    [
        ("load('order')", "'orders'"),
        ("load('orders', ['prise'])", "'price'"),
        ("sql('from ordrs')", "'orders'"),
        ("sql('select prise from orders')", "price"),
    ],
)
def test_unknown_names_list_near_ones(kernel, code, near):
    kernel.add_table("orders", {"price": [1]})
    assert near in kernel.run(code)["error"]["message"]


def test_damaged_table_spoils_no_other(kernel):
    (kernel.tables / "broken.arrow").write_text("not a table at all")
    assert "damaged" in kernel.run("sql('from broken')")["error"]["message"]
    assert kernel.value("len(sql('select 1'))") == "1"
    (kernel.tables / "broken.arrow").unlink()


def test_sql_steps(kernel):
    step = kernel.ok("create temp table r as from range(500000); from r", language="sql")
    assert (step.table["row_count"], len(step.table["rows"])) == (500000, 100)
    error = kernel.run("select 1;\nselect\nabsent", language="sql")["error"]
    assert error["line"] == 2
    assert kernel.run("select 1;\nselect\n1 1", language="sql")["error"]["line"] == 3
    assert error["traceback"].startswith("Binder Error")


def test_large_results_are_refused(start_kernel):
    kernel = start_kernel(memory_bytes=64 * 2**20)
    kernel.add_table("big", {name: np.zeros(2_000_000, "int8") for name in "abcdef"})
    assert kernel.value("len(load('big', ['a']))") == "2000000"
    refusals = {
        "sql('from range(1000000000)')": "result_too_large",
        "load('big')": "table_too_large",
    }
    for code, refusal in refusals.items():
        step = kernel.run(code)
        assert step["error"]["code"] == refusal
        assert (step["limit"], step["error"]["name"]) == ("memory", "MemoryError")
    assert step["error"]["args"]["needed"] > step["error"]["args"]["room"]
    step = kernel.run("sql('select list(i) from range(100000000) t(i)')")
    assert (step["limit"], step["error"]["code"]) == ("memory", "query_too_large")
    assert kernel.value("sql('select count(*) from big').iat[0, 0]") == "2000000"
