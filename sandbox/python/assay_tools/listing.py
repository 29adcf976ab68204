"""The `list` and `glob` tools."""

import re
import stat
from collections.abc import Iterable
from itertools import takewhile

from assay_tools.call import Call, ToolError, bad_input, counted
from assay_tools.page import Page, shown_path
from assay_tools.places import Entry, Place, Walk

_MAX_ENTRIES = 1000
_TOKENS = re.compile(r"(?<![^/{,])\*\*/|\*+|\[!?\]?[^\]/]*\]|\\.|.", re.DOTALL)
_MEANINGS = {"**/": "(?:[^/]+/)*", "**": ".*", "?": "[^/]", "{": "(?:", ",": "|", "}": ")"}


def _translate(token: str, is_in_braces: bool) -> str:
    if token in _MEANINGS and (is_in_braces or token not in ",}"):
        return _MEANINGS[token]
    if token.startswith("*"):
        return "[^/]*"
    if token.startswith("[") and len(token) > 2:
        members = re.sub(r"[\\\[\]&~|]", r"\\\g<0>", token[1:-1])
        return f"(?!/)[{re.sub('^!', '^', members)}]"
    return re.escape(token[-1] if token.startswith("\\") else token)


def compile_glob(field: str, pattern: str) -> re.Pattern[str]:
    """Knows `*`, `**`, `?`, `[a-z]` and `{a,b}`."""
    expression, braces = "", 0
    for token in _TOKENS.findall(pattern):
        expression += _translate(token, braces > 0)
        braces = max(0, braces + (token == "{") - (token == "}"))
    try:
        return re.compile(expression, re.DOTALL)
    except (re.error, RecursionError):
        raise bad_input(field, "is not a valid glob pattern.") from None


def _line(entry: Entry) -> str:
    path, mode = shown_path(entry.path), entry.status.st_mode
    if stat.S_ISDIR(mode):
        return f"{path}/"
    if stat.S_ISREG(mode):
        return f"{path}\t{counted(entry.status.st_size, 'byte')}"
    return f"{path}\t{'link, not followed' if stat.S_ISLNK(mode) else 'special file'}"


def _show(call: Call, walk: Walk, entries: Iterable[Entry], if_none: str, if_cut: str) -> None:
    page = Page(_MAX_ENTRIES)
    for entry in entries:
        if not page.add(_line(entry)):
            break
    call.facts.update(count=len(page.lines), truncated=page.is_cut or walk.is_cut)
    cut = [f"[Only the first {len(page.lines):,} are shown. {if_cut}]"] if page.is_cut else []
    call.say(*(page.lines or [if_none]), *cut, *walk.remarks())


def list_folder(call: Call) -> None:
    walk = Walk(Place.of(call, call.text("path", ".")), call.number("depth", 1, 1, 20))
    _show(call, walk, walk, "[Empty folder.]", "List one folder, or use glob.")


def glob(call: Call) -> None:
    whole = Place.of(call, call.filled("pattern"))
    pattern = compile_glob("pattern", whole.path)
    fixed = list(takewhile(lambda name: not re.search(r"[*?\[{\\]", name), whole.names[:-1]))
    start = Place(whole.workspace, whole.root, fixed)
    is_deep = "**" in whole.path
    walk = Walk(start) if is_deep else Walk(start, max(1, len(whole.names) - len(fixed)))
    matches = (entry for entry in walk if pattern.fullmatch(entry.path))
    if_none = "[No matches.]" if is_deep else "[No matches. Use **/ to look in all folders.]"
    try:
        _show(call, walk, matches, if_none, "Narrow the pattern.")
    except ToolError as error:
        if error.code != "not_found":
            raise
        _show(call, walk, [], f"[No matches. {error}]", "")
