"""What a notebook and a script share: the order of text and steps, and each step's Python."""

import ast
import io
from collections.abc import Iterator

from assay_kernel import source
from assay_wire import Message

_IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

import assay_standalone as _assay
from assay_standalone import chart, display, load, sql"""

_WORDED = ("heading", "question", "prose", "warning", "omission")


def setup(archive: str) -> str:
    """`archive` is an expression for the path of the zip file."""
    return (
        "import sys\nfrom pathlib import Path\n\n"
        f"sys.path.insert(0, str({archive}.resolve(strict=True)))\n\n{_IMPORTS}"
    )


def parts(document: Message) -> Iterator[Message]:
    """Blocks of text, and steps, which keep the order they ran in however a report is arranged."""
    waiting, conversation = list(document["steps"]), None

    unknown: list[str] = []

    def steps(count: int) -> Iterator[Message]:
        nonlocal conversation, unknown
        for _ in range(count):
            step = waiting.pop(0)
            if step["conversation"] != conversation or step.get("restarts"):
                conversation, unknown = step["conversation"], []
                yield {"kind": "start", "code": f"_assay.start(seed={int(step['seed'])})"}
            if step.get("unknown_names", []) != unknown:
                unknown = step.get("unknown_names", [])
                yield {"kind": "start", "code": f"_assay.free_names({unknown!r})"}
            yield {**step, "kind": "step"}

    for block in document["blocks"]:
        ids = [step["id"] for step in waiting]
        yield from steps(ids.index(block["step"]) + 1 if block["step"] in ids else 0)
        if block["kind"] in _WORDED:
            yield block
            if block["stale"]:
                yield {"kind": "warning", "text": document["words"]["stale"]}
    yield from steps(len(waiting))


def method_lines(section: Message) -> list[str]:
    return [": ".join(map(str, row)) for row in section["rows"]]


def _literal(text: str) -> str:
    plain = all(line.isprintable() for line in text.split("\n"))
    return f'"""\n{text}\n"""' if plain and '"""' not in text and "\\" not in text else repr(text)


def _printable(line: str) -> str:
    return "".join(character if character.isprintable() else " " for character in line)


def _offset(lines: list[str], line: int | None, column: int | None) -> int:
    """The parser counts a line's bytes."""
    assert line is not None
    return sum(map(len, lines[: line - 1])) + len(lines[line - 1].encode()[:column].decode())


class StepCode:
    """Of a step that failed, only the statements that finished."""

    def __init__(self, step: Message) -> None:
        code, count = step["code"].removeprefix("\ufeff"), step.get("statements")
        if step["language"] == "sql":
            limit = "" if count is None else f", statements={int(count)}"
            code, count = f"_assay.run_sql({_literal(code.strip())}{limit})", None
        elif step["language"] != "python":
            lines = [
                "This ran as a command in the sandbox, and is not repeated:",
                *code.splitlines(),
            ]
            code, count = "".join(f"# {_printable(line)}\n" for line in lines), None
        self._lines = io.StringIO(code, newline=None).readlines()
        self._body = source.parse(self._lines, "step").body[:count]
        self._shows = (
            step["language"] != "sql"
            and count is None
            and bool(self._body)
            and source.is_shown(self._body[-1], self._lines)
        )
        self.text = "".join(self._lines)
        if count is not None:
            self.text = self.text[: self._span(self._body[-1])[1]] if self._body else ""

    def _span(self, node: ast.stmt) -> tuple[int, int]:
        start = _offset(self._lines, node.lineno, node.col_offset)
        return start, _offset(self._lines, node.end_lineno, node.end_col_offset)

    def _futures(self) -> list[ast.stmt]:
        imports = (each for each in self._body if isinstance(each, ast.ImportFrom))
        return [each for each in imports if each.module == "__future__"]

    def future_imports(self) -> list[str]:
        """A script must have these first."""
        return [ast.unparse(each) for each in self._futures()]

    def for_script(self) -> str:
        text = self.text
        if self._shows:
            start, end = self._span(self._body[-1])
            is_tuple = isinstance(getattr(self._body[-1], "value", None), ast.Tuple)
            value = f"({text[start:end]})" if is_tuple else text[start:end]
            text = f"{text[:start]}_assay.end_step({value}){text[end:]}".rstrip()
        else:
            text = f"{text.rstrip()}\n_assay.end_step()"
        for start, end in map(self._span, reversed(self._futures())):
            text = f"{text[:start]}pass{text[end:]}"
        return text
