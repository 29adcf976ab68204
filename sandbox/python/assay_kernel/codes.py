"""Gives the kernel's own errors a code and values, which the app words in the user's language."""

from dataclasses import dataclass
from typing import TypeVar

from assay_kernel.text import shorten
from assay_wire import Message

_Error = TypeVar("_Error", bound=BaseException)

_ATTRIBUTE = "_assay_code"
_NAME_CHARACTERS = 200


@dataclass(frozen=True)
class _Code:
    name: str
    values: Message


def coded(error: _Error, code: str, **values: str | int) -> _Error:
    """The same error, whose type and English text stay as they are for Claude and for code."""
    bounded = {
        key: shorten(value, _NAME_CHARACTERS) if isinstance(value, str) else value
        for key, value in values.items()
    }
    setattr(error, _ATTRIBUTE, _Code(code, bounded))
    return error


def fields(error: BaseException) -> Message:
    """`code` and `args`, or nothing for an exception of Python or a library."""
    if isinstance(error, SystemExit):
        return {"code": "exit", "args": {}}
    code = vars(error).get(_ATTRIBUTE)
    return {"code": code.name, "args": code.values} if isinstance(code, _Code) else {}
