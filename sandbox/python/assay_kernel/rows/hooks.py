"""Puts a function in the place of one of pandas', so that pandas cannot tell."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

import pandas as pd

_PANDAS = f"{Path(pd.__file__).parent}{os.sep}"
# pandas blames a warning on the first caller outside its own folder, which must stay the step.
_HOOK_FILE = f"{_PANDAS}<observed>"
_RELAYS = frozenset({"wrapper", "pipe"})


def replace(owner: Any, name: str, hook: Callable[..., Any]) -> None:
    hook.__code__ = hook.__code__.replace(co_filename=_HOOK_FILE)
    setattr(owner, name, functools.wraps(getattr(owner, name))(hook))


def routes(*names: str) -> frozenset[str]:
    """The functions of pandas through which a call is still the caller's own."""
    return _RELAYS.union(names)


def caller(frame: FrameType | None, through: frozenset[str]) -> FrameType | None:
    while frame and frame.f_code.co_name in through:
        if not frame.f_code.co_filename.startswith(_PANDAS):
            break
        frame = frame.f_back
    return frame
