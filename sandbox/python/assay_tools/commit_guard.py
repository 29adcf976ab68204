"""Sets git up for a call, and carries the questions of its hook to the app's secret finder."""

import os
import shlex
import sys
import threading
from pathlib import Path

from assay_tools.call import Call, ToolError
from assay_tools.places import roots
from assay_wire import Channel

# Unlike pre-commit, the first also runs for --no-verify, merges, cherry-picks and rebases.
_HOOKS = ("prepare-commit-msg", "pre-applypatch")
_DEFAULTS = """\
[user]
name = Assay
email = assay@localhost
[init]
defaultBranch = main
[safe]
directory = *
[core]
quotePath = false
"""
_FORCED = {
    "commit.gpgSign": "false",
    "tag.gpgSign": "false",
    # These would go on after the call, and be ended half way.
    "gc.auto": "0",
    "maintenance.auto": "false",
    "core.fsmonitor": "false",
}


class CommitGuard:
    """It uses named pipes, since a sandbox may have no Unix sockets."""

    def __init__(self, call: Call, scratch: Path) -> None:
        self.refusal: ToolError | None = None
        self._app = call.channel
        folder = scratch / "git"
        folder.mkdir()
        (folder / "config").write_text(f'{_DEFAULTS}hooksPath = "{folder}"\n')
        settings = {**_FORCED, "core.hooksPath": str(folder)}
        if not _write_hooks(folder):
            # Git passes over a hook that it cannot run. A signer that fails stops each commit.
            signer = "commits-cannot-be-checked-for-secrets"
            settings |= {"commit.gpgSign": "true", "gpg.format": "openpgp", "gpg.program": signer}
        self.environment = {
            "XDG_CONFIG_HOME": str(scratch),
            "GIT_CEILING_DIRECTORIES": ":".join(
                str(Path(root).parent) for root in roots(call).values() if root
            ),
            "GIT_PAGER": "cat",
            "GIT_EDITOR": "true",
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_OPTIONAL_LOCKS": "0",
            "GIT_CONFIG_COUNT": str(len(settings)),
        }
        for index, (key, value) in enumerate(settings.items()):
            self.environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}

        for name in ("questions", "answers"):
            os.mkfifo(folder / name)
        self._hook = Channel(
            *(os.open(folder / name, os.O_RDWR) for name in ("questions", "answers"))
        )
        self._asking = threading.Lock()
        threading.Thread(target=self._relay, daemon=True).start()

    def close(self) -> None:
        """From now on the app's channel has no reader but the caller."""
        self._asking.acquire()

    def _relay(self) -> None:
        while received := self._hook.receive():
            question = received[0]
            answer = {"type": "noted"}
            if question["type"] == "refused":
                self.refusal = ToolError(question["code"], question["message"], **question["args"])
            else:
                with self._asking:
                    self._app.send({"type": "check", "text": question["text"]})
                    answer = (self._app.receive() or [answer])[0]
            self._hook.send({**answer, "id": question["id"]})


def _write_hooks(folder: Path) -> bool:
    """Whether they can be run from there."""
    code = (
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[1])!r}); "
        "from assay_tools import commit_hook; commit_hook.main(sys.argv[1])"
    )
    line = shlex.join([sys.executable, "-I", "-B", "-S", "-c", code, str(folder)])
    for name in _HOOKS:
        (folder / name).write_text(f"#!/bin/sh\nexec {line}\n")
        (folder / name).chmod(0o700)
    return os.access(folder / _HOOKS[0], os.X_OK)
