import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
SENDS_CODE = re.compile(r'(?:RefusalError|notice|_left_out)\(\s*"(\w+)"(?: if \w+ else "(\w+)")?')


def test_the_app_has_words_for_every_code():
    service = ROOT / "sandbox/python/assay_data"
    python = "".join(p.read_text() for p in [*service.glob("*.py"), *service.glob("formats/*.py")])
    wording = "".join(path.read_text() for path in (ROOT / "app/data").glob("*messages.cpp"))
    codes = {code for found in SENDS_CODE.findall(python) for code in found if code}
    assert {"password", "error_cells", "files_unlike"} <= codes
    assert {code for code in codes if f'u"{code}"' not in wording} == set()
