"""Reads a project's list of added packages, which the app writes."""

import json
from pathlib import Path


def folders(overlay: Path, python: str) -> list[str]:
    """The folder of each package that was installed under this tag of the runtime."""
    try:
        packages = json.loads((overlay / "packages.json").read_bytes())["packages"]
        return [str(overlay / each["folder"]) for each in packages if each["python"] == python]
    except (OSError, ValueError, KeyError, TypeError):
        return []
