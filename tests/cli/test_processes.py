"""Ctrl+C, kills, and what other processes can see."""

import contextlib
import signal
from pathlib import Path

import pytest

from cli.harness import (
    ENDLESS,
    descendants,
    events,
    linux_only,
    living_processes,
    outcomes,
    wait_until,
)
from support.claude_server import KEY, answer, reply, run_python, text, thinking

MARKED_ENDLESS = "open('begun', 'w').close()\n" + ENDLESS


def has_begun(assay):
    # The scratch project may go while it is searched.
    with contextlib.suppress(FileNotFoundError):
        return any(assay.root.rglob("begun"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["SIGINT", "SIGTERM"])
def test_stopping_a_step(assay, number):
    running = assay.start("run", assay.file("s.py", MARKED_ENDLESS), "--data=sales.csv", "--json")
    running.wait_for(lambda: has_begun(assay))
    running.press(number)
    step = running.finish().json(status=1)
    assert (step["status"], step["variables_lost"]) == ("cancelled", False)
    assert assay.kept() == []


@pytest.mark.parametrize("command", ["run", "ask"])
def test_stopping_while_files_are_read(assay, server, command):
    server.enqueue(reply(text("Never finished."), stall_after=1))
    big = assay.file("big.csv", "a,b\n" + "1,some text\n" * 2_000_000)
    running = assay.start(command, assay.file("s.py", ENDLESS), "--data", big, "--json")
    running.wait_for(lambda: any(assay.home.rglob("*.arrow*")))
    running.press(signal.SIGINT)
    assert running.finish().json(status=1)["status"] == "cancelled"
    assert assay.kept() == []


@pytest.mark.parametrize("phase", ["streaming", "step"])
def test_stopping_a_turn_and_going_on(assay, server, phase):
    stall = {"stall_after": 4, "delta_chars": 4} if phase == "streaming" else {}
    calls = run_python(MARKED_ENDLESS), run_python("print('never')")
    server.enqueue(reply(thinking("Hm."), text("Let me look at it."), *calls, **stall))
    running = assay.start("ask", "Why?", "--project", assay.project, "--json")
    running.wait_for(lambda: server.stalled or has_begun(assay))
    running.press(signal.SIGINT)
    turn = running.finish().json(status=1)
    assert turn["status"] == "cancelled"
    assert [step["status"] for step in turn["steps"]] == ([] if stall else ["cancelled"])

    server.enqueue(answer("Here."))
    assert assay("ask", "Still there?", "--project", assay.project, "--continue").out == "Here.\n"
    assert outcomes(assay.project) == ["cancelled", "done"]
    assert server.rejections == []


@linux_only
def test_no_process_survives_a_kill(assay):
    code = "import subprocess\nsubprocess.Popen(['sleep', '900'], start_new_session=True)\n"
    running = assay.start("run", assay.file("s.py", code + ENDLESS), "--data", "sales.csv")
    running.wait_for(lambda: "begun" in running.out)
    family = descendants(running.process.pid)
    assert "sleep\n" in [Path(f"/proc/{pid}/comm").read_text() for pid, _ in family]
    running.process.kill()
    wait_until(lambda: family.isdisjoint(living_processes()))


def test_the_next_command_clears_what_a_killed_one_left(assay):
    running = assay.start("run", assay.file("s.py", ENDLESS), "--data", "sales.csv")
    running.wait_for(lambda: "begun" in running.out)
    in_use = assay.kept()
    assert assay("import", "sales.csv").status == 0
    assert sorted(assay.kept()) == sorted(in_use) != []

    running.process.kill()
    running.finish()
    assert assay("import", "sales.csv").status == 0
    assert assay.kept() == []


@linux_only
def test_the_key_reaches_only_the_server(assay, server):
    assay.env["ANTHROPIC_AUTH_TOKEN"] = KEY
    server.enqueue(
        reply(run_python("import os\nprint(dict(os.environ))")),
        reply(text("{{last_result}}"), stall_after=1),
    )
    running = assay.start("ask", "Why?", "--data=sales.csv", "--project", assay.project, "--json")
    running.wait_for(lambda: server.stalled)
    seen = b""
    for pid, _ in descendants(running.process.pid):
        for name in ("cmdline", "environ"):
            with contextlib.suppress(PermissionError):
                seen += Path(f"/proc/{pid}/{name}").read_bytes()
    assert b"run.py" in seen
    assert b"PATH=" in seen
    server.release()
    result = running.finish()
    assert "'PATH'" in result.json()["answer"]

    seen += b"".join(path.read_bytes() for path in assay.root.rglob("*") if path.is_file())
    seen += (result.out + result.err + repr(server.requests)).encode()
    assert KEY.encode() not in seen
    assert KEY.encode("utf-16-le") not in seen
    assert KEY in server.exchanges[-1]["headers"]["authorization"]


def test_a_project_has_one_writer(assay, server):
    server.enqueue(reply(text("First."), stall_after=1), answer("Second."))
    flags = ["--project", assay.project]
    holder = assay.start("ask", "One?", *flags)
    holder.wait_for(lambda: server.stalled)
    assay("ask", "Refused?", "--continue", *flags).assert_refused("open in another", status=1)
    assay.run("1", *flags).assert_refused("open in another", status=1)
    server.release()
    assert holder.finish().out == "First.\n"
    assert assay("ask", "Two?", "--continue", *flags).out == "Second.\n"
    assert [d["text"] for k, d in events(assay.project) if k == "question"] == ["One?", "Two?"]
    assert outcomes(assay.project) == ["done", "done"]


def test_of_many_that_make_one_project_at_once_one_wins(assay, server):
    server.responder = lambda _: reply(text("Mine."), stall_after=1)
    racers = [assay.start("ask", "Whose?", "--project", assay.project) for _ in range(6)]
    wait_until(lambda: len(server.stalled) + sum(r.process.poll() is not None for r in racers) == 6)
    server.release()
    winner, *losers = sorted((racer.finish() for racer in racers), key=lambda end: end.status)
    assert (winner.status, winner.out) == (0, "Mine.\n")
    for loser in losers:
        loser.assert_refused("open in another", status=1)
    assert outcomes(assay.project) == ["done"]
