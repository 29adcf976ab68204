"""How long the window stops answering, while a reply streams and in a very long conversation."""

import hashlib
import json
import shutil
import sys
from pathlib import Path
from typing import Any

from support.claude_server.replies import reply, run_python, text, thinking

from . import content
from .lab import BUILD, BenchError, Lab
from .report import Row

# Some 12,000 characters a second, which is many times what a model writes.
PACE = {"pace_ms": 1}


def replies_with_steps(*codes: str) -> list[dict[str, Any]]:
    thought = thinking("The question needs figures, so I should compute them. " * 8)
    steps = [reply(thought, text("I will check."), run_python(code), **PACE) for code in codes]
    return [*steps, reply(text(content.report(1000)), **PACE)]


def _stall(measure: str, longest: dict[str, float]) -> Row:
    return Row(measure, longest["wall"], at_most=50, note=f"CPU {longest['cpu']:.0f}")


def measure_streaming(lab: Lab) -> list[Row]:
    long_answer = text(content.report(50_000))
    turns = {
        "Stall, 50 KB answer streaming": [reply(long_answer, **PACE)],
        "Stall, 50 KB answer in one burst": [reply(long_answer, delta_chars=2000)],
        "Stall, code, table, chart and flood": replies_with_steps(
            content.table_code(0), content.chart_code(1), content.FLOOD
        ),
    }
    rows = []
    for measure, replies in turns.items():
        lab.claude.reset()
        lab.claude.enqueue(*replies)
        project = lab.copy_of(lab.orders_project)
        rows.append(_stall(measure, lab.probe("turn", project=project, question="What sells?")))
    return rows


def _long_project(lab: Lab) -> Path:
    """Kept between runs, since drawing its charts takes longer than all the measuring."""
    turns = content.long_conversation()
    writer = Path(__file__).with_name("long_conversation.cpp").read_text()
    recipe = hashlib.sha256(json.dumps([turns, content.orders_csv(), writer]).encode()).hexdigest()
    folder = BUILD / "bench" / "long"
    if not (folder / recipe).exists():
        print("Writing the long conversation, once. This takes some minutes.", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        written = lab.probe("write", project=lab.import_orders(folder), turns=turns)
        if written != {"messages": content.MESSAGES, "charts": content.CHARTS}:
            raise BenchError(f"The long conversation has {written}.")
        (folder / recipe).touch()
    return folder / "project"


def measure_long_conversation(lab: Lab) -> list[Row]:
    project = lab.copy_of(_long_project(lab))
    lab.claude.reset()
    lab.claude.enqueue(*replies_with_steps())
    figures = lab.probe("browse", project=project, question="And what should we do next?")
    return [
        Row("Long conversation: open", figures["open"], at_most=500),
        _stall("Long conversation: stall, jumps", figures["jump"]),
        _stall("Long conversation: stall, wheel", figures["wheel"]),
        _stall("Long conversation: stall, Page Down", figures["page"]),
        _stall("Long conversation: stall, asking", figures["ask"]),
        Row("Long conversation: peak memory", figures["peak_mb"], "MB", at_most=300),
    ]
