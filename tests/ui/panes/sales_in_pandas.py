"""For tst_explorer.cpp: writes sales.csv and result.arrow, and prints what pandas makes of them."""

import json

import numpy as np
import pandas as pd

ROWS = 700
REGION, PRICE, DAY = 'the "region"', "<b>price</b> 💶", "it's a day"

random = np.random.default_rng(3)
sales = pd.DataFrame(
    {
        "id": np.minimum(np.arange(ROWS), ROWS - 3),
        REGION: random.choice(["East", "West", "O'Hare", "east", None], ROWS),
        PRICE: np.where(random.random(ROWS) < 0.1, np.nan, random.gamma(2, 40, ROWS).round(2)),
        DAY: pd.Timestamp("2025-01-01") + pd.to_timedelta(random.integers(0, 300, ROWS), "D"),
        "paid": random.random(ROWS) < 0.5,
    }
)
sales.to_csv("sales.csv", index=False)
sales.astype({REGION: "category", "id": "int32"}).to_feather("result.arrow")


def ids(frame):
    return [str(each) for each in frame["id"]]


price, region = sales[PRICE], sales[REGION]
dear = sales[(price > 100) & (region != "West")].sort_values(PRICE, ascending=False, kind="stable")
start = dear[[REGION, PRICE]].head(3)
answers = {
    "names": list(sales),
    "by_region": ids(sales.sort_values(REGION, kind="stable")),
    "by_both": ids(sales.sort_values([REGION, PRICE], ascending=[True, False], kind="stable")),
    "dear": ids(dear),
    "dear_totals": [len(dear), round(dear[PRICE].sum(), 2), round(dear[PRICE].mean(), 3)],
    "dear_start": start.to_csv(sep="\t", header=False, index=False, float_format="%g"),
    "spring": ids(sales[sales[DAY].between("2025-03-01", "2025-05-31") & sales["paid"]]),
    "unpriced": ids(sales[price.isna()]),
    "searched": ids(sales[region == "O'Hare"]),
    "facts": {
        "values": int(price.count()),
        "distinct": price.nunique(),
        "mean": price.mean(),
        "deviation": price.std(),
        "min": price.min(),
        "p25": price.quantile(0.25),
        "median": price.median(),
        "p95": price.quantile(0.95),
        "max": price.max(),
    },
    "third_bar": ids(sales[(price >= 40) & (price < 60)]),
    "regions": region.value_counts().to_dict(),
    "easts": ids(sales[region.str.lower() == "east"]),
}
print(json.dumps(answers))
