"""Made-up data, code and answers of the kind that an analysis has. The same on every run."""

import datetime
import itertools
from random import Random

REGIONS = ("North", "South", "East", "West", "Zürich", "東京")
PRODUCTS = ("Notebook", "Desk lamp", "Keyboard", "Headphones", "Office chair", "Standing desk")
FIRST_STEP = 'orders = load("orders")\norders'
FLOOD = 'for n in range(100_000):\n    print(f"order {n:>6}: checked, total {n * 1.37:12.2f}")'
MESSAGES, CHARTS = 2000, 200

PLOTS = (
    'ax.hist(part["revenue"], bins=40)',
    'ax.scatter(part["price"], part["revenue"], c=part["quantity"], s=8, alpha=0.6)',
    'ax.plot(part.groupby("day")["revenue"].sum().rolling(7).mean())',
    'part.groupby("product")["revenue"].sum().sort_values().plot.barh(ax=ax)',
)


def orders_csv() -> str:
    random = Random(1)
    lines = ["id,day,region,product,quantity,price,revenue,returned"]
    for number in range(10_000):
        day = datetime.date(2025, 1, 1) + datetime.timedelta(random.randrange(365))
        quantity, price = random.randint(1, 9), random.lognormvariate(4, 0.7)
        lines.append(
            f"{number},{day},{random.choice(REGIONS)},{random.choice(PRODUCTS)},{quantity},"
            f"{price:.2f},{quantity * price:.2f},{random.random() < 0.05}"
        )
    return "\n".join(lines) + "\n"


def _selection(number: int) -> str:
    return f"""orders = load("orders")
# Returns would overstate revenue, so leave them out.
kept = orders[~orders["returned"]]
part = kept.sample(1500, random_state={number})
print(f"{{len(orders) - len(kept):,}} returned orders left out")
"""


def chart_code(number: int) -> str:
    return f"""{_selection(number)}
fig, ax = plt.subplots()
{PLOTS[number % len(PLOTS)]}
ax.set_title("Revenue in sample {number}")
plt.show()"""


def table_code(number: int) -> str:
    return f"""{_selection(number)}
summary = (
    part.groupby(["region", "product"])["revenue"]
    .agg(["count", "mean", "median", "std", "sum"])
    .sort_values("sum", ascending=False)
)
summary.round(2)"""


def _sentence(random: Random) -> str:
    region, product = random.choice(REGIONS), random.choice(PRODUCTS)
    share, amount = random.uniform(1, 40), random.randrange(1000, 900_000)
    return random.choice(
        (
            f"In {region}, **{product}** brought in €{amount:,}, or {share:.1f}% of the total.",
            f"The median of `revenue` is {share:.1f}% below its mean, so a few orders dominate.",
            f"I left out {amount % 400} returned orders, which *slightly* lowers {region}'s share.",
            f"{product} grew by {share:.1f}% (r ≈ 0.{amount % 90 + 10}) — too little to call.",
        )
    )


def _paragraph(random: Random) -> str:
    return " ".join(_sentence(random) for _ in range(random.randint(2, 4)))


def _list(random: Random) -> str:
    return "\n".join(f"- {_sentence(random)}" for _ in range(3)) + f"\n  1. {_sentence(random)}"


def _table(random: Random, rows: int) -> str:
    lines = ["| Region | Product | Orders | Revenue | Change |", "|---|---|--:|--:|--:|"]
    for _ in range(rows):
        lines.append(
            f"| {random.choice(REGIONS)} | {random.choice(PRODUCTS)} | {random.randrange(900)} "
            f"| €{random.randrange(900_000):,} | **{random.uniform(-20, 20):+.1f}%** |"
        )
    return "\n".join(lines)


def _section(random: Random, number: int) -> str:
    blocks = [f"## Finding {number + 1}", _paragraph(random), _list(random)]
    blocks += [_table(random, 60 if number == 5 else 8), f"> {_sentence(random)}"]
    return "\n\n".join([*blocks, f"```python\n{table_code(number)}\n```", _paragraph(random), ""])


def report(size: int) -> str:
    """At least `size` bytes of headings, prose, lists, tables, quotations and code."""
    random, text = Random(size), ""
    for number in itertools.count():
        if len(text.encode()) >= size:
            break
        text += _section(random, number)
    return text


def long_conversation() -> list[dict[str, str]]:
    """Every second turn has a step, and so a second reply; every second step draws a chart."""
    random, turns = Random(2), []
    for number in range(4 * CHARTS):
        blocks = [_paragraph(random), _table(random, 6) if number % 3 == 0 else _list(random)]
        turn = {
            "question": f"How did {random.choice(PRODUCTS)} do in {random.choice(REGIONS)}?",
            "answer": report(6000 + number) if number % 50 == 25 else "\n\n".join(blocks),
        }
        if number % 2:
            code = chart_code if number % 4 == 3 else table_code
            turn |= {"remark": "I will check.", "title": "Revenue", "code": code(number // 4)}
        turns.append(turn)
    # Claude is sent at most 80 charts, so with 78 since the last summary the next request is about
    # the largest there is.
    for charts_left in (78, 156):
        turns[-4 * charts_left]["summary"] = report(4000)
    return turns
