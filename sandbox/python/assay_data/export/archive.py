"""The zip file beside a notebook or a script: its tables, and the code that loads them."""

import json
import zipfile
from importlib import metadata
from pathlib import Path

from assay_data.export import files, rows
from assay_data.export.table_files import to_parquet
from assay_data.jobs import Job
from assay_wire import Message

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("pandas", "numpy", "matplotlib", "seaborn", "duckdb", "pyarrow")
_COPIED = (
    "assay_standalone/*.py",
    "assay_charts/*.py",
    "assay_kernel/__init__.py",
    "assay_kernel/assay.mplstyle",
    "assay_kernel/defaults.py",
    "assay_kernel/frames.py",
    "assay_kernel/scope.py",
    "assay_kernel/text.py",
    "assay_wire/column_types.py",
)


def requirements() -> str:
    return " ".join(f"{name}=={metadata.version(name)}" for name in _PACKAGES)


def write(job: Job, inputs: list[Message]) -> None:
    members = {each["name"]: f"tables/{each['name']}.parquet" for each in inputs}
    # Steps from before a table was renamed still call it by an earlier name.
    former = {name: members[each["name"]] for each in inputs for name in each["former_names"]}
    with files.target(job, 0) as file, zipfile.ZipFile(file, "w") as archive:
        for each in inputs:
            with archive.open(members[each["name"]], "w", force_zip64=True) as member:
                to_parquet(job, rows.stored(job, each["file"], each["columns"]), member)
        archive.writestr("tables.json", json.dumps({"version": 1, "tables": former | members}))
        for path in sorted(path for pattern in _COPIED for path in _ROOT.glob(pattern)):
            if path.name != "service.py":
                archive.writestr(path.relative_to(_ROOT).as_posix(), path.read_bytes())
        # The package's own would import the protocol, which needs Unix.
        archive.writestr("assay_wire/__init__.py", "")
