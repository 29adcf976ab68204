"""The state of the libraries that steps start with, in the kernel and in exported code."""

import random
from typing import Any

import numpy as np
import pandas as pd

_default_rng = np.random.default_rng


def set_print_options() -> None:
    # Prints 1.5, not np.float64(1.5), inside lists and dictionaries too.
    np.set_printoptions(legacy="1.25", linewidth=120)
    pd.options.display.width = 200
    pd.options.display.max_columns = 50
    pd.options.display.max_colwidth = 100


def seed_randomness(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    sequence = np.random.SeedSequence(seed)

    def default_rng(seed: Any = None) -> np.random.Generator:
        return _default_rng(sequence.spawn(1)[0] if seed is None else seed)

    np.random.default_rng = default_rng
