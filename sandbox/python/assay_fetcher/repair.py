"""The parts of a repair before and after the fetcher's. They open no connection."""

import contextlib
import importlib
import importlib.util
import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from assay_fetcher import health


def _all_but_pip(folder: str, names: list[str]) -> list[str]:
    if Path(folder).name != "site-packages":
        return []
    return [name for name in names if name.partition("-")[0] != "pip"]


def seed(root: Path) -> None:
    """Makes root/runtime, a Python with only pip, from the one that runs this."""
    runtime = root / "runtime"
    shutil.rmtree(root, ignore_errors=True)
    (root / "fetched").mkdir(parents=True)
    if importlib.util.find_spec("venv"):
        importlib.import_module("venv").create(runtime, symlinks=True, with_pip=True)
    else:
        # An installer's Python runs from any folder, and an AppImage's has no lasting one.
        shutil.copytree(sys.prefix, runtime, symlinks=True, ignore=_all_but_pip)
    trial = "import ssl, pip._internal.commands.install"
    subprocess.run([runtime / "bin" / "python", "-I", "-c", trial], check=True)
    print("\n" + json.dumps({"seeded": True}))


def complete(root: Path) -> None:
    """Run by root/runtime. Takes in what was fetched, and reports its health."""
    site = Path(sysconfig.get_path("purelib"))
    for entry in (root / "fetched" / "packages").iterdir():
        shutil.rmtree(site / entry.name, ignore_errors=True)
        entry.rename(site / entry.name)
    shutil.rmtree(root / "fetched")
    importlib.invalidate_caches()
    # A package that does not load is named below.
    with contextlib.suppress(ImportError):
        from assay_kernel import fonts

        fonts.build_cache(Path(sys.prefix) / "share" / "assay-cache")
    health.main()
