"""What is installed, and the parting of pip's result into one folder for each package."""

import importlib.machinery
import importlib.metadata
import re
import shutil
import sys
from pathlib import Path

from assay_fetcher.refusal import RefusalError
from assay_wire import Message


def canonical(requirement: str) -> str:
    """The name at the start of a requirement, as an index spells it."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement.strip())[0]).lower()


def required_names(requirements: Path) -> list[str]:
    """Without those that only some systems need."""
    pins = re.findall(r"^([\w.-]+)==(.*)$", requirements.read_text(), re.MULTILINE)
    return list(dict.fromkeys(canonical(name) for name, rest in pins if "platform" not in rest))


def show_metadata_only(folders: list[str], scratch: Path) -> None:
    """Lets pip see these packages as installed, while none of their code can be imported."""
    for number, folder in enumerate(folders):
        shelf = scratch / str(number)
        for info in Path(folder).glob("*.dist-info"):
            shutil.copytree(info, shelf / info.name)
        sys.path.append(str(shelf))


def installed_versions() -> dict[str, str]:
    """The first of each name on the path is the one that counts."""
    found = reversed(list(importlib.metadata.distributions()))
    return {canonical(each.name): each.version for each in found if each.name}


def _files(distribution: importlib.metadata.Distribution) -> list[Path]:
    """Without programs and other files that lie outside site-packages."""
    paths = (Path(file) for file in distribution.files or [])
    return [path for path in paths if not path.is_absolute() and ".." not in path.parts]


def _needs(distribution: importlib.metadata.Distribution, dependencies: set[str]) -> list[str]:
    """An extra's requirement counts only if it came along, since then something asked for it."""
    needed = {
        canonical(each)
        for each in distribution.requires or []
        if "extra" not in each.partition(";")[2] or canonical(each) in dependencies
    }
    return sorted(needed)


def check_modules(site: Path, wanted: set[str], search_path: list[str]) -> None:
    """Refuses a package that could never be imported, or that would displace a namespace."""
    for distribution in importlib.metadata.distributions(path=[str(site)]):
        if (name := canonical(distribution.name)) in wanted:
            _check_modules(name, _files(distribution), search_path)


def _check_modules(name: str, files: list[Path], search_path: list[str]) -> None:
    sources = [file for file in files if file.suffix in (".py", ".so")]
    modules = {file.parts[0].partition(".")[0] for file in sources}
    taken = set()
    for module in modules:
        spec = importlib.machinery.PathFinder.find_spec(module, search_path)
        is_regular = bool({Path(module, "__init__.py"), Path(f"{module}.py")} & set(sources))
        if spec and not spec.origin and is_regular and module != "tests":
            raise RefusalError("shadows", name=name, detail=module)
        if module in sys.stdlib_module_names or (spec and spec.origin):
            taken.add(module)
    if taken and taken == modules:
        raise RefusalError("shadows", name=name, detail=min(taken))


def part(site: Path, target: Path, wanted: set[str], python: str) -> list[Message]:
    """Moves each package of `site` to target/N, and describes them in that order."""
    found = sorted(importlib.metadata.distributions(path=[str(site)]), key=lambda each: each.name)
    dependencies = {canonical(each.name) for each in found} - wanted
    packages = []
    moved: dict[Path, Path] = {}
    for number, distribution in enumerate(found):
        name = canonical(distribution.name)
        files = _files(distribution)
        packages.append(
            {
                "name": name,
                "version": distribution.version,
                "needs": _needs(distribution, dependencies),
                "python": python,
            }
        )
        for file in files:
            destination = target / str(number) / file
            destination.parent.mkdir(parents=True, exist_ok=True)
            if (site / file).is_file():
                moved[file] = (site / file).rename(destination)
            elif file in moved and moved[file] != destination:
                shutil.copy2(moved[file], destination)
    return packages
