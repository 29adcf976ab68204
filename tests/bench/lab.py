"""What the benchmarks share: a scratch folder, a display and a scripted Claude, all their own."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from support.claude_server.config import KEY
from support.claude_server.server import ClaudeServer

from . import content

BUILD = Path(__file__).resolve().parents[2] / "build"
BIN = BUILD / "bin"
PATIENCE_S = 600


class BenchError(Exception):
    """The work to be timed did not succeed."""


@contextlib.contextmanager
def running(command: list[Any], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Lab(contextlib.ExitStack):
    def __enter__(self) -> Self:
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="assay-bench-")))
        self.claude = self.enter_context(ClaudeServer())
        self.framebuffer = self.folder / "Xvfb_screen0"
        self.display = self._start_display()
        return self

    def _start_display(self) -> str:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-br", "-nocursor"]
        command += ["-noreset", "-nolisten", "tcp", "-fbdir", str(self.folder)]
        # It complains of each display number that is taken.
        log = self.folder / "xvfb.log"
        with log.open("w") as errors:
            server = self.enter_context(running(command, stdout=subprocess.PIPE, stderr=errors))
        if number := server.stdout and server.stdout.readline().strip():
            return f":{number.decode()}"
        raise SystemExit(f"Xvfb did not start.\n{log.read_text()}")

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def environment(self, home: Path | None = None) -> dict[str, str]:
        """Nothing of the user's desktop, settings or key. The ASSAY_HOME is new unless given."""
        kept = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        return kept | {
            "LANG": "C.UTF-8",
            "DISPLAY": self.display,
            "QT_QPA_PLATFORM": "xcb",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "XDG_RUNTIME_DIR": str(self.folder),
            "TMPDIR": str(self.folder),
            "ASSAY_HOME": str(home or self.new_folder()),
            "ASSAY_KEYCHAIN": "off",
            "ANTHROPIC_BASE_URL": self.claude.url,
            "ANTHROPIC_API_KEY": KEY,
        }

    def run(self, command: list[Any], text: str, home: Path | None = None) -> Any:
        """Runs a program that reads `text` and prints JSON."""
        try:
            done = subprocess.run(
                command,
                input=text,
                capture_output=True,
                encoding="utf-8",
                env=self.environment(home),
                timeout=PATIENCE_S,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise BenchError(str(error)) from None
        if done.returncode:
            details = [done.stdout, done.stderr, *self.claude.rejections]
            raise BenchError(f"{command[0]} ended with {done.returncode}. " + "\n".join(details))
        return json.loads(done.stdout)

    def probe(self, name: str, home: Path | None = None, **job: Any) -> Any:
        return self.run([BIN / "bench_probe", name], json.dumps(job, default=str), home)

    def assay_run(self, project: Path, code: str, *options: Any) -> Any:
        return self.run([BIN / "assay", "run", "-", "--json", "--project", project, *options], code)

    def copy_of(self, project: Path) -> Path:
        copy = Path(shutil.copytree(project, self.new_folder() / "project"))
        # Or the first durable write would wait for the whole copy.
        os.sync()
        return copy

    def import_orders(self, folder: Path) -> Path:
        """Makes a project with the table `orders` in this folder."""
        (folder / "orders.csv").write_text(content.orders_csv())
        self.assay_run(folder / "project", content.FIRST_STEP, "--data", folder / "orders.csv")
        return folder / "project"

    @cached_property
    def orders_project(self) -> Path:
        return self.import_orders(self.new_folder())
