"""A project that cannot be used gets a clear message, and is left as it is."""

import contextlib
import errno
import os
import shutil
import sqlite3
import subprocess
from pathlib import Path

import pytest

from cli.harness import SALES, events, linux_only, outcomes, require_namespaces, snapshot
from support.claude_server import answer, reply, run_python, text


def ask(assay, *flags):
    return assay("ask", "Why?", "--project", assay.project, *flags)


def make_project(assay, server):
    server.responder = lambda _: answer("Because.")
    assert ask(assay, "--data", "sales.csv").out == "Because.\n"


class SmallDisk:
    """A tmpfs in namespaces of the test's own, in which Assay then runs."""

    def __init__(self, assay, holder, folder):
        self._folder = folder
        self._enter = ["nsenter", f"-t{holder}", "-U", "-m", "--preserve-credentials"]
        self._enter.append(f"--wd={assay.work}")
        assay.command = [*self._enter, *assay.command]
        assay.project = folder / "project"
        self.root = Path(f"/proc/{holder}/root{folder}")
        self.project = self.root / "project"

    def fill(self, leaving=0):
        with (self.root / "filler").open("wb", buffering=0) as filler:
            with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
                while True:
                    filler.write(bytes(4096))
            filler.truncate(filler.tell() - leaving)

    def empty(self):
        (self.root / "filler").unlink()

    def remount(self, mode):
        subprocess.run([*self._enter, "mount", f"-oremount,bind,{mode}", self._folder], check=True)

    def copy_out(self, target):
        """SQLite resolves links, so it cannot read through /proc."""
        return shutil.copytree(self.project, target)


@pytest.fixture
def disk(assay):
    require_namespaces()
    folder = assay.root / "disk"
    folder.mkdir()
    script = 'mount -t tmpfs -o size=4m small "$0" && echo ready && exec cat'
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"ready\n"
        yield SmallDisk(assay, holder.pid, folder)


def content_of(project):
    """Without SQLite's index of its log, which holds no data, and without empty files."""
    return {
        name: digest
        for name, digest in snapshot(project).items()
        if not name.endswith("-shm") and (project / name).stat().st_size
    }


@linux_only
def test_a_disk_that_is_full(assay, server, disk):
    make_project(assay, server)
    before = content_of(disk.project)
    disk.fill()
    ask(assay, "--continue").assert_refused("full", status=1)
    assert content_of(disk.project) == before
    disk.empty()
    assert ask(assay, "--continue").out == "Because.\n"
    assert outcomes(disk.copy_out(assay.root / "copy")) == ["done", "done"]


@linux_only
def test_a_new_project_on_a_full_disk(assay, server, disk):
    disk.fill()
    ask(assay).assert_refused("full", status=1)
    disk.empty()
    make_project(assay, server)


@linux_only
def test_a_disk_that_fills_during_a_turn(assay, server, disk):
    make_project(assay, server)
    server.enqueue(reply(run_python("kept = 42")), reply(text("Lost."), stall_after=1))
    running = assay.start("ask", "Why?", "--project", assay.project, "--continue")
    running.wait_for(lambda: server.stalled)
    disk.fill()
    server.release()
    shown = running.finish()
    assert (shown.status, shown.out) == (1, "")
    assert "The disk is full" in shown.err

    disk.empty()
    server.enqueue(reply(run_python("kept")), answer("{{last_result}}"))
    assert ask(assay, "--continue").out == "42\n"
    assert outcomes(disk.copy_out(assay.root / "copy")) == ["done", "interrupted", "done"]
    assert server.rejections == []


@linux_only
def test_a_table_that_does_not_fit(assay, server, disk):
    make_project(assay, server)
    before = content_of(disk.project / "tables")
    assay.file("sales.csv", SALES + "East,1,1.5\n" * 50_000)
    disk.fill(leaving=800_000)
    ask(assay, "--continue", "--data", "sales.csv").assert_refused("disk", status=1)
    assert content_of(disk.project / "tables") == before
    assert assay.run("len(load('sales'))", "--project", assay.project).out == "3\n"


@linux_only
def test_a_read_only_disk(assay, server, disk):
    make_project(assay, server)
    before = snapshot(disk.project)
    disk.remount("ro")
    ask(assay, "--continue").assert_refused("read-only", status=1)
    assert snapshot(disk.project) == before
    disk.remount("rw")
    assert ask(assay, "--continue").out == "Because.\n"


@pytest.mark.parametrize("name", [".", "project.db"])
def test_a_project_without_write_permission(assay, server, name):
    make_project(assay, server)
    assay.drop_root()
    before, path = snapshot(assay.project), assay.project / name
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    refusal = ask(assay, "--continue")
    path.chmod(mode)
    refusal.assert_refused("read-only", status=1)
    assert snapshot(assay.project) == before
    assert ask(assay, "--continue").out == "Because.\n"


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: b"Something else. " * 500,
        lambda whole: whole[:4096] + b"\xff" * 16384 + whole[4096 + 16384 :],
    ],
    ids=["emptied", "cut", "replaced", "overwritten"],
)
def test_a_damaged_database(assay, server, damage):
    make_project(assay, server)
    database = assay.project / "project.db"
    whole = database.read_bytes()
    database.write_bytes(damage(whole))
    before = content_of(assay.project)
    ask(assay, "--continue").assert_refused("damaged", "left as it is", status=1)
    assert content_of(assay.project) == before
    database.write_bytes(whole)
    assert ask(assay, "--continue").out == "Because.\n"


def test_a_project_from_a_newer_version(assay, server):
    make_project(assay, server)
    with contextlib.closing(sqlite3.connect(assay.project / "project.db")) as database:
        database.execute("PRAGMA user_version = 9999")
    before = content_of(assay.project)
    ask(assay, "--continue").assert_refused("newer", status=1)
    assert content_of(assay.project) == before
    assert [kind for kind, _ in events(assay.project)].count("question") == 1
