"""docs/row-warnings.md, through a real kernel."""

import random
import subprocess
import sys
from collections import Counter

import pytest

TABLES = """
orders = pd.DataFrame({
    "ref": ["a", "b", "b", "c", "d", "a"],
    "region": ["N", None, "S", "S", None, "N"],
    "amount": ["1.5", "n/a", None, "4", "n/a", "6,0"],
    "day": pd.to_datetime(["2025-03-01", None, "2025-01-05", "2025-01-09", None, "2025-03-02"]),
    "n": range(6),
})
lookup = pd.DataFrame({"ref": list("abcde"), "name": list("ABCDE")})
doubled = pd.DataFrame({"ref": list("abbbcdd"), "fee": range(7)})
"""


@pytest.fixture
def warned(kernel):
    kernel.ok(TABLES)
    return lambda code: kernel.ok(f"{code};")["warnings"]


def brief(warnings):
    return [(each["kind"], each["facts"]["count"], each["facts"]["total"]) for each in warnings]


def column(warning, name):
    place = [each["name"] for each in warning["examples"]["columns"]].index(name)
    return [row[place] for row in warning["examples"]["rows"]]


@pytest.mark.parametrize(
    "code",
    [
        "orders.merge(doubled, on='ref')",
        "pd.merge(orders, doubled, how='left')",
        "orders.merge(doubled, how='outer', indicator=True)",
        "doubled.merge(orders, how='right')",
        "orders.join(doubled.set_index('ref'), on='ref')",
        "orders.set_index('ref').join(doubled.set_index('ref'))",
        "orders.pipe(pd.merge, doubled)",
        "import functools; functools.reduce(pd.merge, [orders, doubled])",
    ],
)
def test_a_join_on_duplicate_keys_names_them(warned, code):
    [warning] = warned(code)
    facts = warning["facts"]
    assert warning["kind"] == "join_multiplied"
    assert (facts["total"], facts["result"], facts["count"]) == (6, 11, 5)
    assert (facts["columns"], facts["distinct"], facts["line"]) == (["ref"], 2, 1)
    assert facts["values"] == [{"parts": ["b"], "count": 3}, {"parts": ["d"], "count": 2}]
    assert column(warning, "fee") == ["1", "2", "3", "5", "6"]


def test_missing_and_compound_keys_are_named(warned):
    [warning] = warned(
        "a = pd.DataFrame({'x': [1, 2], 'y': [None, 'q']})\n"
        "a.merge(pd.concat([a, a[:1]]).rename(columns={'x': 'z'}), "
        "left_on=['x', 'y'], right_on=['z', 'y'])"
    )
    assert warning["facts"]["values"] == [{"parts": ["1", None], "count": 2}]
    assert (warning["facts"]["columns"], warning["facts"]["line"]) == (["z", "y", "x"], 2)


def test_an_inner_join_tells_what_each_side_lost(warned):
    left, right = warned("lookup[:4].merge(lookup[1:], on='ref')")
    assert brief([left, right]) == [("join_unmatched", 1, 4)] * 2
    assert (left["facts"]["side"], column(left, "ref")) == ("left", ["a"])
    assert (right["facts"]["side"], column(right, "ref")) == ("right", ["e"])
    assert brief(warned("orders.merge(lookup[1:])")) == [("join_unmatched", 2, 6)]


def test_counts_agree_with_counting_keys(warned):
    chance = random.Random(8)
    for _ in range(40):
        left, right = (chance.choices(range(6), k=chance.randrange(9)) for _ in "lr")
        how = chance.choice(["inner", "left", "right", "outer"])
        base, other = (right, Counter(left)) if how == "right" else (left, Counter(right))
        found = {
            (each["kind"], each["facts"]["side"] if "unm" in each["kind"] else ""): each["facts"]
            for each in warned(
                f"pd.DataFrame({{'k': {left}}}, dtype=int).merge("
                f"pd.DataFrame({{'k': {right}}}, dtype=int), how={how!r}, sort={len(left) % 2 > 0})"
            )
        }
        repeated = found.get(("join_multiplied", ""), {})
        assert repeated.get("count", 0) == sum(max(0, other[key] - 1) for key in base)
        assert repeated.get("distinct", 0) == sum(other[key] > 1 for key in set(base))
        lost = sum(key not in other for key in base) if how == "inner" else 0
        assert found.get(("join_unmatched", "left"), {}).get("count", 0) == lost


@pytest.mark.parametrize(
    ("code", "kind", "lost"),
    [
        ("orders.dropna()", "dropna", "124"),
        ("orders.dropna(subset='region', ignore_index=True)", "dropna", "14"),
        ("orders.set_index('ref').dropna(subset=['amount'])", "dropna", "2"),
        ("orders.dropna(subset=['amount'], inplace=True)", "dropna", "2"),
        ("orders.drop_duplicates('ref')", "drop_duplicates", "25"),
        ("orders[::-1].drop_duplicates(subset=['ref'])", "drop_duplicates", "10"),
        ("orders.groupby('region').n.sum()", "missing_group_keys", "14"),
        ("orders.groupby(['region', 'amount']).size()", "missing_group_keys", "124"),
        ("orders.groupby(pd.Grouper(key='day', freq='MS')).n.sum()", "missing_group_keys", "14"),
        ("orders.pivot_table('n', 'region', margins=True)", "missing_group_keys", "14"),
    ],
)
def test_dropped_rows_are_counted_and_shown(warned, code, kind, lost):
    [warning] = [each for each in warned(code) if each["kind"] != "python"]
    assert brief([warning]) == [(kind, len(lost), 6)]
    assert column(warning, "n") == list(lost)


