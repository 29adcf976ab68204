"""Runs the real `assay` program with a home of its own, and watches what it does."""

import contextlib
import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from support.claude_server import KEY

BUILD = Path(os.environ.get("ASSAY_BUILD_DIR", Path(__file__).parents[2] / "build")).absolute()
PATIENCE = 180  # Seconds. Generous, because speed is for benchmarks.
SALES = "region,units,price\nNorth,3,2.5\nSouth,4,10.25\nNorth,5,\n"
CHART = "import matplotlib.pyplot as plt\nplt.figure(figsize=(3, 2))\n_ = plt.plot([1, 3, 2])\n"
ENDLESS = "import time\nprint('begun', flush=True)\nwhile True:\n    time.sleep(0.01)\n"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or namespaces")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.002)
    return found


def require_namespaces():
    command = ["unshare", "--map-root-user", "--mount", "true"]
    if not shutil.which("unshare") or subprocess.run(command, check=False).returncode != 0:
        pytest.skip("this user may not make namespaces")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def json(self, status=0):
        assert self.status == status, self
        assert self.out.count("\n") == 1, self
        return json.loads(self.out)

    def assert_refused(self, *words, status=2):
        assert (self.status, self.out) == (status, ""), self
        assert self.err.startswith("assay: "), self
        for word in words:
            assert word in self.err, self


class Running:
    """A command at work. Its streams go to files, so it never waits for a reader."""

    def __init__(self, command, **options):
        with contextlib.ExitStack() as files:
            self._out = files.enter_context(tempfile.TemporaryFile())
            self._err = files.enter_context(tempfile.TemporaryFile())
            self._files = files.pop_all()
        streams = {"stdin": subprocess.DEVNULL, "stdout": self._out, "stderr": self._err}
        self.process = subprocess.Popen(command, start_new_session=True, **streams | options)

    @staticmethod
    def _text(file):
        return os.pread(file.fileno(), 1 << 26, 0).decode(errors="replace")

    @property
    def out(self):
        return self._text(self._out)

    @property
    def err(self):
        return self._text(self._err)

    def wait_for(self, condition):
        wait_until(lambda: condition() or self.process.poll() is not None)
        assert condition(), self.finish()

    def press(self, number):
        """Signals the whole process group, as a terminal does."""
        os.killpg(self.process.pid, number)

    def finish(self):
        return Outcome(self.process.wait(PATIENCE), self.out, self.err)

    def close(self):
        self.process.kill()
        self.process.wait()
        self._files.close()


class Assay:
    """A user with an empty home, a working folder and a scripted server."""

    def __init__(self, root, url):
        self.root = root
        self.work, self.home, self.temp = root / "work", root / "home", root / "temp"
        for folder in (self.work, self.home, self.temp):
            folder.mkdir()
        self.project = self.work / "project"
        self.command = [BUILD / "bin" / "assay"]
        self.env = {
            "PATH": os.defpath,
            "LANG": "C.UTF-8",
            "ASSAY_LANGUAGE": "en",
            "HOME": str(self.home),
            "TMPDIR": str(self.temp),
            "ASSAY_HOME": str(self.home / "assay"),
            "ASSAY_KEYCHAIN": "off",
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": KEY,
            "PIP_INDEX_URL": "unset:",
            "PIP_CONFIG_FILE": os.devnull,
        }
        self._started = []

    def start(self, *arguments, **options):
        running = Running([*self.command, *arguments], cwd=self.work, env=self.env, **options)
        self._started.append(running)
        return running

    def __call__(self, *arguments, **options):
        return self.start(*arguments, **options).finish()

    def file(self, name, content):
        path = self.work / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def run(self, code, *arguments):
        return self("run", self.file("step.py", code), *arguments)

    def drop_root(self):
        """Permissions do not bind root."""
        if os.geteuid() == 0:
            require_namespaces()
            self.command = ["unshare", "--map-user=1000", "--map-group=1000", *self.command]

    def kept(self):
        """Every file that Assay has left outside the working folder."""
        return [path for top in (self.home, self.temp) for path in top.rglob("*") if path.is_file()]

    def close(self):
        for running in self._started:
            running.close()


def snapshot(folder):
    return {
        str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in folder.rglob("*")
        if path.is_file()
    }


def events(project):
    """The kind and data of every event of a project that no process has open."""
    address = f"{(project / 'project.db').as_uri()}?immutable=1"
    with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
        rows = database.execute("SELECT kind, data FROM events ORDER BY id").fetchall()
    return [(kind, json.loads(data)) for kind, data in rows]


def outcomes(project):
    return [data["outcome"] for kind, data in events(project) if kind == "turn_ended"]


def living_processes():
    """The parent of each, by process id and start time, since ids are used again."""
    found = {}
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError, IndexError):
            fields = (entry / "stat").read_text(errors="replace").rpartition(")")[2].split()
            if fields[0] != "Z":
                found[int(entry.name), fields[19]] = int(fields[1])
    return found


def descendants(pid):
    living, family = living_processes(), set()
    parents = {pid}
    while children := {process for process, parent in living.items() if parent in parents}:
        family |= children
        parents = {child for child, _ in children}
    return family
