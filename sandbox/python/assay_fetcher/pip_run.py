"""Runs pip in this process. The sandbox allows no child, so pip can build nothing."""

import contextlib
import io
import re
import runpy
import sys
from collections.abc import Callable

from assay_fetcher.refusal import RefusalError

Progress = Callable[[str, str], None]

_FIXED_OPTIONS = (
    "--isolated",
    "--only-binary=:all:",
    "--no-input",
    "--no-color",
    "--no-cache-dir",
    "--progress-bar=off",
    "--disable-pip-version-check",
    "--no-warn-script-location",
    "--no-warn-conflicts",
)
_FAILURES = (
    ("conflict", r"ResolutionImpossible()"),
    ("bad_hash", r"DO NOT MATCH THE HASHES()"),
    ("no_space", r"No space left on device()"),
    ("no_wheel", r"No matching distribution found for (\S+)"),
    ("no_wheel", r"(?s).*Collecting ([\w.-]+).*while executing command"),
)
_LOGIN = re.compile(r"(?<=://)[^/@\s]+@")


class _Transcript(io.StringIO):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self._progress = progress

    def write(self, text: str) -> int:
        if found := re.match(r"Collecting ([\w.-]+)", text):
            self._progress("downloading", found[1])
        elif text.startswith("Installing collected"):
            self._progress("unpacking", "")
        return super().write(text)


def _refusal(log: str) -> RefusalError:
    for code, pattern in _FAILURES:
        if found := re.search(pattern, log):
            pinned = re.search(r"\(constraint\) (\S+)", log)
            return RefusalError(code, name=found[1] or (pinned[1] if pinned else ""))
    errors = re.findall(r"^ERROR: (.+)", log, re.MULTILINE) or log.splitlines() or [""]
    return RefusalError("pip", detail=_LOGIN.sub("", errors[-1]))


def install(arguments: list[str], progress: Progress) -> None:
    log = _Transcript(progress)
    sys.argv = ["pip", "install", *_FIXED_OPTIONS, *arguments]
    try:
        with contextlib.redirect_stdout(log), contextlib.redirect_stderr(log):
            runpy.run_module("pip", run_name="__main__")
    except SystemExit as end:
        if end.code:
            raise _refusal(log.getvalue()) from end
