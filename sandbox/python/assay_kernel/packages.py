"""Keeps the project's added packages importable as they come and go."""

import importlib
import sys
from pathlib import Path

from assay_wire import overlay


class Packages:
    def __init__(self, folder: Path | None, python: str) -> None:
        self._folder = folder
        self._python = python
        self._on_path: list[str] = []

    def refresh(self) -> None:
        folders = overlay.folders(self._folder, self._python) if self._folder else []
        if folders == self._on_path:
            return
        # Last on the path, so that none can stand in for a module of the runtime.
        sys.path[:] = [entry for entry in sys.path if entry not in self._on_path] + folders
        self._on_path = folders
        importlib.invalidate_caches()
