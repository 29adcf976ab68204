"""Lines for Claude to read, up to a size that a reply can hold."""

import re

_MAX_CHARACTERS = 30_000
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def shown_path(path: str) -> str:
    """A name may hold a line break, which would pass for another entry."""
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], path)


class Page:
    def __init__(self, max_lines: int) -> None:
        self.lines: list[str] = []
        self.is_cut = False
        self._max_lines = max_lines
        self._room = _MAX_CHARACTERS

    def add(self, line: str) -> bool:
        """False once a line has not fitted."""
        self._room -= len(line) + 1
        self.is_cut |= self._room < 0 or len(self.lines) >= self._max_lines
        if not self.is_cut:
            self.lines.append(line)
        return not self.is_cut
