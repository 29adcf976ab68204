"""Each computation against pandas, NumPy or Matplotlib."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.cbook import boxplot_stats

from assay_charts.points import MAX_POINTS


def names(entries):
    return [entry.get("role") or entry["label"] for entry in entries]


def by_category(drawn, series=0):
    return dict(zip(names(drawn["categories"]), drawn["series"][series]["y"], strict=True))


def notes(drawn):
    return {note["kind"]: note["args"] for note in drawn["notes"]}


def line_of(series):
    return pd.Series(series["y"], pd.to_datetime(series["x"], unit="ms"))


@pytest.mark.parametrize("agg", ["count", "sum", "mean", "median", "min", "max", "distinct"])
def test_grouped_bars(chart, orders, agg):
    drawn = chart(orders, "region", "price", group="channel", agg=agg)
    wanted = orders.groupby(["channel", "region"]).price.agg(agg.replace("distinct", "nunique"))
    assert names(drawn["series"]) == ["shop", "web"]
    for index, channel in enumerate(["shop", "web"]):
        assert by_category(drawn, index) == pytest.approx(wanted[channel].to_dict(), rel=1e-12)
    totals = wanted.groupby("region").sum()[names(drawn["categories"])]
    assert totals.is_monotonic_decreasing
    assert notes(drawn) == {"missing": {"column": "price", "count": 37}}


@pytest.mark.parametrize(("kind", "agg", "kept"), [("bar", "mean", 20), ("pie", "sum", 7)])
def test_other_is_computed_from_its_rows(chart, orders, kind, agg, kept):
    drawn = chart(orders, "product", "weight" if kind == "bar" else "quantity", kind=kind, agg=agg)
    *shown, last = names(drawn["categories"])
    values = orders[drawn["columns"]["y"][0]]
    sizes = values.groupby(orders["product"]).agg("size" if agg == "mean" else "sum")
    assert last == "other"
    assert sorted(sizes[shown]) == sorted(sizes.nlargest(kept))
    rest = values[~orders["product"].isin(shown)].agg(agg)
    assert by_category(drawn)["other"] == pytest.approx(rest)
    assert notes(drawn)["other"] == {"column": "product", "shown": kept, "total": len(sizes)}


def test_missing_and_other_are_not_confused_with_values_of_that_name(chart):
    frame = pd.DataFrame({"k": ["(other)", "(missing)", None, None, None, "(other)"]})
    drawn = chart(frame, "k")
    assert drawn["categories"] == [
        {"label": "(other)"},
        {"label": "(missing)"},
        {"label": "", "role": "missing"},
    ]
    assert drawn["text"].splitlines()[2:] == ['"(other)" | 2', '"(missing)" | 1', "(missing) | 3"]


def test_many_groups_keep_every_row(chart, orders):
    drawn = chart(orders, "region", group="product")
    assert len(drawn["series"]) == 8
    assert names(drawn["series"])[-1] == "other"
    assert sum(sum(series["y"]) for series in drawn["series"]) == len(orders)


PERIODS = {"year": "Y", "quarter": "Q", "month": "M", "week": "W-SUN", "day": "D"}


@pytest.mark.parametrize("period", PERIODS)
def test_periods_on_both_sides_of_1970(chart, orders, period):
    wanted = orders.quantity.groupby(orders.when.dt.to_period(PERIODS[period]).dt.start_time).sum()
    drawn = chart(orders, "when", "quantity", agg="sum", period=period)
    assert line_of(drawn["series"][0]).to_dict() == wanted.to_dict()
    if period != "day":
        bars = chart(orders, "when", "quantity", kind="bar", period=period)
        assert bars["series"][0]["y"] == wanted.tolist()
        first = {"year": "1969", "quarter": "1969-Q1", "month": "1969-02", "week": "1969-02-10"}
        assert bars["categories"][0]["label"] == first[period]


def test_an_empty_period_counts_as_zero_but_has_no_mean(chart):
    days = pd.to_datetime(["2025-01-01", "2025-01-01", "2025-01-04"])
    frame = pd.DataFrame({"day": days, "v": [1, 2, 6]})
    assert chart(frame, "day", period="day")["series"][0]["y"] == [2, 0, 0, 1]
    assert chart(frame, "day", "v", period="day")["series"][0]["y"] == [1.5, 6]
    assert chart(frame, "day", "v", kind="bar", agg="mean")["series"][0]["y"] == [
        1.5,
        None,
        None,
        6,
    ]


@pytest.mark.parametrize("frequency", ["MS", "ME"])
def test_monthly_data_is_not_spread_over_days(chart, frequency):
    months = pd.date_range("2025-01-01", periods=4, freq=frequency).repeat(2)
    drawn = chart(pd.DataFrame({"month": months, "v": range(8)}), "month", "v", agg="sum")
    assert (drawn["x"]["period"], drawn["series"][0]["y"]) == ("month", [1, 5, 9, 13])
    assert drawn["notes"] == []


def test_a_period_that_has_only_begun_is_pointed_out(chart):
    frame = pd.DataFrame({"day": pd.date_range("2025-01-01", "2025-06-30").date})
    assert notes(chart(frame, "day", period="month")) == {}
    assert notes(chart(frame[:-20], "day", period="month")) == {"partial_period": {}}


def test_days_are_those_of_the_columns_zone(chart):
    moments = pd.to_datetime(["2025-03-01 00:30", "2025-03-01 23:30"]).tz_localize("Asia/Tokyo")
    drawn = chart(pd.DataFrame({"at": moments}), "at", kind="bar", period="day")
    assert by_category(drawn) == {"2025-03-01": 2}


def test_moments_at_midnight_are_dates(chart):
    drawn = chart(pd.Series([1, 2], pd.to_datetime(["2025-03-01", "2025-03-09"])))
    assert drawn["x"] == {"type": "date"}
    assert drawn["text"].endswith("2025-03-01 | 1\n2025-03-09 | 2")


def test_times_of_day(chart, orders):
    drawn = chart(orders.assign(at=orders.when.dt.time), "at", kind="bar", period="hour")
    wanted = orders.when.dt.strftime("%H:00").value_counts().to_dict()
    assert by_category(drawn) == wanted


@pytest.mark.parametrize("bins", [None, 1, 7, 200])
@pytest.mark.parametrize("column", ["price", "weight", "quantity"])
def test_histograms(chart, orders, column, bins):
    drawn = chart(orders, column, group="channel", bins=bins)
    values = orders[column].dropna()
    if bins:
        assert drawn["edges"] == np.histogram(values, bins)[1].tolist()
    for series in drawn["series"]:
        own = values[orders.channel == series["label"]]
        assert series["y"] == np.histogram(own, drawn["edges"])[0].tolist()
        assert sum(series["y"]) == len(own)


@pytest.mark.parametrize(
    ("values", "edges", "counts"),
    [
        ([1, 2, 2, 4], [1, 2, 3, 4, 5], [1, 2, 0, 1]),
        ([0, 0.3, 0.6, 0.7, 1], [i / 10 for i in range(11)], [1, 0, 0, 1, 0, 0, 1, 1, 0, 1]),
        ([2.5, 2.5], [2, 3], [2]),
        ([0.0, np.inf, -np.inf], [0, 1], [1]),
    ],
)
def test_values_on_an_edge(chart, values, edges, counts):
    drawn = chart(pd.Series(values))
    assert (drawn["edges"], drawn["series"][0]["y"]) == (edges, counts)


def test_boxes(chart, orders):
    drawn = chart(orders, "region", "price", kind="box", group="channel")
    for series in drawn["series"]:
        for region, box in zip(names(drawn["categories"]), series["boxes"], strict=True):
            rows = orders[(orders.region == region) & (orders.channel == series["label"])]
            [wanted] = boxplot_stats(rows.price.dropna())
            five = [wanted[key] for key in ("whislo", "q1", "med", "q3", "whishi")]
            assert box["five"] == pytest.approx(five)
            assert box["count"] == rows.price.count()
            assert box["outlier_count"] == len(wanted["fliers"])
            assert box["outliers"] == sorted(wanted["fliers"])
    assert "outliers" not in notes(drawn)


def test_many_outliers_are_thinned_over_their_whole_range(chart):
    values = pd.Series([0] * 50_000 + list(range(-3000, 3001)))
    drawn = chart(values, kind="box")
    [box] = drawn["series"][0]["boxes"]
    assert (box["five"], box["outlier_count"]) == ([0] * 5, 6000)
    assert (box["outliers"][0], box["outliers"][-1]) == (-3000, 3000)
    assert np.diff(box["outliers"]).max() <= 80
    assert notes(drawn) == {"outliers": {"shown": len(box["outliers"]), "total": 6000}}


def test_quantiles_that_do_not_fit_in_memory_are_labelled(chart):
    values = pd.Series(np.arange(200_001.0))
    assert notes(chart(values, kind="box")) == {}
    drawn = chart(values, kind="box", room=0)
    assert notes(drawn) == {"estimated": {}}
    assert drawn["series"][0]["boxes"][0]["five"][2] == pytest.approx(100_000, rel=0.02)


def test_a_thinned_line_keeps_its_ends_and_every_spike(chart):
    frame = pd.DataFrame({"x": range(100_000), "y": np.sin(np.arange(100_000) / 500)})
    spikes = dict(zip(range(777, 100_000, 1999), np.resize([9.0, -9.0], 50), strict=True))
    frame.loc[list(spikes), "y"] = list(spikes.values())
    drawn = chart(frame, "x", "y", kind="line")
    [series] = drawn["series"]
    assert notes(drawn) == {"thinned_line": {"shown": len(series["x"]), "total": 100_000}}
    assert len(series["x"]) <= MAX_POINTS
    assert {0, 99_999, *spikes} <= set(series["x"])
    assert series["y"] == frame.y[series["x"]].tolist()
    assert drawn["text"].endswith("| 0 | 99999 | -9 | 9")


def test_a_thinned_scatter_keeps_extremes_strays_and_rare_groups(chart, orders):
    frame = orders.dropna().copy()
    frame.loc[100, ["price", "weight", "channel"]] = [500, -3.5, "rare"]
    drawn = chart(frame, "price", "weight", group="channel")
    points = {(*xy, s["label"]) for s in drawn["series"] for xy in zip(s["x"], s["y"], strict=True)}
    rows = frame[["price", "weight", "channel"]]
    extremes = [*rows[["price", "weight"]].idxmin(), *rows[["price", "weight"]].idxmax(), 100]
    assert set(rows.loc[extremes].itertuples(False, None)) <= points
    assert points <= set(rows.itertuples(False, None))
    assert notes(drawn) == {"thinned_scatter": {"shown": len(points), "total": len(frame)}}
    assert 1500 < len(points) <= MAX_POINTS
    assert chart(frame[::-1], "price", "weight", group="channel")["series"] == drawn["series"]


def test_a_thinned_scatter_is_as_dense_at_its_edges(chart, orders):
    sizes = pd.Series(chart(orders, "quantity", "weight")["series"][0]["x"]).value_counts()
    assert len(sizes) == 12
    assert sizes.min() > sizes.max() * 0.6


def test_a_small_scatter_is_whole(chart, orders):
    frame = orders[100:400]
    drawn = chart(frame, "quantity", "weight")
    [series] = drawn["series"]
    assert list(zip(series["x"], series["y"], strict=True)) == sorted(
        zip(frame.quantity, frame.weight, strict=True)
    )
    assert drawn["text"].endswith(f"| {frame.quantity.corr(frame.weight):.4f}")


def test_several_columns_are_series(chart, orders):
    drawn = chart(orders, "quantity", ["price", "weight"], kind="line")
    wanted = orders.groupby("quantity")[["price", "weight"]].mean()
    for series in drawn["series"]:
        assert series["x"] == wanted.index.tolist()
        assert series["y"] == pytest.approx(wanted[series["label"]].tolist())


@pytest.mark.parametrize("kind", ["bar", "line", "scatter", "box", "pie"])
def test_no_usable_row_gives_no_series(chart, kind):
    frame = pd.DataFrame({"x": [1, 2], "y": [np.nan, np.inf]})
    drawn = chart(frame, "x", "y", kind=kind)
    assert drawn["series"] == chart(frame[:0], "x", "y", kind=kind)["series"] == []
    assert notes(drawn) == {kind: {"column": "y", "count": 1} for kind in ("missing", "not_finite")}
