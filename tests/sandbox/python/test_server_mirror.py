"""A folder and its copy, with both ends of the protocol over a socket pair."""

import socket

import pytest

from assay_remote.host import _Host
from assay_remote.link import Link, RemoteError, in_thread
from assay_remote.mirror import Bounds, Mirror

ROOMY = Bounds(1e9, 1000)


class Pair:
    def __init__(self, root):
        self.here = root / "files"
        (self.here / "logs").mkdir(parents=True)
        (root / "state").mkdir()
        for name in "abc":
            (self.here / "logs" / name).write_text(name * 1000)
        self.near, far = socket.socketpair()
        host = _Host({"cache": root / "cache"}, Link(far.makefile("rb"), far.sendall))
        link = Link(self.near.makefile("rb"), self.near.sendall)
        in_thread(host._work)
        for end in (host._link, link):
            in_thread(end.listen, print, print)
        self.mirror = Mirror(link, root / "state", str(self.here), "files", True)
        keys = {self.mirror.key: False}
        opened = link.ask(
            {"type": "open", "client": "c" * 24, "keys": keys, "discard": []}, "opened"
        )
        self.there = root / opened[self.mirror.key]["path"]
        self.mirror.accept_lease(opened[self.mirror.key]["lease"])
        self.mirror.push(lambda: True)

    def pull(self, most=ROOMY):
        return self.mirror.pull(lambda: True, most)

    def files(self):
        files = (each for each in self.here.rglob("*") if each.is_file())
        return sorted(str(each.relative_to(self.here)) for each in files)


@pytest.fixture
def moved(tmp_path):
    pair = Pair(tmp_path.resolve())
    (pair.there / "logs").rename(pair.there / "old")
    with pair.near:
        yield pair


def test_a_move_arrives(moved):
    assert moved.pull()
    assert moved.files() == ["old/a", "old/b", "old/c"]
    assert not (moved.here / "logs").exists()


def test_a_folder_may_become_a_file(moved):
    (moved.there / "logs").write_text("now a file")
    assert moved.pull()
    assert moved.files() == ["logs", "old/a", "old/b", "old/c"]


def test_a_move_beyond_the_limit_loses_no_file(moved):
    assert not moved.pull(Bounds(1500, 1000))
    assert moved.files() == ["logs/a", "logs/b", "logs/c", "old/a"]


def test_a_move_that_is_cut_off_loses_no_file(moved, monkeypatch):
    fetch = moved.mirror._fetch

    def cut_off(*arguments):
        moved.near.shutdown(socket.SHUT_RDWR)
        fetch(*arguments)

    monkeypatch.setattr(moved.mirror, "_fetch", cut_off)
    with pytest.raises(RemoteError):
        moved.pull()
    assert moved.files() == ["logs/a", "logs/b", "logs/c"]
