"""What `chart()` accepts, what it tells Claude, and how it refuses."""

from decimal import Decimal

import pandas as pd
import pytest

SALES = pd.DataFrame(
    {"month": ["Jan", "Feb", "Mar"], "sold": [5, 20, -10], "cost": [0.1, 0.2, 0.7]}
)


def labels(drawn):
    return [category["label"] for category in drawn["categories"]]


def test_claude_gets_the_numbers(chart):
    assert chart(SALES, "month", ["sold", "cost"], title="Q1")["text"].splitlines() == [
        "Bar chart 'Q1': sold, cost by month (3 rows)",
        "month | sold | cost",
        "Jan | 5 | 0.1",
        "Feb | 20 | 0.2",
        "Mar | -10 | 0.7",
    ]


def test_long_numbers_are_cut_at_a_line_and_say_so(chart):
    frame = pd.DataFrame({"name": [f"{index:0100}" for index in range(300)], "v": range(300)})
    *lines, last = chart(frame, "name", "v", kind="line")["text"].splitlines()
    assert last == f"… {302 - len(lines)} more lines"
    assert sum(map(len, lines)) < 6100


@pytest.mark.parametrize(
    ("x", "y", "kind"),
    [
        ("region", None, "bar"),
        ("region", "price", "bar"),
        ("when", None, "line"),
        ("when", "price", "line"),
        ("weight", "price", "scatter"),
        ("price", None, "histogram"),
        (None, "price", "histogram"),
    ],
)
def test_the_kind_suits_the_columns(chart, orders, x, y, kind):
    assert chart(orders[:200], x, y)["kind"] == kind


def test_pandas_results_need_no_arguments(chart, orders):
    counts = orders.region.value_counts(ascending=True)
    drawn = chart(counts)
    assert (labels(drawn), drawn["series"][0]["y"]) == (list(counts.index), list(counts))
    assert drawn["agg"] == "none"

    pairs = orders.groupby(["region", "channel"]).quantity.sum()
    assert chart(pairs)["series"] == chart(pairs.unstack())["series"]
    assert chart(pairs)["series"][1] == {"label": "web", "y": list(pairs[:, "web"])}

    monthly = orders.groupby(orders.when.dt.to_period("M")).agg({"quantity": ["sum", "max"]})
    drawn = chart(monthly)
    assert drawn["kind"] == "line"
    assert [one["label"] for one in drawn["series"]] == ["quantity sum", "quantity max"]
    assert drawn["series"][0]["y"] == list(monthly["quantity", "sum"])

    assert chart(orders[orders.quantity > 3].price)["kind"] == "histogram"
    assert chart(orders.region)["kind"] == "bar"


def test_an_ordered_categorical_keeps_its_order(chart):
    scale = ["never", "sometimes", "often"]
    answers = pd.Categorical(["often", "never", "often", "sometimes"], scale, ordered=True)
    assert labels(chart(pd.DataFrame({"a": answers}), "a")) == scale
    assert labels(chart(pd.cut(pd.Series([12, 1, 12]), [0, 2, 10, 20]))) == ["(0, 2]", "(10, 20]"]


@pytest.mark.parametrize(
    ("values", "wanted"),
    [
        ([True, True, False], ["true", "false"]),
        ([1, 1, "a"], ["1", "a"]),
        ([[1], [1], [2]], ["[1]", "[2]"]),
        ([2**70, 2**70, 1], [str(2**70), "1"]),
        ([Decimal("1.10"), Decimal("1.10"), Decimal("2.25")], ["1.10", "2.25"]),
        ([2.0, 2.0, 10.5], ["2", "10.5"]),
        (["\ud800", "\ud800", "b"], ["?", "b"]),
    ],
)
def test_unusual_categories(chart, values, wanted):
    drawn = chart(pd.DataFrame({"k": pd.Series(values, dtype=object)}), "k", kind="bar")
    assert (labels(drawn), drawn["series"][0]["y"]) == (wanted, [2, 1])


@pytest.mark.parametrize("kind", ["bar", "line", "box", "pie"])
def test_names_and_values_stay_text(chart, kind):
    x, y = 'a "b"; DROP TABLE t; --', "<b>it's</b> 📈 ? $1"
    values = ["'); --", "x | y\nz", "?"]
    drawn = chart(pd.DataFrame({x: values, y: [3, 2, 1]}), x, y, kind=kind)
    assert drawn["columns"] == {"x": x, "y": [y], "group": None}
    assert labels(drawn) == values
    assert len(drawn["text"].splitlines()) == 5


@pytest.mark.parametrize(
    ("arguments", "options", "error", "advice"),
    [
        (("mnth",), {}, LookupError, "Did you mean 'month'"),
        ((), {}, ValueError, "Name x and y. Choose from 'month', 'sold', 'cost'"),
        ((SALES.month,), {}, TypeError, "x must be a column's name"),
        (("month",), {"kind": "donut"}, ValueError, "one of bar, line, scatter"),
        (("month", "sold"), {"agg": "avg"}, ValueError, "one of count, sum, mean"),
        (("month",), {"agg": "sum"}, ValueError, "needs a y column"),
        (("sold", "month"), {}, ValueError, "'month' holds text"),
        (("sold",), {"bins": 201}, ValueError, "from 1 to 200"),
        (("month",), {"kind": "bar", "bins": 3}, ValueError, "histogram only"),
        (("month",), {"period": "day"}, ValueError, "dates or times in x"),
        (("month", "sold"), {"kind": "pie"}, ValueError, "negative totals of 'sold'"),
        (("month", "cost"), {"kind": "pie", "agg": "mean"}, ValueError, "parts of a whole"),
        (("month", ["sold", "cost"]), {"group": "month"}, ValueError, "not both"),
    ],
)
def test_mistakes_are_explained(chart, arguments, options, error, advice):
    with pytest.raises(error, match=advice):
        chart(SALES, *arguments, **options)


def test_limits_are_named(chart, orders):
    with pytest.raises(ValueError, match="700 periods, and a bar chart takes up to 400"):
        chart(orders, "when", kind="bar", period="day")
    with pytest.raises(ValueError, match="one row for each value of 'region'"):
        chart(orders, "region", "price", agg="none")
    for kind in ("bar", "line", "scatter", "box"):
        with pytest.raises(ValueError, match="too large"):
            chart(pd.DataFrame({"x": [1, 1], "y": [1.7e308, -1e308]}), "x", "y", kind=kind)
