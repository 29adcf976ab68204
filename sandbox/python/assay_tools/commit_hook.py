"""Git's hook: has the app look for secrets in what a commit would add. Any failure refuses it."""

import fcntl
import io
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from assay_tools.call import ToolError
from assay_wire import Channel, Message

_MAX_DIFF_BYTES = 16 * 1024 * 1024
_PIECE_CHARACTERS = 64 * 1024
# Longer than a secret and its label, so that one of two pieces holds both.
_OVERLAP_CHARACTERS = 4096
_DIFF = (
    "git -c core.quotePath=false diff --cached --text --unified=0 --inter-hunk-context=0 "
    "--find-renames --diff-filter=d --no-color --no-ext-diff --no-textconv --no-prefix "
    "--no-relative --submodule=short"
)
_HUNK = re.compile(r"@@ -\S+ \+(\d+)")


class _Line(NamedTuple):
    path: str
    number: int
    text: str


class _Service:
    def __init__(self, folder: str) -> None:
        # Two commits may run at once, and they share the pipes.
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX)
        pipes = (os.open(f"{folder}/{name}", os.O_RDWR) for name in ("answers", "questions"))
        self._channel = Channel(*pipes)

    def ask(self, question: Message) -> Message:
        number = os.urandom(8).hex()
        self._channel.send({**question, "id": number})
        while received := self._channel.receive():
            if received[0]["id"] == number:
                return received[0]
        raise _unchecked()


def _unchecked() -> ToolError:
    return ToolError("commit_unchecked", "Commit refused: it could not be checked for secrets.")


def _staged_diff() -> bytes:
    with subprocess.Popen(_DIFF.split(), stdout=subprocess.PIPE) as git:
        assert git.stdout
        diff: bytes = git.stdout.read(_MAX_DIFF_BYTES + 1)
    if len(diff) > _MAX_DIFF_BYTES:
        raise ToolError(
            "commit_too_large",
            "Commit refused: more than 16 MB of changes cannot be checked for secrets. "
            "Commit in parts, and leave large data files out.",
            limit=_MAX_DIFF_BYTES,
        )
    if git.returncode:
        raise _unchecked()
    return diff


def _added_lines(diff: bytes) -> Iterator[_Line]:
    """A long line comes in overlapping parts."""
    path, number = "", None
    for data in io.BytesIO(diff):
        # Without its NULs, text in UTF-16 can be searched like any other.
        line = data.removesuffix(b"\n").replace(b"\0", b"").decode(errors="replace")
        if line.startswith("diff "):
            number = None
        elif hunk := _HUNK.match(line):
            number = int(hunk[1])
        elif number is None:
            path = line[4:].rstrip("\t") if line.startswith("+++ ") else path
        elif line.startswith("+"):
            for start in range(1, max(2, len(line)), _PIECE_CHARACTERS):
                end = start + _PIECE_CHARACTERS + _OVERLAP_CHARACTERS
                yield _Line(path, number, line[start:end])
            number += 1


def _pieces(lines: Iterator[_Line]) -> Iterator[list[_Line]]:
    piece: list[_Line] = []
    size = 0
    for line in lines:
        if piece and (size > _PIECE_CHARACTERS or line.path != piece[0].path):
            yield piece
            piece, size = [], 0
        piece.append(line)
        size += len(line.text) + 1
    if piece:
        yield piece


def _check_piece(service: _Service, piece: list[_Line]) -> None:
    answer = service.ask({"type": "check", "text": "\n".join(line.text for line in piece)})
    if not answer.get("ok"):
        raise _unchecked()
    if "secret" in answer:
        path, number, _ = piece[answer["line"]]
        raise ToolError(
            "secret",
            f"Commit refused: line {number} of {path} holds {answer['secret']}. Take it out and "
            "stage the file again, or unstage the file.",
            path=path,
            line=number,
            kind=answer["secret"],
        )


def main(folder: str) -> None:
    service = _Service(folder)
    try:
        for piece in _pieces(_added_lines(_staged_diff())):
            _check_piece(service, piece)
    except ToolError as refusal:
        service.ask({**refusal.describe(), "type": "refused"})
        sys.exit(str(refusal))
