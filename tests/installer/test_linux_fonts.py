"""Charts find a CJK font that the font cache, made on another computer, does not name."""

from pathlib import Path

import pytest
from matplotlib.font_manager import FontManager

from assay_kernel import fonts

NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


@pytest.mark.skipif(not NOTO.exists(), reason="Noto Sans CJK is not installed")
def test_font_is_found_by_name_and_a_damaged_one_is_passed_over(tmp_path):
    manager = FontManager.__new__(FontManager)
    manager.ttflist = []
    (tmp_path / "NotoSansCJK-Regular.ttc").write_text("not a font")
    fonts.add_cjk_font(manager, (tmp_path, tmp_path / "missing"))
    assert manager.get_font_names() == []

    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/NotoSansCJK-VF.ttc").symlink_to(NOTO)
    fonts.add_cjk_font(manager, (tmp_path,))
    assert "Noto Sans CJK JP" in manager.get_font_names()
