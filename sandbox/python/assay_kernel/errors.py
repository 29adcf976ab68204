"""Describes what stopped a step: a short traceback, and the limit behind it if any."""

import errno
import itertools
import os
import re
import socket
import traceback
from types import CodeType

from assay_kernel.source import Sources
from assay_kernel.text import shorten
from assay_wire import Message

_MESSAGE_CHARACTERS = 2000
_LINE_CHARACTERS = 200
_FRAMES = 8
_CAUSES = 2
_DISK_ERRORS = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
_NETWORK_ERRORS = (
    errno.ENETUNREACH,
    errno.ECONNREFUSED,
    errno.EAFNOSUPPORT,
    errno.EPERM,
    errno.EACCES,
)


def _chain(error: BaseException) -> list[BaseException]:
    """The error, then its causes."""
    chain = [error]
    while True:
        last = chain[-1]
        cause = last.__cause__ or (None if last.__suppress_context__ else last.__context__)
        if cause is None or any(cause is seen for seen in chain):
            return chain
        chain.append(cause)


def _frames(error: BaseException) -> list[tuple[CodeType, int]]:
    return [(frame.f_code, line or 0) for frame, line in traceback.walk_tb(error.__traceback__)]


def _message(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"exit({'' if error.code is None else repr(error.code)}) stopped the step early."
    try:
        text = error.msg if isinstance(error, SyntaxError) and error.msg else str(error)
    except BaseException:
        text = "(the message could not be printed)"
    return shorten(str(text), _MESSAGE_CHARACTERS)


def _headline(error: BaseException) -> str:
    return ": ".join(filter(None, (type(error).__name__, _message(error))))


def _is_refused_fork(error: BaseException) -> bool:
    frames = _frames(error)
    return (
        isinstance(error, OSError)
        and error.errno in (errno.EPERM, errno.EAGAIN)
        and error.filename is None
        and bool(frames)
        and any("fork" in name or "spawn" in name for name in frames[-1][0].co_names)
    )


def _own_limit(error: BaseException) -> str | None:
    code = error.errno if isinstance(error, OSError) else None
    # DuckDB and Arrow report failures of the system as text.
    is_native = type(error).__module__.lstrip("_").startswith(("duckdb", "pyarrow"))
    text = _message(error) if is_native or (isinstance(error, OSError) and not code) else ""
    if code in _DISK_ERRORS or "max_temp_directory_size" in text:
        return "disk"
    if any(os.strerror(number) in text for number in _DISK_ERRORS):
        return "disk"
    if isinstance(error, MemoryError) or code == errno.ENOMEM or "Out of Memory Error" in text:
        return "memory"
    no_thread = isinstance(error, RuntimeError) and _message(error) == "can't start new thread"
    return "processes" if no_thread or _is_refused_fork(error) else None


def limit_behind(error: BaseException) -> str | None:
    return next(filter(None, map(_own_limit, _chain(error))), None)


def is_from_being_offline(error: BaseException) -> bool:
    """The sandbox has no resolver and no route, and may refuse to make a socket at all."""

    def is_refused(cause: BaseException) -> bool:
        innermost = [code.co_filename for code, _ in _frames(cause)[-1:]]
        return isinstance(cause, socket.gaierror) or (
            isinstance(cause, OSError)
            and cause.errno in _NETWORK_ERRORS
            and innermost == [socket.__file__]
        )

    return any(map(is_refused, _chain(error)))


def _user_frames(error: BaseException, sources: Sources) -> list[str]:
    places = [
        (code.co_filename, line, code.co_name)
        for code, line in _frames(error)
        if code.co_filename in sources
    ]
    entries = []
    for (file, line, function), repeats in itertools.groupby(places):
        where = "" if function == "<module>" else f", in {function}"
        count = len(list(repeats))
        times = f" ({count} times)" if count > 1 else ""
        text = shorten(sources.line(file, line).strip(), _LINE_CHARACTERS)
        entries.append(f'  File "{file}", line {line}{where}{times}\n    {text}')
    if len(entries) > _FRAMES:
        entries[_FRAMES // 2 : -_FRAMES // 2] = [f"  ... {len(entries) - _FRAMES} more frames"]
    return entries


def _syntax_frame(error: SyntaxError, name: str, sources: Sources) -> str:
    line = sources.line(name, error.lineno or 0)
    text = line.lstrip()
    entry = f'  File "{name}", line {error.lineno}\n    {shorten(text, _LINE_CHARACTERS)}'
    column = (error.offset or 0) - (len(line) - len(text))
    if column > 0 and len(text) <= _LINE_CHARACTERS:
        entry += "\n    " + "^".rjust(column)
    return entry


def _causes(error: BaseException, sources: Sources) -> list[str]:
    """One line each. Those raised and caught inside a library only repeat the error."""
    lines = []
    for cause in _chain(error)[1:]:
        own = [(code, line) for code, line in _frames(cause) if code.co_filename in sources]
        if own:
            code, line = own[-1]
            headline = shorten(_headline(cause), _LINE_CHARACTERS)
            lines.append(f'Caused by {headline} ("{code.co_filename}", line {line})')
    return lines[:_CAUSES]


def describe(error: BaseException, name: str, sources: Sources) -> Message:
    """The `error` field for a step of Python."""
    entries = _user_frames(error, sources)
    lines = [line for code, line in _frames(error) if code.co_filename == name]
    if isinstance(error, SyntaxError) and error.filename == name:
        entries.append(_syntax_frame(error, name, sources))
        lines.append(error.lineno or 0)
    heading = ["Traceback (most recent call last):"] if entries else []
    return {
        "name": type(error).__name__,
        "message": _message(error),
        "line": lines[-1] if lines else 0,
        "traceback": "\n".join([*heading, *entries, _headline(error), *_causes(error, sources)]),
    }


def describe_sql(error: BaseException, first_line: int) -> Message:
    """The `error` field for a step of SQL, whose failed statement starts on `first_line`."""
    message = _message(error)
    marked = re.search(r"^LINE (\d+):", message, re.MULTILINE)
    return {
        "name": type(error).__name__,
        "message": message,
        "line": first_line + int(marked[1]) - 1 if marked else first_line,
        "traceback": message,
    }
