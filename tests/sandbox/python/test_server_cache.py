"""What a server deletes by itself."""

import os
import time

import pytest

from assay_remote import cache
from assay_remote.tree import Entry

CLIENT = "c" * 24
DAY = 24 * 3600


def make_copy(served, key, days_idle, *, in_use=False):
    copy = served.open(CLIENT, key * 24, by_hash=True)
    copy.place("table", Entry("file", 100), iter([key.encode() * 100]))
    if not in_use:
        copy.release()
    then = time.time() - days_idle * DAY
    os.utime(copy.path.parent / "lease", (then, then))
    return copy


def held(root):
    files = (each for each in root.rglob("*") if each.is_file() and each.stat().st_size == 100)
    return "".join(sorted({file.read_text()[0] for file in files}))


@pytest.mark.parametrize(("most_bytes", "kept"), [(1000, "abd"), (150, "ad")])
def test_old_and_surplus_copies_go_unless_in_use(tmp_path, monkeypatch, most_bytes, kept):
    monkeypatch.setattr(cache, "MOST_IDLE_BYTES", most_bytes)
    served = cache.Cache(tmp_path)
    for key, days in {"a": 1, "b": 6, "c": 8}.items():
        make_copy(served, key, days)
    busy = make_copy(served, "d", 9, in_use=True)
    assert held(tmp_path) == "abcd"
    served.sweep()
    busy.release()
    assert held(tmp_path) == kept
