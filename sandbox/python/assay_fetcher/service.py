"""Serves the one request of a fetcher's life."""

import os
import sys
import tempfile
from pathlib import Path

from assay_fetcher import clone, distributions, download, pip_run
from assay_fetcher.index import Index
from assay_fetcher.refusal import RefusalError
from assay_wire import Channel, Message, overlay

# Enough pages to learn where an index keeps the runtime's wheels.
_SAMPLED_NAMES = 3


class _Fetcher:
    def __init__(self, channel: Channel, request: Message) -> None:
        self._channel = channel
        self._request = request
        self._work = Path.cwd()
        self._index = Index(request["index"], Path(tempfile.mkdtemp()))
        # Downloads go to the disk: the sandbox's own temporary folder counts as memory.
        tempfile.tempdir = tempfile.mkdtemp(dir=self._work)
        os.environ["PIP_CONFIG_FILE"] = os.devnull

    def add_packages(self) -> Message:
        python = self._request["python"]
        added = overlay.folders(Path(self._request["overlay"]), python)
        distributions.show_metadata_only(added, Path(tempfile.mkdtemp()))
        before = distributions.installed_versions()
        names: list[str] = self._request["names"]
        wanted = {distributions.canonical(name) for name in names}
        for name, _, version in (each.partition("==") for each in names):
            if version and before.get(name, version) != version:
                raise RefusalError("conflict", name=f"{name}=={before[name]}")
        if not (missing := wanted - {*before}):
            return {"packages": []}

        # With all that is there pinned, pip adds and never replaces.
        pins = self._work / "constraints.txt"
        pins.write_text("".join(f"{name}=={version}\n" for name, version in before.items()))
        site = self._install(sorted(missing), [f"--constraint={pins}", "--", *names])
        distributions.check_modules(site, wanted, sys.path + added)
        return {"packages": distributions.part(site, self._work / "packages", wanted, python)}

    def fill_runtime(self) -> Message:
        file = Path(self._request["requirements"])
        names = distributions.required_names(file)[:_SAMPLED_NAMES]
        site = self._install(names, ["--require-hashes", f"--requirement={file}"])
        site.rename(self._work / "packages")
        return {}

    def _install(self, names: list[str], arguments: list[str]) -> Path:
        self._channel.send({"type": "links", "origins": self._index.file_hosts(names)})
        # The app answers once its proxy knows the file host.
        self._channel.receive()
        prefix = self._work / "prefix"
        options = [*self._index.pip_options(), f"--prefix={prefix}", *arguments]
        pip_run.install(options, self._report)
        return next(prefix.glob("lib/python*/site-packages"))

    def _report(self, stage: str, name: str) -> None:
        self._channel.send({"type": "progress", "stage": stage, "name": name})


def _serve(channel: Channel, request: Message) -> Message:
    if request["type"] == "download":
        return download.download(request)
    if request["type"] == "clone":
        return clone.clone(request)
    fetcher = _Fetcher(channel, request)
    return fetcher.fill_runtime() if "requirements" in request else fetcher.add_packages()


def main() -> None:
    channel = Channel.take_over_stdio()
    received = channel.receive()
    if received is None:
        return
    try:
        channel.send({"type": "fetched", **_serve(channel, received[0])})
    except RefusalError as refusal:
        channel.send({"type": "refused", "code": refusal.code, "args": refusal.values})
