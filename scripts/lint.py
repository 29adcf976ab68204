"""Runs the formatters and linters for `./dev lint` and `./dev format`."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SOURCE_FOLDERS = ("app", "sandbox", "tests")
GCC_ONLY_FLAGS = {"-Winvalid-pch", "-Wno-restrict", "-Wno-maybe-uninitialized", "-Werror"}
FLAGS_WITH_A_FILE = {"-include", "-o", "-c"}


def clang_tool(name: str) -> str:
    return shutil.which(f"{name}-19") or name


def cpp_files() -> list[str]:
    found = (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))
    return sorted(str(path) for path in found if path.suffix in {".cpp", ".h"})


def run(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def run_module(*command: str) -> bool:
    return run(sys.executable, "-m", *command)


def portable_flags(command: str) -> list[str]:
    """The flags of one compile command, without its files and its precompiled header."""
    words = iter(shlex.split(command)[1:])
    flags = []
    for word in words:
        if word in FLAGS_WITH_A_FILE:
            next(words)
        elif word not in GCC_ONLY_FLAGS:
            flags.append(word)
    return flags


def unity_units() -> dict[Path, list[str]]:
    """One file per target that includes all its sources, so Qt's headers are parsed once."""
    sources: dict[str, list[str]] = defaultdict(list)
    flags: dict[str, list[str]] = {}
    ours = set(cpp_files())
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"].rpartition(" -o ")[2])
        if target and (str(Path(entry["file"]).resolve()) in ours or "/Unity/" in entry["file"]):
            sources[target[1]].append(entry["file"])
            flags[target[1]] = portable_flags(entry["command"])

    (BUILD / "lint").mkdir(exist_ok=True)
    units = {}
    for name in sorted(sources, key=lambda name: -len(sources[name])):
        unit = BUILD / "lint" / f"{name}.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in sorted(sources[name])))
        units[unit] = flags[name]
    return units


def tidy_unit(unit: Path, flags: list[str]) -> bool:
    ours = f"^{re.escape(str(ROOT))}/({'|'.join(SOURCE_FOLDERS)})/"
    command = [clang_tool("clang-tidy"), "--quiet", f"--header-filter={ours}", str(unit), "--"]
    done = subprocess.run([*command, *flags], capture_output=True, text=True, check=False)
    if done.returncode:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def clang_tidy(only: list[str]) -> bool:
    units = {unit: flags for unit, flags in unity_units().items() if not only or unit.stem in only}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(tidy_unit, units, units.values()))
    return bool(results) and all(results)


def actionlint() -> bool | None:
    """None when it cannot be had: Debian has no package of it, so it comes from conda-forge."""
    prefix = BUILD / "actionlint"
    program = shutil.which("actionlint") or str(prefix / "bin" / "actionlint")
    if not Path(program).exists() and shutil.which("micromamba"):
        channel = ["--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", "-qy", "--prefix", str(prefix), *channel, "actionlint=1.7")
    if not Path(program).exists():
        print("Install actionlint, or micromamba to fetch it, to check the workflows.")
        return None
    return run(program, *map(str, (ROOT / ".github" / "workflows").glob("*.yml")))


def check(targets: list[str]) -> bool:
    shell_scripts = ["dev", ".ci/run", *map(str, (ROOT / "scripts").glob("*.sh"))]
    for pattern in ("*.sh", "postinst", "prerm"):
        shell_scripts += map(str, (ROOT / "installer").rglob(pattern))
    checks: dict[str, Callable[[], bool | None]] = {
        "clang-format": lambda: run(clang_tool("clang-format"), "-n", "--Werror", *cpp_files()),
        "ruff format": lambda: run_module("ruff", "format", "--check", "--quiet"),
        "ruff": lambda: run_module("ruff", "check", "--quiet"),
        "mypy": lambda: run_module("mypy", "--no-error-summary"),
        "shellcheck": lambda: run("shellcheck", "--external-sources", *shell_scripts),
        "translations": lambda: run(sys.executable, "scripts/translations.py", "check"),
        "actionlint": actionlint,
        "clang-tidy": lambda: clang_tidy(targets),
    }
    clean = True
    for name, passes in checks.items():
        passed = passes()
        verdict = {True: "clean", False: "FAILED", None: "SKIPPED"}[passed]
        print(f"{name}: {verdict}", flush=True)
        clean &= passed is not False
    return clean


def reformat() -> bool:
    return (
        run(clang_tool("clang-format"), "-i", *cpp_files())
        and run_module("ruff", "check", "--quiet", "--select", "I", "--fix")
        and run_module("ruff", "format", "--quiet")
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "format"])
    parser.add_argument("targets", nargs="*", help="run clang-tidy on these CMake targets only")
    arguments = parser.parse_args()
    passed = check(arguments.targets) if arguments.action == "check" else reformat()
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
