"""Calls `chart()` in this process, on a real DuckDB."""

import contextlib
import json

import duckdb
import numpy as np
import pandas as pd
import pytest

from assay_charts.inline import Charts
from assay_charts.summary import summary


@pytest.fixture(scope="session")
def connection():
    return duckdb.connect()


@pytest.fixture
def chart(connection):
    """Returns the description as the app receives it, with Claude's text under "text"."""

    def draw(*arguments, room=2**30, **options):
        shown = []
        charts = Charts(
            None, lambda: contextlib.nullcontext(connection), lambda: room, shown.append
        )
        charts.chart(*arguments, **options)
        [description] = shown
        return json.loads(json.dumps(description, allow_nan=False)) | {"text": summary(description)}

    return draw


@pytest.fixture(scope="session")
def orders():
    random, count = np.random.default_rng(5), 20_000
    seconds = random.integers(0, 700 * 86_400, count)
    frame = pd.DataFrame(
        {
            "region": random.choice(["North", "South", "East", "West"], count),
            "channel": random.choice(["web", "shop"], count),
            "product": [f"p{number}" for number in random.zipf(1.5, count) % 300],
            "when": pd.Timestamp("1969-02-10") + pd.to_timedelta(seconds, "s"),
            "quantity": random.integers(1, 13, count),
            "price": random.lognormal(3, 1, count).round(2),
            "weight": random.normal(0, 1, count),
        }
    )
    frame.loc[:36, "price"] = np.nan
    return frame
