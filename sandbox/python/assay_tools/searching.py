"""The `grep` tool."""

import re
import stat
import warnings
from collections import deque
from typing import BinaryIO

from assay_tools import texts
from assay_tools.call import Call, bad_input, counted
from assay_tools.listing import compile_glob
from assay_tools.page import Page, shown_path
from assay_tools.places import Place, Walk, open_file

_MAX_LINES = 500
_LINE_CHARACTERS = 400
# With these, a block can fail to match although one of its lines does.
_SEES_BEYOND_LINE = re.compile(r"\\[AZ]|\(\?<?!|\(\?>|[*+?}]\+|\(\?\w*-")
_PLAIN_WORDS = re.compile(r"""[\w |:;,/=@%"'<>#-]+""", re.ASCII)


def _compile(call: Call) -> re.Pattern[str]:
    flags = re.MULTILINE | (re.IGNORECASE if call.flag("ignore_case") else 0)
    try:
        with warnings.catch_warnings(action="ignore"):
            return re.compile(call.filled("pattern"), flags)
    except (re.error, OverflowError, RecursionError) as error:
        raise bad_input("pattern", f"is not a valid Python regular expression: {error}.") from None


def _excerpt(line: str, position: int) -> str:
    start = max(0, min(position - _LINE_CHARACTERS // 4, len(line) - _LINE_CHARACTERS))
    end = start + _LINE_CHARACTERS
    return f"{'…' if start else ''}{line[start:end]}{'…' if end < len(line) else ''}"


class _Search:
    def __init__(self, call: Call) -> None:
        self.page = Page(_MAX_LINES)
        self.matches = 0
        self.files: set[str] = set()
        self.binaries = 0
        self.has_cut_lines = False
        self._pattern = _compile(call)
        self._context = call.number("context", 0, 0, 20)
        self._before: deque[str] = deque(maxlen=self._context)
        self._after = 0
        self._last_shown = ("", 0)

    def search(self, path: str, file: BinaryIO) -> None:
        if not (encoding := texts.encoding_of(file.read(texts.HEAD_BYTES))):
            self.binaries += 1
            return
        self._before.clear()
        self._after = 0
        for first, _, block in texts.blocks(file, encoding):
            self.has_cut_lines |= len(block) - block.rfind("\n", 0, -1) > texts.LONGEST_LINE
            if self._after or self._may_match(block):
                self._search_lines(shown_path(path), first, texts.lines_of(block))
            elif self._context:
                self._before.extend(block.rsplit("\n", self._context + 1)[:-1])
            if self.page.is_cut:
                return

    def _may_match(self, block: str) -> bool:
        pattern = self._pattern.pattern
        if _PLAIN_WORDS.fullmatch(pattern) and block.isascii():
            # Ten times as fast as an expression with alternatives or in any case.
            if self._pattern.flags & re.IGNORECASE:
                pattern, block = pattern.lower(), block.lower()
            return any(word in block for word in pattern.split("|"))
        return bool(_SEES_BEYOND_LINE.search(pattern) or self._pattern.search(block))

    def _search_lines(self, path: str, first: int, lines: list[str]) -> None:
        for number, line in enumerate(lines, first):
            if found := self._pattern.search(line):
                for earlier, text in enumerate(self._before, number - len(self._before)):
                    self._show(path, earlier, "-", _excerpt(text, 0))
                self._before.clear()
                if not self._show(path, number, ":", _excerpt(line, found.start())):
                    return
                self.matches += 1
                self.files.add(path)
                self._after = self._context
            elif self._after:
                self._after -= 1
                self._show(path, number, "-", _excerpt(line, 0))
            else:
                self._before.append(line)

    def _show(self, path: str, number: int, mark: str, text: str) -> bool:
        if self._context and self.page.lines and self._last_shown != (path, number - 1):
            self.page.add("--")
        self._last_shown = (path, number)
        return self.page.add(f"{path}{mark}{number}{mark}{text}")

    def remarks(self) -> list[str]:
        shown = counted(self.matches, "match", "matches")
        remarks = {
            f"[Stopped after {shown}. Narrow the pattern, path or glob.]": self.page.is_cut,
            f"[Skipped {counted(self.binaries, 'binary file')}.]": self.binaries,
            "[Of lines over 1 MB, only the start was searched.]": self.has_cut_lines,
        }
        return [remark for remark, applies in remarks.items() if applies]


def _search_below(search: _Search, walk: Walk, place: Place, glob: str) -> None:
    wanted = compile_glob("glob", glob or "*")
    prefix = f"{place.path}/"
    for entry in walk:
        # With a slash, a glob may start at the workspace or at `path`.
        names = (entry.path, entry.path.removeprefix(prefix)) if "/" in glob else (entry.name,)
        if not stat.S_ISREG(entry.status.st_mode) or not any(map(wanted.fullmatch, names)):
            continue
        try:
            with open_file(entry.name, entry.folder) as file:
                search.search(entry.path, file)
        except OSError:
            walk.unreadable += 1
        if search.page.is_cut:
            return


def grep(call: Call) -> None:
    place = Place.of(call, call.text("path", "."))
    search, walk = _Search(call), Walk(place)
    try:
        with place.parent() as parent:
            if stat.S_ISDIR(place.status(parent).st_mode):
                _search_below(search, walk, place, call.text("glob", ""))
            else:
                with place.open(parent) as file:
                    search.search(place.path, file)
    except KeyboardInterrupt:
        call.say(*search.page.lines, "[The search was stopped before its end.]")
        call.facts.update(count=search.matches, files=len(search.files), truncated=True)
        raise
    is_cut = search.page.is_cut or walk.is_cut
    call.facts.update(count=search.matches, files=len(search.files), truncated=is_cut)
    call.say(*(search.page.lines or ["[No matches.]"]), *search.remarks(), *walk.remarks())
