"""Shows each Matplotlib figure once, however the code finishes with it."""

import functools
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from matplotlib._pylab_helpers import Gcf
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.figure import Figure

from assay_kernel import rendering
from assay_kernel.output import Output


def _call_before(owner: type, name: str, hook: Callable[[Any], None]) -> None:
    original = getattr(owner, name)

    @functools.wraps(original)
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        hook(self)
        return original(self, *args, **kwargs)

    setattr(owner, name, method)


def _open_figures() -> list[Any]:
    managers = sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num)
    return [manager.canvas.figure for manager in managers]


def _is_blank(figure: Figure) -> bool:
    # The one child that every figure has is its background.
    return len(figure.get_children()) <= 1


class Figures:
    """A saved figure waits until it is closed or cleared, so that its final state is shown."""

    def __init__(self, output: Output) -> None:
        self._output = output
        self._saved: list[Figure] = []
        self._shown: weakref.WeakSet[Figure] = weakref.WeakSet()
        plt.style.use(Path(__file__).with_name("assay.mplstyle"))
        plt.rcParams["figure.max_open_warning"] = 0
        self._install_hooks()

    def show(self, figure: Figure) -> None:
        """For an explicit request, which shows a figure again if it has changed."""
        if figure.stale:
            self._shown.discard(figure)
        self.show_once(figure)

    def show_once(self, figure: Figure) -> None:
        if figure in self._saved:
            self._saved.remove(figure)
        if figure in self._shown or _is_blank(figure):
            return
        self._shown.add(figure)
        bundle = rendering.figure_bundle(figure)
        figure.stale = False
        self._output.display(bundle)

    def show_remaining(self) -> None:
        for figure in [*_open_figures(), *self._saved]:
            self.show_once(figure)

    def end_step(self) -> None:
        self._saved.clear()
        self._shown.clear()
        Gcf.destroy_all()

    def _install_hooks(self) -> None:
        savefig = Figure.savefig

        @functools.wraps(savefig)
        def save(figure: Figure, *args: Any, **kwargs: Any) -> None:
            was_stale = figure.stale
            rendering.lay_out(figure)
            savefig(figure, *args, **kwargs)
            figure.stale = was_stale
            if figure not in self._saved:
                self._saved.append(figure)

        @functools.wraps(plt.show)
        def show_all(*_args: Any, **_kwargs: Any) -> None:
            for figure in _open_figures():
                self.show(figure)
            Gcf.destroy_all()

        def show_one(figure: Figure, warn: bool = True) -> None:
            self.show(figure)

        plt.show = show_all
        Figure.savefig = save  # type: ignore[method-assign, assignment]
        Figure.show = show_one  # type: ignore[method-assign, assignment]
        _call_before(FigureManagerBase, "destroy", lambda it: self._closing(it.canvas.figure))
        _call_before(Figure, "clear", self._clearing)
        _call_before(Axes, "clear", self._clearing_axes)
        # The style's grid would be drawn across an image.
        _call_before(Axes, "imshow", lambda axes: axes.grid(False))

    def _closing(self, figure: Figure) -> None:
        if figure in self._saved:
            self.show_once(figure)

    def _clearing(self, figure: Figure) -> None:
        self._closing(figure)
        self._shown.discard(figure)

    def _clearing_axes(self, axes: Axes) -> None:
        figure = axes.get_figure(root=True)
        # New axes clear themselves before they join their figure.
        if figure is not None and axes in figure.axes:
            self._clearing(figure)
