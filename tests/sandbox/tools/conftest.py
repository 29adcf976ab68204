"""Drives the real tools service over its pipes, standing in for the app."""

import subprocess
import sys
from pathlib import Path

import pytest

from assay_wire import Channel

RUN = Path(__file__).parents[3] / "sandbox" / "python" / "run.py"


class Result(dict):
    """The `done` frame, with all that was printed."""

    text = ""

    @property
    def code(self):
        return self.get("error", {}).get("code")

    @property
    def lines(self):
        return self.text.splitlines()


class Tools:
    def __init__(self, root):
        self.root = root
        self.temporary, self.persistent = root / "work space", root / "files"
        self.settings = {}
        self.background = False
        for folder in (self.temporary, self.persistent, root / "home"):
            folder.mkdir()

    def put(self, name, content=""):
        path = self.temporary / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def __call__(self, tool, **given):
        home = str(self.root / "home")
        with subprocess.Popen(
            [sys.executable, "-I", "-B", RUN, "tools"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
            | {"PROJECT_FILES": str(self.persistent)},
        ) as process:
            channel = Channel(process.stdout.fileno(), process.stdin.fileno())
            sizes = {"memory_bytes": 512 << 20, "output_bytes": 8 << 20}
            folders = {"workspace_dir": str(self.temporary), "files_writable": True}
            channel.send({"type": "configure", **sizes, **folders, **self.settings})
            call = {"tool": tool, "input": given, "background": self.background, "processes": 16}
            channel.send({"type": "call", **call})
            return self._converse(channel)

    def _converse(self, channel):
        result = Result()
        while (frame := channel.receive()[0])["type"] != "done":
            if frame["type"] == "stream":
                result.text += frame["text"]
            elif frame["type"] == "check":
                before, found, _ = frame["text"].partition("CANARY-SECRET")
                secret = {"secret": "a token", "line": before.count("\n")} if found else {}
                channel.send({"type": "checked", "ok": True, **secret})
        result.update(frame)
        return result

    def ok(self, tool, **given):
        result = self(tool, **given)
        assert result["status"] == "ok", (result, result.text)
        return result


@pytest.fixture
def tools(tmp_path):
    return Tools(tmp_path.resolve())
