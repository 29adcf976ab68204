"""The `__main__` module that steps run in."""

import builtins
import sys
from types import ModuleType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

from assay_kernel import defaults
from assay_kernel.codes import coded


def _no_input(_prompt: object = "") -> NoReturn:
    raise coded(EOFError("A step cannot ask for input. Put the value in the code."), "no_input")


def create(**functions: Any) -> dict[str, Any]:
    """A real module, so that pickle and dataclasses find what steps define."""
    module = ModuleType("__main__")
    vars(module).update(__builtins__=builtins, pd=pd, np=np, plt=plt, sns=sns, **functions)
    sys.modules["__main__"] = module
    sys.argv = [""]
    builtins.input = _no_input
    defaults.set_print_options()
    return vars(module)
