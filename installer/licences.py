"""Prints the licences of what the installers carry, as plain text.

licences.py runtime CONDA_META   the interpreter that runs this script, and its packages
licences.py system FILE...       the Debian packages that own these files
"""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import PathDistribution
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
RULE = "=" * 78


def read(file: Path) -> str:
    text = file.read_text(encoding="utf-8", errors="replace")
    return re.sub(r"[\x00-\x08\x0b-\x1f]", "", text).strip()


def section(title: str, files: Iterable[Path]) -> str:
    texts = dict.fromkeys(read(file) for file in sorted(files) if file.is_file())
    return "\n\n".join([f"{RULE}\n{title}\n{RULE}", *texts]) + "\n"


def conda_sections(records: Path) -> Iterator[str]:
    for file in sorted(records.glob("*.json")):
        record = json.loads(file.read_text())
        kept = (name for name in record["files"] if "site-packages" not in name)
        if any((Path(sys.prefix) / name).exists() for name in kept):
            texts = Path(record["extracted_package_dir"], "info", "licenses").rglob("*")
            yield section(f"{record['name']} {record['version']} ({record['license']})", texts)


def wheel_sections() -> Iterator[str]:
    for folder in sorted(Path(sysconfig.get_path("purelib")).glob("*.dist-info")):
        package = PathDistribution(folder)
        files = [f for f in folder.rglob("*") if LICENCE_FILE.search(str(f.relative_to(folder)))]
        yield section(f"{package.name} {package.version}", files or [folder / "METADATA"])
    fonts = Path(sysconfig.get_path("purelib"), "matplotlib/mpl-data/fonts")
    yield section("The fonts in matplotlib", fonts.rglob("LICENSE*"))


def query_dpkg(*arguments: str) -> list[str]:
    command = ["dpkg-query", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()


def owners(files: list[str]) -> dict[str, str]:
    """The package of each file that has one. dpkg may know /usr/lib/x as /lib/x."""
    spellings = {path: file for file in files for path in (file, file.removeprefix("/usr"))}
    found = (line.partition(": ") for line in query_dpkg("--search", *spellings))
    return {
        spellings[path]: package
        for package, _, path in found
        if path in spellings and not package.startswith("diversion ")
    }


def system_sections(files: list[str]) -> Iterator[str]:
    owned = owners(files) if shutil.which("dpkg-query") else {}
    notices: dict[str, Path] = {}
    if owned:
        layout = "--showformat=${Package}\t${source:Package} ${source:Version}\n"
        for line in query_dpkg("--show", layout, *set(owned.values())):
            package, source = line.split("\t")
            notices[source] = Path("/usr/share/doc", package, "copyright")
    common: set[Path] = set()
    for source, notice in sorted(notices.items()):
        text = section(source, [notice])
        common.update(Path(path).resolve() for path in COMMON_LICENCE.findall(text))
        yield text
    for licence in sorted(filter(Path.is_file, common)):
        yield section(str(licence), [licence])
    for file in sorted(set(files) - set(owned)):
        print(f"No licence text was found for {file}.", file=sys.stderr)
        yield section(f"{Path(file).name} (see the documentation of its package)", [])


def main() -> int:
    match sys.argv[1:]:
        case ["runtime", records]:
            sections = [*conda_sections(Path(records)), *wheel_sections()]
        case ["system", *files]:
            sections = list(system_sections([str(Path(file).resolve()) for file in files]))
        case _:
            print(__doc__, file=sys.stderr)
            return 2
    sys.stdout.buffer.write("".join(f"{text}\n" for text in sections).encode())
    return 0


if __name__ == "__main__":
    sys.exit(main())
