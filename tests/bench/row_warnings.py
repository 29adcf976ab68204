"""What observing rows costs: the same pandas code with the kernel's hooks and without."""

import json
from statistics import median
from typing import Any

from .lab import BUILD, BenchError, Lab
from .report import Row

ROUNDS = 5
# Each but the lookup raises its warning, which is the dearer case.
CASES = {
    "lookup join": "facts.merge(lookup, on='key', how='left')",
    "join on duplicate keys": "facts.merge(doubled, on='key')",
    "dropna": "facts.dropna()",
    "drop_duplicates": "facts.drop_duplicates('key')",
    "groupby with missing keys": "facts.groupby('gappy').value.sum()",
    "to_numeric": "pd.to_numeric(facts.text[:200_000], errors='coerce')",
    "a loop of small dropna": "[part.dropna() for _, part in facts[:20_000].groupby('small')]",
}

TIMER = """
import json, sys, time
import numpy as np, pandas as pd

sys.path.insert(0, sys.argv[1])
from assay_kernel import rows

random, count = np.random.default_rng(1), 2_000_000
facts = pd.DataFrame({"key": random.integers(0, 50_000, count), "value": random.random(count)})
facts["gappy"] = (facts.key % 100).where(facts.value > 0.01)
facts["small"] = facts.key % 200
facts["text"] = facts.key.astype(str).where(facts.value > 0.01, "n/a")
lookup = pd.DataFrame({"key": np.arange(50_000), "name": 1.5})
doubled = pd.concat([lookup[100:], lookup[-20:]])
ledger = rows.Ledger({"step"})
if sys.argv[2] == "observed":
    rows.observe(ledger)
results = []
for source in json.loads(sys.argv[3]):
    code, times = compile(source, "step", "eval"), []
    for _ in range(5):
        ledger.begin("step")
        start = time.perf_counter()
        eval(code)
        warnings = ledger.end()
        times.append((time.perf_counter() - start) * 1000)
    results.append([min(times), len(warnings)])
print(json.dumps(results))
"""


def measure(lab: Lab) -> list[Row]:
    sources = json.dumps(list(CASES.values()))
    runs: dict[str, list[Any]] = {"observed": [], "plain": []}
    for _ in range(ROUNDS):
        for mode, results in runs.items():
            command = [BUILD / "runtime/bin/python", "-B", "-", BUILD / "python", mode, sources]
            results.append(lab.run(command, TIMER))
    if [bool(count) for _, count in runs["observed"][0]] != ["lookup" not in n for n in CASES]:
        raise BenchError("The wrong cases raised warnings.")
    rows = []
    for index, name in enumerate(CASES):
        ours, plain = (median(run[index][0] for run in results) for results in runs.values())
        rows.append(Row(f"Row warnings: {name}", ours, peer=("pandas", plain), ratio_at_most=1.1))
    return rows
