"""Brings the kernel up in the order that the libraries need, then serves steps."""

import faulthandler
import gc
import importlib
import os
import signal
import sys
import tempfile
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from assay_kernel import fonts
from assay_kernel.config import Config
from assay_wire import Channel

# The libraries read these once, as they load.
_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "MPLBACKEND": "agg",
    # Arrow's own allocator keeps freed memory, which would count against the profile.
    "ARROW_DEFAULT_MEMORY_POOL": "system",
}


def _stand_in(name: str, **members: Any) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


def _import_seaborn_without_scipy() -> None:
    """Seaborn wants two names from SciPy, which would nearly double the start-up time."""

    def gaussian_kde(*args: Any, **kwargs: Any) -> Any:
        return importlib.import_module("scipy.stats").gaussian_kde(*args, **kwargs)

    class Hierarchy:
        def __getattr__(self, name: str) -> Any:
            return getattr(importlib.import_module("scipy.cluster.hierarchy"), name)

    stand_ins = {
        "scipy.stats": _stand_in("scipy.stats", gaussian_kde=gaussian_kde),
        "scipy.cluster": _stand_in("scipy.cluster", hierarchy=Hierarchy()),
    }
    sys.modules.update(stand_ins)
    importlib.import_module("seaborn")
    for name in stand_ins:
        del sys.modules[name]


def _serve(channel: Channel) -> None:
    first = channel.receive()
    if first is None:
        return
    config = Config.from_message(first[0])
    os.environ.update(_ENVIRONMENT)
    os.chdir(config.workspace_dir)

    gc.disable()
    with tempfile.TemporaryDirectory(prefix="matplotlib-") as scratch:
        fonts.load(config.cache_dir, Path(scratch))
        _import_seaborn_without_scipy()
        from assay_kernel.kernel import Kernel

        kernel = Kernel(channel, config)
    # Later collections need not walk the libraries' objects.
    gc.freeze()
    gc.enable()
    kernel.serve()


def main() -> NoReturn:
    channel = Channel.take_over_stdio()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Descriptor 2 is about to become step output; the kernel's own failures go to the app.
    diagnostics = os.fdopen(os.dup(2), "w", errors="replace")
    faulthandler.enable(diagnostics, all_threads=False)
    status = 0
    try:
        _serve(channel)
    except BaseException:
        traceback.print_exc(file=diagnostics)
        diagnostics.flush()
        status = 1
    # A normal exit would wait for any thread that a step left running.
    os._exit(status)
