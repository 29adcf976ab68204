"""Matplotlib's font cache, and fallback fonts for scripts that the main font lacks."""

import contextlib
import functools
import importlib
import logging
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

_CACHE_FILES = "fontlist-*.json"

# The first installed family of each group is used.
_FALLBACK_GROUPS = (
    ("DejaVu Sans",),
    (
        "Noto Sans CJK SC",
        "Noto Sans CJK JP",
        "Source Han Sans SC",
        "PingFang SC",
        "Hiragino Sans GB",
        "WenQuanYi Zen Hei",
        "WenQuanYi Micro Hei",
        "Droid Sans Fallback",
    ),
    ("Hiragino Sans", "IPAGothic"),
    ("Apple SD Gothic Neo", "NanumGothic"),
    ("Noto Sans Thai", "Thonburi"),
    ("Noto Sans Devanagari", "Kohinoor Devanagari"),
    ("Arial Unicode MS",),
)

# Files of the Chinese, Japanese and Korean fonts above, best first, as Linux systems name them.
_CJK_FILES = (
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJKsc-Regular.otf",
    "SourceHanSans-Regular.ttc",
    "NotoSansCJK-VF.ttc",
    "wqy-zenhei.ttc",
    "wqy-microhei.ttc",
    "DroidSansFallbackFull.ttf",
)
_FONT_FOLDERS = (Path(sys.prefix, "share/fonts"), Path("/usr/share/fonts"))


def build_cache(cache_dir: Path) -> None:
    """Scans the system's fonts. Runs outside the sandbox, at install time."""
    cache_dir.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MPLCONFIGDIR"] = scratch
        importlib.import_module("matplotlib.font_manager")
        for file in Path(scratch).glob(_CACHE_FILES):
            shutil.copyfile(file, cache_dir / file.name)


def load(cache_dir: Path, scratch: Path) -> None:
    """Imports Matplotlib's fonts from a copy of the cache; without a usable one, it scans."""
    with contextlib.suppress(OSError):
        for file in cache_dir.glob(_CACHE_FILES):
            shutil.copyfile(file, scratch / file.name)
    os.environ["MPLCONFIGDIR"] = str(scratch)
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    from matplotlib import font_manager

    manager = font_manager.fontManager
    manager.ttflist = [font for font in manager.ttflist if os.access(font.fname, os.R_OK)]
    if "DejaVu Sans" not in manager.get_font_names():
        vars(manager).update(vars(font_manager.FontManager()))
    add_cjk_font(manager, _FONT_FOLDERS)
    _add_fallbacks(manager)


def add_cjk_font(manager: Any, folders: tuple[Path, ...]) -> None:
    """An installer's cache was made on another computer. A look by name spares a full scan."""
    if set(manager.get_font_names()) & set(_FALLBACK_GROUPS[1]):
        return
    files = {
        name: Path(parent, name)
        for folder in reversed(folders)
        for parent, _, names in os.walk(folder)
        for name in names
    }
    for name in filter(files.__contains__, _CJK_FILES):
        with contextlib.suppress(OSError, RuntimeError):
            manager.addfont(files[name])
            return


def _add_fallbacks(manager: Any) -> None:
    """Extends the font lookup itself, since themes and user code overwrite the rcParams."""
    from matplotlib.font_manager import FontProperties

    installed = set(manager.get_font_names())
    choices = ([name for name in group if name in installed] for group in _FALLBACK_GROUPS)
    families = [names[0] for names in choices if names]
    find_requested = manager._find_fonts_by_props

    @functools.cache
    def fallbacks(weight: Any) -> list[Any]:
        return [manager.findfont(FontProperties(family=[name], weight=weight)) for name in families]

    def find_with_fallbacks(prop: Any, fontext: str = "ttf", *args: Any, **kwargs: Any) -> Any:
        found = find_requested(prop, fontext, *args, **kwargs)
        if fontext != "ttf":
            return found
        weight = prop.get_weight() if isinstance(prop, FontProperties) else "normal"
        return found + [path for path in fallbacks(weight) if path not in found]

    manager._find_fonts_by_props = find_with_fallbacks
