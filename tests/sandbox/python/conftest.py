"""Drives a real kernel process over its pipes."""

import itertools
import signal
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
import pytest

from assay_wire import Channel

RUN = Path(__file__).parents[3] / "sandbox" / "python" / "run.py"
MB = 1024 * 1024


@dataclass
class Step:
    messages: list = field(default_factory=list)

    def __getitem__(self, key):
        return self.messages[-1][key]

    def stream(self, name):
        return "".join(m["text"] for m in self.messages if m.get("name") == name)

    @property
    def displays(self):
        return [m for m in self.messages if m["type"] == "display"]

    @property
    def texts(self):
        return [m["data"]["text/plain"] for m in self.displays]

    @property
    def figures(self):
        return [m for m in self.displays if "image/png" in m["data"]]

    @property
    def table(self):
        return self.displays[-1]["data"]["application/vnd.assay.table+json"]


class KernelProcess:
    def __init__(self, folder, environment=None, **settings):
        self.tables = folder / "tables"
        self.workspace = folder / "work space"
        self.tables.mkdir()
        self.workspace.mkdir()
        self.process = subprocess.Popen(
            [sys.executable, "-I", "-B", RUN, "kernel"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PATH": "/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8"}
            | (environment or {}),
        )
        self.channel = Channel(self.process.stdout.fileno(), self.process.stdin.fileno())
        self.ids = itertools.count(1)
        self.channel.send(
            {
                "type": "configure",
                "tables_dir": str(self.tables),
                "workspace_dir": str(self.workspace),
                "cache_dir": str(RUN.parents[2] / "build/runtime/share/assay-cache"),
                "memory_bytes": 512 * MB,
                "output_bytes": 4 * MB,
                "threads": 2,
                "seed": 7,
                **settings,
            }
        )
        self.ready = self.receive()

    def receive(self):
        received = self.channel.receive()
        assert received, "the kernel ended"
        return received[0]

    def start(self, code, **fields):
        self.id = next(self.ids)
        name = f"step{self.id}.py"
        defaults = {"type": "execute", "id": self.id, "language": "python", "name": name}
        self.channel.send({**defaults, "code": code, **fields})

    def finish(self):
        step = Step()
        while not step.messages or step["type"] != "done":
            step.messages.append(self.receive())
            assert step["id"] == self.id
        return step

    def run(self, code, **fields):
        self.start(code, **fields)
        return self.finish()

    def ok(self, code, **fields):
        step = self.run(code, **fields)
        assert step["status"] == "ok", step["error"]
        return step

    def value(self, code):
        return self.ok(code).texts[-1]

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)

    def add_table(self, name, columns):
        table = pa.table(columns)
        partial = self.tables / "partial"
        with pa.ipc.new_file(str(partial), table.schema) as writer:
            writer.write_table(table, max_chunksize=65536)
        partial.replace(self.tables / f"{name}.arrow")

    def close(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture(scope="session")
def start_kernel(tmp_path_factory):
    started = []

    def start(**settings):
        started.append(KernelProcess(tmp_path_factory.mktemp("kernel"), **settings))
        return started[-1]

    yield start
    for kernel in started:
        kernel.close()


@pytest.fixture(scope="session")
def kernel(start_kernel):
    return start_kernel()
