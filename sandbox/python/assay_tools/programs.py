"""Runs a program in a workspace: the `command` and `node` tools, and what `git` shares."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from assay_tools.call import Call, ToolError, bad_input
from assay_tools.commit_guard import CommitGuard
from assay_tools.places import Place, roots
from assay_tools.streams import Streams
from assay_wire import changes, deferred_interrupt, overlay

_SYSTEM_FOLDERS = "/usr/local/bin:/usr/bin:/bin"
# Linux allows one argument 128 KB.
_ARGUMENT_BYTES = 100_000
_GRACE_SECONDS = 0.4
_ENVIRONMENT = {
    "TERM": "dumb",
    "NO_COLOR": "1",
    "PAGER": "cat",
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "PYTHONUNBUFFERED": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}
_REQUIRE = "globalThis.require = require('module').createRequire(process.cwd() + '/');\n"


def find_program(name: str) -> str | None:
    return shutil.which(name, path=_SYSTEM_FOLDERS)


def _require_processes(call: Call) -> None:
    if call.request["processes"] != 1:
        return
    cause = "This system's sandbox"
    if call.request["profile_processes"] == 1:
        cause = f"The {call.request['profile'].capitalize()} profile"
    raise ToolError(
        "needs_processes",
        f"{cause} allows no child processes, which this tool needs. Python steps and the file "
        "tools work without them.",
    )


class Program:
    """The first of `names` that is installed, about to run in the folder `path`."""

    def __init__(self, call: Call, title: str, names: list[str], path: str = ".") -> None:
        _require_processes(call)
        if not (file := next(filter(None, map(find_program, names)), None)):
            message = f"{title} is not installed in /usr/bin or /usr/local/bin. Use Python instead."
            raise ToolError("no_program", message, program=title)
        place = Place.of(call, path)
        with place.folder():
            self._folder = f"{place.root}/{place.path}"
        self.file = file
        self._call = call
        self._scratch = Path(tempfile.mkdtemp(prefix="tool-"))
        self._guard = CommitGuard(call, self._scratch)

    def scratch_file(self, name: str, text: str) -> Path:
        path = self._scratch / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", "replace")
        return path

    def run(self, arguments: list[str], source: Path | None = None) -> None:
        """`source` is its standard input, which is otherwise empty."""
        call = self._call
        watched = roots(call)
        if not (call.config["files_writable"] and watched["persistent"]):
            del watched["persistent"]
        before = {name: changes.Snapshot(root) for name, root in watched.items()}
        try:
            with (source or Path(os.devnull)).open("rb") as standard_input:
                process = subprocess.Popen(
                    [self.file, *arguments],
                    stdin=standard_input,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=self._folder,
                    env=self._environment(),
                    process_group=0,
                )
            _follow(call, process)
        finally:
            with deferred_interrupt():
                self._guard.close()
                for name in reversed(watched):
                    after = changes.Snapshot(watched[name])
                    call.files += changes.files_changed(before[name], after, name == "persistent")
        status = process.returncode
        call.exit_code = status if status >= 0 else 128 - status
        if refusal := self._guard.refusal:
            call.facts["refused_commit"] = refusal.code
            if call.exit_code:
                raise refusal

    def _environment(self) -> dict[str, str]:
        config = self._call.config
        environment = {**os.environ, **_ENVIRONMENT, **self._guard.environment}
        environment["PATH"] = f"{Path(sys.executable).parent}:{_SYSTEM_FOLDERS}"
        # Left alone, V8 sizes its heap by the machine and collects too late for the profile.
        environment["NODE_OPTIONS"] = f"--max-old-space-size={config['memory_bytes'] * 3 >> 22}"
        if "packages_dir" in config:
            # Last on the path, as in the kernel, so that none can stand in for the runtime's.
            folders = overlay.folders(Path(config["packages_dir"]), config["python"])
            code = f"import sys\nsys.path += {folders!r}\n"
            environment["PYTHONPATH"] = str(self.scratch_file("site/sitecustomize.py", code).parent)
        return environment


def _signal_group(process: subprocess.Popen[bytes], number: int) -> None:
    with suppress(OSError):
        os.killpg(process.pid, number)


def _follow(call: Call, process: subprocess.Popen[bytes]) -> None:
    streams = Streams(call, process)
    try:
        streams.follow()
    except KeyboardInterrupt:
        # Gives git the time to remove its locks.
        _signal_group(process, signal.SIGINT)
        streams.follow(_GRACE_SECONDS)
        raise
    finally:
        _signal_group(process, signal.SIGKILL)
        streams.finish()


def command(call: Call) -> None:
    text = call.filled("command")
    if "\0" in text:
        raise bad_input("command", "holds a NUL character.")
    shell = Program(call, "bash", ["bash", "sh"])
    if len(text.encode(errors="replace")) <= _ARGUMENT_BYTES:
        shell.run(["-c", "--", text])
    else:
        shell.run([str(shell.scratch_file("command", text))])


def node(call: Call) -> None:
    code = call.filled("code")
    program = Program(call, "Node.js", ["node", "nodejs"])
    source = program.scratch_file("code", code)
    # Code on standard input resolves its imports from the working folder.
    arguments = []
    if "import" in code or "export" in code or "await" in code:
        check = [program.file, "--input-type=commonjs", "--check"]
        if subprocess.run(check, input=source.read_bytes(), capture_output=True).returncode:
            preload = program.scratch_file("require.cjs", _REQUIRE)
            arguments = ["--input-type=module", "--require", str(preload)]
    program.run(arguments, source)
