"""Kills Assay at 50 seeded points of a conversation, and looks at what is left each time."""

import collections
import hashlib
import json
import random
import re
import time

import pytest

from cli.harness import CHART, events
from support.claude_server import ClaudeServer, reply, run_python, text, thinking

SEED = 20250301
CONVERSATIONS = 10
KILLS_IN_EACH = 5  # Each process replays the earlier steps, so conversations are kept short.

# A sign of progress, and the most seconds from there to the kill.
POINTS = [
    ("launch", 0.08),
    ("request 1", 0.1),
    ("remark 1", 0.005),
    ("remark 1", 2.5),  # The kernel starts, and variables are rebuilt.
    ("begun a", 0.15),
    ("finished a", 0.005),
    ("begun b", 0.3),
    ("finished b", 0.005),
    ("request 2", 0.1),
    ("begun c", 0.3),
    ("finished c", 0.005),
    ("request 3", 0.1),
]


def step(title, extra=""):
    code = f"""\
import time
open("begun {title}", "w").close()
done = [*globals().get("done", []), "{title}"]
time.sleep(0.1)
{extra}print("after", *done)
"""
    return run_python(code, title)


def script(name):
    paced = {"pace_ms": 2, "delta_chars": 12}
    thought = thinking("Several steps are needed, so take them in order. " * 3)
    first = text(f"Remark {name}1."), step(f"{name}a"), step(f"{name}b", CHART)
    return [
        reply(thought, *first, **paced),
        reply(thought, text(f"Remark {name}2."), step(f"{name}c", CHART), **paced),
        reply(thought, text(f"Answer {name}. " + "And so on. " * 20), **paced),
    ]


def kill_in_turn(assay, server, name, sign, delay):
    """Gives what had been shown to the user and sent to the server by then."""
    server.reset()
    server.enqueue(*script(name))
    flags = "--project", assay.project, "--continue", "--out", "charts"
    running = assay.start("ask", f"Question {name}?", *flags)
    what, _, which = sign.partition(" ")
    running.wait_for(
        {
            "launch": lambda: True,
            "request": lambda: len(server.requests) >= int(which),
            "remark": lambda: f"Remark {name}{which}." in running.err,
            "begun": lambda: any(assay.project.glob(f"*/*/workspace/begun {name}{which}")),
            "finished": lambda: f"[ok] {name}{which}" in running.err,
        }[what]
    )
    time.sleep(delay)
    running.process.kill()
    shown = running.finish()
    assert server.rejections == []
    return shown, server.requests[-1]["messages"] if server.requests else []


def ask(assay, server, question, *flags, before=()):
    """Gives the messages of the last request. The server has a new port, so none is from a kill."""
    with ClaudeServer() as fresh:
        fresh.serials = server.serials
        fresh.enqueue(*before, reply(thinking("Fine."), text("Here.")))
        assay.env["ANTHROPIC_BASE_URL"] = fresh.url
        shown = assay("ask", question, "--project", assay.project, *flags)
        assay.env["ANTHROPIC_BASE_URL"] = server.url
        assert fresh.rejections == []
        assert (shown.status, shown.out) == (0, "Here.\n"), shown
        assert "different result" not in shown.err
        return fresh.requests[-1]["messages"]


def finished_steps(log):
    titles = {data["call_id"]: data["title"] for kind, data in log if kind == "step_started"}
    return {titles[data["call_id"]]: data["record"] for kind, data in log if kind == "step"}


def check_turn(project, turn, shown):
    """Checks the events of a killed turn, and names the phase that it was in."""
    said = json.dumps([data["content"] for kind, data in turn if kind == "reply"])
    for words in re.findall(r"(?:Remark|Answer) \w+\.", shown.err + shown.out):
        assert words in said
    records = finished_steps(turn)
    assert set(re.findall(r"\[ok\] (\w+)", shown.err)) <= set(records)
    for title, record in records.items():
        assert record["status"] == "ok"
        charts = [output["png"] for output in record["outputs"] if output["kind"] == "image"]
        assert len(charts) == (0 if title.endswith("a") else 1)
        for chart in charts:
            assert hashlib.sha256((project / "blobs" / chart).read_bytes()).hexdigest() == chart
    if not turn:
        return "opening"
    kinds = [kind for kind, _ in turn]
    assert kinds.index("turn_ended") == len(turn) - 1
    assert turn[-1][1]["outcome"] == ("done" if "Answer" in said else "interrupted")
    return kinds[-2]


@pytest.mark.timeout(3000)
def test_fifty_kills(assay, server):
    chance = random.Random(SEED)
    points = (POINTS * 5)[: CONVERSATIONS * KILLS_IN_EACH]
    chance.shuffle(points)
    phases = collections.Counter()
    for conversation in range(CONVERSATIONS):
        start = len(events(assay.project)) if conversation else 0
        ask(assay, server, "Hello?", "--data", "sales.csv")
        for kill in range(KILLS_IN_EACH):
            name, (sign, longest) = f"t{conversation}{kill}", points.pop()
            print(f"Killing {name} after {sign}")
            before = events(assay.project)
            shown, sent = kill_in_turn(assay, server, name, sign, chance.uniform(0, longest))
            messages = ask(assay, server, "Still there?", "--continue")
            assert messages[: len(sent)] == sent

            log = events(assay.project)
            assert log[: len(before)] == before
            assert [kind for kind, _ in log[-3:]] == ["question", "reply", "turn_ended"]
            phases[check_turn(assay.project, log[len(before) : -3], shown)] += 1

        # The variables are those of the finished steps: none is lost, and none has run twice.
        titles = list(finished_steps(log[start:]))
        last = ask(assay, server, "And now?", "--continue", before=[reply(step("end"))])[-1]
        printed = last["content"][0]["content"][0]["text"].splitlines()[0]
        assert printed == " ".join(["after", *titles, "end"])
    print(phases)
    assert {"question", "step_started", "step"} <= set(phases)