@pytest.mark.parametrize(
    ("code", "kind", "count"),
    [
        ("orders.region.dropna()", "dropna", 2),
        ("orders.ref.drop_duplicates()", "drop_duplicates", 2),
        ("orders.n.groupby(orders.region).sum()", "missing_group_keys", 2),
        ("pd.crosstab(orders.region, orders.ref)", "missing_group_keys", 2),
        ("pd.to_datetime(orders.ref, format='%Y', errors='coerce')", "coerced", 6),
        ("pd.to_timedelta(list(orders.ref), errors='coerce')", "coerced", 6),
        ("pd.cut(orders.n, [0, 2, 4], retbins=True)", "coerced", 2),
    ],
)
def test_series_and_other_routes(warned, code, kind, count):
    [warning] = warned(code)
    assert brief([warning]) == [(kind, count, 6)]
    assert len(warning["examples"]["rows"]) == count


@pytest.mark.parametrize(
    "code",
    [
        "pd.to_numeric(orders.amount, errors='coerce')",
        "pd.to_numeric(orders.amount, 'coerce')",
        "orders[['amount', 'n']].apply(pd.to_numeric, errors='coerce')",
    ],
)
def test_coerced_values_are_named_and_missing_ones_do_not_count(warned, code):
    [warning] = warned(code)
    assert brief([warning]) == [("coerced", 3, 6)]
    assert warning["facts"]["columns"] == ["amount"]
    assert [each["parts"] for each in warning["facts"]["values"]] == [["n/a"], ["6,0"]]


@pytest.mark.parametrize(
    "code",
    [
        "orders.merge(lookup, on='ref')",
        "orders[:3].merge(lookup, on='ref')",
        "orders[:2].merge(lookup, on='ref')",
        "orders.merge(lookup[1:], how='left')",
        "lookup.merge(orders, how='right')",
        "orders.join(lookup.set_index('ref'), on='ref')",
        "lookup[:4].merge(lookup, validate='m:1')",
        "lookup[:4].merge(orders, validate='one_to_many')",
        "orders.merge(lookup, how='cross')",
        "orders.merge(doubled, how='left_anti')",
        "pd.merge_asof(orders, orders[:2], on='n')",
        "orders.dropna(axis=1); lookup.dropna().drop_duplicates()",
        "orders.groupby('region', dropna=False).n.sum(); orders.groupby('ref').size()",
        "pd.to_numeric(orders.amount[2:4], errors='coerce')",
        "orders.describe(include='all'); orders.value_counts(); orders.region.value_counts()",
        "sns.barplot(orders, x='region', y='n'); plt.close('all')",
    ],
)
def test_ordinary_work_and_libraries_raise_none(warned, code):
    assert warned(code) == []


def test_calls_from_one_place_are_added_up(warned):
    warned("def clean(part):\n    return part.dropna()\npass")
    [warning] = warned("pass\nfor _ in range(50):\n    clean(orders)")
    assert brief([warning]) == [("dropna", 150, 300)]
    assert (warning["facts"]["calls"], warning["facts"]["line"]) == (50, 3)
    assert brief(warned("orders.amount.apply(pd.to_numeric, errors='coerce')"))[0][1] == 3

    listed = warned("orders.dropna()\n" * 8 + "orders.merge(doubled)")
    assert [each["facts"].get("more") for each in listed] == [None] * 4 + [3, None]


def test_a_value_that_cannot_be_shown_fails_nothing(warned):
    [warning] = warned(
        "class Mute:\n    def __str__(self): raise RuntimeError\n"
        "pd.DataFrame({'a': [None], 'b': [Mute()]}).dropna()"
    )
    assert brief([warning]) == [("dropna", 1, 1)]


def test_a_failed_step_keeps_its_warnings_and_pandas_its_own(kernel, warned):
    step = kernel.run("orders.dropna()\norders.merge(doubled, validate='m:1')")
    assert (step["error"]["name"], step["error"]["line"]) == ("MergeError", 2)
    assert brief(step["warnings"]) == [("dropna", 3, 6)]
    blamed = kernel.value(
        "import warnings\nwith warnings.catch_warnings(record=True) as seen:\n"
        "    warnings.simplefilter('always')\n    pd.to_datetime(['13/01/2025'])\n"
        "seen[0].filename"
    )
    assert blamed == f"'step{kernel.id}.py'"


def test_an_array_of_keys_is_read_when_pandas_would(kernel):
    kernel.ok(
        "keys = np.array([0, 0, 1])\ngrouped = pd.Series([1, 2, 3]).groupby(keys)\nkeys[0] = 1\n"
        "assert grouped.sum().to_dict() == {0: 2, 1: 4}"
    )


def test_results_are_those_of_unobserved_pandas(kernel):
    code = f"""{TABLES}
import pickle
results = [
    *(orders.merge(doubled[1:], how=how) for how in ("inner", "left", "right", "outer")),
    orders.dropna(), orders.drop_duplicates("ref", keep="last"), orders.region.dropna(),
    orders.groupby("region").n.transform("sum"), pd.cut(orders.n, [0, 2]),
    pickle.loads(pickle.dumps(pd.to_numeric))(orders.amount, errors="coerce"), orders,
]
for result in results:
    print(result.to_csv(), pd.DataFrame(result).dtypes.to_dict())
"""
    plain = [sys.executable, "-I", "-c", f"import pandas as pd\n{code}"]
    step = kernel.ok(code)
    assert len({each["kind"] for each in step["warnings"]}) == 6
    assert step.stream("stdout") == subprocess.check_output(plain, text=True)
