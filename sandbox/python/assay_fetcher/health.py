"""Says which of the runtime's packages are missing or damaged."""

import base64
import contextlib
import csv
import hashlib
import importlib
import importlib.metadata
import json
from pathlib import Path

from assay_fetcher.distributions import canonical, required_names

# An installed copy has no lists of files to check, so there only imports tell.
_MODULES = {
    "numpy": "numpy",
    "pandas": "pandas",
    "pyarrow": "pyarrow.parquet",
    "duckdb": "duckdb",
    "matplotlib": "matplotlib.figure",
    "scipy": "scipy.stats",
    "seaborn": "seaborn",
    "scikit-learn": "sklearn",
    "statsmodels": "statsmodels",
    "python-calamine": "python_calamine",
    "pip": "pip._internal.commands",
}


def _matches(file: Path, recorded: str) -> bool:
    algorithm, _, expected = recorded.partition("=")
    try:
        with file.open("rb") as content:
            digest = hashlib.file_digest(content, algorithm).digest()
    except (OSError, ValueError):
        return False
    return expected in (base64.urlsafe_b64encode(digest).decode().rstrip("="), digest.hex())


def _is_whole(distribution: importlib.metadata.Distribution) -> bool:
    # From Python 3.12 on, Distribution.files leaves out the files that are missing.
    rows = csv.reader((distribution.read_text("RECORD") or "").splitlines())
    return all(
        len(row) == 3 and _matches(Path(str(distribution.locate_file(row[0]))), row[1])
        for row in rows
        if row[1:2] != [""] and not row[0].startswith("..") and not row[0].endswith(".pyc")
    )


def _imports(module: str) -> bool:
    with contextlib.suppress(Exception):
        return bool(importlib.import_module(module))
    return False


def damaged(requirements: Path) -> list[str]:
    needed = set(required_names(requirements))
    found = importlib.metadata.distributions()
    whole = {canonical(each.name) for each in found if each.name and _is_whole(each)}
    if altered := needed - whole:
        # Imports would only add the packages that rest on these.
        return sorted(altered)
    loaded = [*needed & {*_MODULES}, "pip"]
    return sorted(name for name in loaded if not _imports(_MODULES[name]))


def main() -> None:
    print("\n" + json.dumps({"damaged": damaged(Path(__file__).parents[1] / "requirements.txt")}))
