"""Three analyses of generated tables. The sentences in figures/ were written about their output."""

import numpy as np
import pandas as pd


def _days(random, count):
    return pd.Timestamp("2025-01-01") + pd.to_timedelta(random.randint(0, 365, count), "D")


def _orders(random, count=24_000):
    frame = pd.DataFrame(
        {
            "ordered": _days(random, count),
            "region": random.choice(
                ["West", "East", "North", "South"], count, p=[0.33, 0.28, 0.22, 0.17]
            ),
            "channel": random.choice(["web", "shop", "phone"], count, p=[0.6, 0.3, 0.1]),
            "store": random.randint(1, 101, count),
            "product": [f"P{each:03}" for each in random.zipf(1.2, count) % 140],
            "quantity": random.randint(1, 13, count),
            "price": random.lognormal(3.6, 0.8, count).round(2),
            "returned": random.rand(count) < 0.07,
        }
    )
    return frame.assign(price=frame.price.mask(random.rand(count) < 0.0015))


def _staff(random, count=4800):
    tenure = random.gamma(2, 3, count).round(1)
    departments = ["Sales", "Engineering", "Support", "Finance", "Legal", "Marketing"]
    frame = pd.DataFrame(
        {
            "department": random.choice(departments, count, p=[0.3, 0.25, 0.2, 0.1, 0.03, 0.12]),
            "team": [f"Team {each}" for each in random.randint(1, 96, count)],
            "age_band": random.choice(["18-24", "25-34", "35-49", "50+"], count),
            "tenure": tenure,
            "salary": (38_000 + 1900 * tenure + random.lognormal(9.3, 0.6, count)).round(),
            "left": random.rand(count) < 0.24 - 0.012 * np.minimum(tenure, 15),
        }
    )
    return frame.assign(**{f"q{each}": random.randint(1, 6, count) for each in range(1, 31)})


def _shipments(random, count=15_000):
    carriers = ["Arrow", "Beacon", "Comet", "Delta", "Eagle"]
    weight = random.lognormal(2.2, 0.9, count).round(1)
    carrier = random.choice(5, count, p=[0.35, 0.25, 0.2, 0.15, 0.05])
    return pd.DataFrame(
        {
            "sent": _days(random, count),
            "carrier": np.array(carriers)[carrier],
            "lane": [f"L{each}" for each in random.randint(100, 200, count)],
            "weight": weight,
            "cost": (6 + weight * (1.1 + 0.12 * carrier) + random.gamma(2, 2, count)).round(2),
            "days": 1 + random.poisson(2 + 0.3 * carrier),
            "damaged": random.rand(count) < 0.012,
        }
    )


def tables():
    # This generator's numbers are the same in every version of NumPy.
    random = np.random.RandomState(7)
    return {"orders": _orders(random), "staff": _staff(random), "shipments": _shipments(random)}


STEPS = {
    "orders": [
        """raw = load("orders")
orders = raw.dropna(subset=["price"]).assign(revenue=lambda f: f.quantity * f.price)
orders["month"] = pd.to_datetime(orders.ordered).dt.strftime("%Y-%m")
print("Orders:", len(raw), "with a price:", len(orders))
print(f"Total revenue: ${orders.revenue.sum():,.2f}")
print(f"Return rate: {orders.returned.mean():.2%}")
print("Stores:", orders.store.nunique(), "products:", orders["product"].nunique())
orders[["quantity", "price", "revenue"]].describe()""",
        """by_region = orders.groupby("region").agg(
    revenue=("revenue", "sum"), orders=("revenue", "size"), average=("revenue", "mean"),
    returns=("returned", "sum"))
by_region.assign(share=by_region.revenue / by_region.revenue.sum())""",
        """monthly = orders.groupby("month").revenue.sum().to_frame()
print(monthly.assign(growth=monthly.revenue.pct_change() * 100).round(2))
chart(orders, "channel", "revenue", kind="bar", agg="sum")""",
        """display(orders.pivot_table("revenue", "store", "month", "sum"))
display(pd.crosstab(orders.store, orders.month))
display(pd.crosstab(orders.store, orders.month, normalize="index"))
display(orders.pivot_table("price", "store", "month", "mean"))
orders.groupby("product").agg(
    revenue=("revenue", "sum"), units=("quantity", "sum"), orders=("revenue", "size"),
    returns=("returned", "sum"), return_rate=("returned", "mean"),
).sort_values("revenue", ascending=False)""",
    ],
    "staff": [
        """staff = load("staff")
print(f"{len(staff):,} employees, of whom {staff.left.sum()} left ({staff.left.mean():.1%})")
print("Median salary", staff.salary.median(), "mean tenure", staff.tenure.mean())
print("Correlation of tenure and salary:", staff.tenure.corr(staff.salary))
staff.groupby("department").agg(
    people=("left", "size"), leavers=("left", "sum"), attrition=("left", "mean"),
    salary=("salary", "mean"), tenure=("tenure", "median"))""",
        """from scipy import stats
gone, stayed = staff[staff.left].salary, staff[~staff.left].salary
test = stats.ttest_ind(gone, stayed)
gap = gone.mean() - stayed.mean()
print(f"leavers {gone.mean():.0f}, stayers {stayed.mean():.0f}, difference {gap:.0f}")
print(f"t = {test.statistic:.3f}, p = {test.pvalue:.2e}")
print(staff.groupby("age_band").left.agg(["size", "mean"]))
print(f"Payroll: {staff.salary.sum()}")""",
        """questions = staff.filter(regex="^q")
display(questions.groupby(staff.team).mean())
display((questions > questions.stack().median()).groupby(staff.team).sum())
staff.groupby("team").agg(
    people=("left", "size"), leavers=("left", "sum"), attrition=("left", "mean")
).sort_values("attrition", ascending=False)""",
    ],
    "shipments": [
        """ships = load("shipments")
ships["late"] = ships.days > ships.days.quantile(0.9)
ships["month"] = pd.to_datetime(ships.sent).dt.strftime("%Y-%m")
print(f"shipments: {len(ships)}\\nfreight cost: {ships.cost.sum():.2f}\\nlate: {ships.late.sum()}")
print(f"damaged: {ships.damaged.sum()} ({ships.damaged.mean() * 100:.2f}%)")
print("total weight (kg):", ships.weight.sum().round(1))
ships[["weight", "cost", "days"]].describe()""",
        """sql('''SELECT carrier, count(*) AS shipments, sum(cost) AS cost,
sum(cost) / sum(weight) AS cost_per_kg,
avg(days) AS mean_days, avg(late::int) AS late_share, sum(damaged::int) AS damaged
FROM ships GROUP BY carrier ORDER BY cost DESC''')""",
        """by_month = ships.groupby("month").agg(shipments=("cost", "size"), cost=("cost", "sum"))
by_month["change"] = by_month.cost.pct_change()
display(by_month)
print(ships.groupby("lane").agg(
    cost=("cost", "sum"), late=("late", "sum"), days=("days", "mean")).nlargest(6, "cost"))""",
        """for values, how in [("cost", "sum"), ("cost", "size"), ("days", "mean"),
                    ("late", "mean"), ("weight", "max")]:
    display(ships.pivot_table(values, "lane", "month", how))""",
    ],
}
