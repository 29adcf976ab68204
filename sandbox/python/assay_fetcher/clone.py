"""Clones one repository into the staging folder, with the system's git."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from assay_fetcher.download import CONTENT
from assay_fetcher.host import Host, failures_as_refusals
from assay_fetcher.refusal import RefusalError
from assay_wire import Message

_ADVERTISEMENT = "/info/refs?service=git-upload-pack"
_FAILURES = (
    ("no_branch", r"Remote branch .* not found"),
    ("no_space", r"No space left on device|Disk quota exceeded"),
    ("too_large", r"File too large"),
    ("silent", r"Operation too slow"),
    ("cut_off", r"early EOF|unexpected disconnect|transfer closed|hung up unexpectedly"),
)


def _locate(host: Host, url: str) -> str:
    """The repository's address after redirects, which git itself is not let follow."""
    headers = {"User-Agent": "git/2 (Assay)", "Git-Protocol": "version=2"}
    try:
        found, response = host.get(url.rstrip("/") + _ADVERTISEMENT, headers)
    except RefusalError as refusal:
        if refusal.code == "redirect":
            refusal.values["detail"] = _repository_at(refusal.values["detail"])
        raise
    response.close()
    if response.headers.get_content_type() != "application/x-git-upload-pack-advertisement":
        raise RefusalError("not_repository")
    return _repository_at(found)


def _repository_at(advertisement: str) -> str:
    if not advertisement.endswith(_ADVERTISEMENT):
        raise RefusalError("not_repository")
    return advertisement.removesuffix(_ADVERTISEMENT)


def _environment(host: Host) -> dict[str, str]:
    """Settings given this way are in no argument list, and git stores none of them."""
    settings = {
        "http.followRedirects": "false",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": str(host.timeout),
        "core.hooksPath": os.devnull,
        "core.logAllRefUpdates": "false",
    }
    if host.authorities:
        file = Path(tempfile.mkdtemp()) / "authorities.pem"
        file.write_text(host.authorities)
        settings["http.sslCAInfo"] = str(file)
    if host.authorization:
        settings[f"http.{host.origin}/.extraHeader"] = f"Authorization: {host.authorization}"
    environment = os.environ | {
        "LC_ALL": "C",
        "GIT_ALLOW_PROTOCOL": host.origin.partition(":")[0],
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_CONFIG_COUNT": str(len(settings)),
    }
    for index, (key, value) in enumerate(settings.items()):
        environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return environment


class _Git:
    def __init__(self, host: Host) -> None:
        program = shutil.which("git")
        if not program:
            raise RefusalError("no_git")
        self._program = program
        self._host = host
        self._environment = _environment(host)

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [self._program, *arguments],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Python ignores SIGXFSZ. Killed by it, git's helper would not say what stopped it.
            restore_signals=False,
        )

    def run(self, *arguments: str) -> str:
        process = self.start(*arguments)
        output, log = process.communicate()
        if process.returncode == 0:
            return output.decode().strip()
        self._host.refuse_echo(log)
        text = log.decode(errors="replace")
        code = next((code for code, pattern in _FAILURES if re.search(pattern, text)), "other")
        causes = re.findall(r"^(?:fatal|error): (.+)", text, re.MULTILINE) or ["git"]
        raise RefusalError(code, detail=causes[0])


def _check_size(git: _Git, request: Message) -> None:
    """Before any file is written: a small history can describe an endless tree."""
    size = sum(file.stat().st_size for file in CONTENT.rglob("*") if file.is_file())
    with git.start("-C", str(CONTENT), "ls-tree", "-r", "-t", "--long", "HEAD") as listing:
        for count, line in enumerate(listing.stdout or (), 1):
            length = line.split()[3]
            size += int(length) if length.isdigit() else 0
            if count > request["max_files"] or size > request["max_bytes"]:
                listing.kill()
                raise RefusalError("too_large" if size > request["max_bytes"] else "too_many_files")


@failures_as_refusals()
def clone(request: Message) -> Message:
    host = Host(request, for_git=True)
    git = _Git(host)
    git.run(
        "clone",
        "--quiet",
        "--no-checkout",
        "--template=",
        "--config=core.symlinks=false",
        f"--depth={request['depth']}",
        *([f"--branch={request['branch']}"] if request["branch"] else []),
        "--",
        _locate(host, request["url"]),
        str(CONTENT),
    )
    try:
        commit = git.run("-C", str(CONTENT), "rev-parse", "--verify", "HEAD^{commit}")
    except RefusalError as refusal:
        raise RefusalError("no_commit") from refusal
    _check_size(git, request)
    git.run("-C", str(CONTENT), "reset", "--quiet", "--hard")
    return {"commit": commit}
