"""The `__main__` module that steps run in, and the state of the libraries that they start with."""

import builtins
import random
import sys
from types import ModuleType
from typing import Any, NoReturn

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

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
    # Prints 1.5, not np.float64(1.5), inside lists and dictionaries too.
    np.set_printoptions(legacy="1.25", linewidth=120)
    pd.options.display.width = 200
    pd.options.display.max_columns = 50
    pd.options.display.max_colwidth = 100
    return vars(module)


def seed_randomness(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    sequence = np.random.SeedSequence(seed)
    original = np.random.default_rng

    def default_rng(seed: Any = None) -> np.random.Generator:
        return original(sequence.spawn(1)[0] if seed is None else seed)

    np.random.default_rng = default_rng
