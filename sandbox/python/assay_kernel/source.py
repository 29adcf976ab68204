"""Compiles a step into its top-level statements, and remembers its lines for tracebacks."""

import __future__

import ast
import io
import linecache
from types import CodeType

from assay_kernel.codes import coded

_NOTEBOOK_ADVICE = {
    "install": "A step cannot install packages. They are added to the project, once approved.",
    "shell": "Shell lines (!) are notebook syntax, and this is plain Python. Use os or pathlib.",
    "magic": "Magic commands (%) are notebook syntax, and this is plain Python. Remove the line.",
}


class Sources:
    def __init__(self) -> None:
        self._lines: dict[str, list[str]] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._lines

    def line(self, name: str, number: int) -> str:
        lines = self._lines[name]
        return lines[number - 1].rstrip() if 0 < number <= len(lines) else ""

    def compile(self, code: str, name: str) -> list[CodeType]:
        """One code object per statement. Only the last can evaluate to anything but None."""
        lines = io.StringIO(code.removeprefix("\ufeff"), newline=None).readlines()
        self._lines[name] = lines
        # For `inspect` and `traceback`. With no modification time, the entry is never dropped.
        linecache.cache[name] = (len(code), None, lines, name)
        body = parse(list(lines), name).body
        flags = __future__.annotations.compiler_flag if any(map(_defers_annotations, body)) else 0
        compiled = []
        for statement in body:
            if statement is body[-1] and is_shown(statement, lines):
                assert isinstance(statement, ast.Expr)
                compiled.append(compile(ast.Expression(statement.value), name, "eval", flags))
            else:
                compiled.append(compile(ast.Module([statement], []), name, "exec", flags))
        return compiled


def _defers_annotations(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.ImportFrom)
        and statement.module == "__future__"
        and any(alias.name == "annotations" for alias in statement.names)
    )


def is_shown(statement: ast.stmt, lines: list[str]) -> bool:
    if not isinstance(statement, ast.Expr) or statement.end_lineno is None:
        return False
    rest = lines[statement.end_lineno - 1].encode()[statement.end_col_offset :]
    return not rest.lstrip().startswith(b";")


def parse(lines: list[str], name: str) -> ast.Module:
    """Blanks those of `lines` that only set up a notebook's figures."""
    while True:
        try:
            return ast.parse("".join(lines), name)
        except SyntaxError as error:
            number = error.lineno or 0
            line = lines[number - 1].strip() if 0 < number <= len(lines) else ""
            if not line.startswith(("%matplotlib", "%config InlineBackend")):
                if line.startswith(("%", "!")):
                    habit = _notebook_habit(line)
                    coded(error, habit).msg = _NOTEBOOK_ADVICE[habit]
                raise
            lines[number - 1] = "\n"


def _notebook_habit(line: str) -> str:
    if line[1:].lstrip().startswith(("pip", "conda")):
        return "install"
    return "shell" if line.startswith("!") else "magic"
