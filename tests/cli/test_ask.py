"""assay ask"""

import json
from pathlib import Path

import pytest

from cli.harness import CHART, outcomes
from support.claude_server import KEY, answer, http_error, reply, run_python, text, thinking

TOTAL = "total = int(load('sales').units.sum())\ntotal"


def enqueue_analysis(server):
    server.enqueue(
        reply(
            thinking("A sum will do."),
            text("Let me look."),
            run_python(CHART, "Draw"),
            run_python("missing", "Slip"),
            run_python(TOTAL, "Add up"),
        ),
        reply(thinking("That is it."), text("You sold {{last_result}} units.")),
    )


def test_every_field(assay, server):
    enqueue_analysis(server)
    turn = assay("ask", "Wie viele Stück?", "--data=sales.csv", "--out=charts", "--json").json()
    steps, usage, [figure] = turn.pop("steps"), turn.pop("usage"), turn.pop("figures")
    assert turn == {
        "status": "ok",
        "outcome": "done",
        "answer": "You sold 12 units.",
        "error": None,
        "actions": [],
        "plan": [],
        "sources": [],
    }
    receipt = figure.pop("receipt")
    assert figure == {"text": "12", "start": 9, "value": 12, "traced": True}
    assert (receipt["step"], receipt["title"], receipt["place"]["shown"]) == (3, "Add up", "12")
    assert [(step["title"], step["code"], step["status"]) for step in steps] == [
        ("Draw", CHART, "ok"),
        ("Slip", "missing", "error"),
        ("Add up", TOTAL, "ok"),
    ]
    assert [Path(image).parent for image in steps[0]["images"]] == [assay.work / "charts"]
    for name in ("output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"):
        assert usage[name] > 0
    assert usage["input_tokens"] >= 0
    assert usage["cost_usd"] > 0

    first, second = (json.dumps(body["messages"], ensure_ascii=False) for body in server.requests)
    assert "Wie viele Stück?" in first
    assert "price" in first
    assert "image/png" in second
    assert server.rejections == []
    assert assay.kept() == []


def test_only_the_answer_goes_to_standard_output(assay, server):
    enqueue_analysis(server)
    shown = assay("ask", "How many?", "--data", "sales.csv", "--out", "charts")
    assert (shown.status, shown.out) == (0, "You sold 12 units.\n")
    notice, *progress = shown.err.splitlines()
    assert notice.startswith("assay: Claude is sent your questions")
    assert progress == [
        "Let me look.",
        "[ok] Draw",
        "[error] Slip",
        "[ok] Add up",
        f"Chart: {assay.work / 'charts' / 'chart-1.png'}",
    ]


def test_continue_across_processes_with_variables(assay, server):
    def ask(code, *flags):
        server.enqueue(reply(thinking("Hm."), run_python(code)), answer("{{last_result}}"))
        return assay("ask", "Go on.", "--project", assay.project, "--json", *flags).json()

    first = ask(
        f"import random\nlucky = random.random()\n{TOTAL}\nlucky",
        *("--data", "sales.csv", "--profile", "restricted"),
    )
    earlier = server.requests[-1]["messages"]
    second = ask("total += 1\nprint(total, lucky)", "--continue")
    assert second["answer"] == f"13 {first['answer']}"
    assert [step["profile"] for step in second["steps"]] == ["restricted"]
    assert server.requests[2]["messages"][: len(earlier)] == earlier

    third = ask("total", "--continue", "--profile", "standard")
    assert (third["answer"], third["steps"][0]["profile"]) == ("13", "standard")

    assert ask("print('total' in globals(), len(load('sales')))")["answer"] == "False 3"
    assert len(server.requests[-2]["messages"]) == 1
    assert server.rejections == []


def test_continue_after_run(assay, server):
    assert assay.run("mine = 6 * 7", "--project", assay.project).status == 0
    server.enqueue(reply(run_python("mine")), answer("{{last_result}}"))
    assert assay("ask", "What is it?", "--project", assay.project, "--continue").out == "42\n"
    assert "mine = 6 * 7" in json.dumps(server.requests[0]["messages"])


@pytest.mark.parametrize(
    ("scripted", "outcome", "named"),
    [
        (http_error(400, "invalid_request_error", "No good."), "failed", "No good."),
        (reply(text("No."), stop_reason="refusal"), "refused", "declined"),
        (reply(text("It beg"), stop_reason="max_tokens"), "cut", "cut short"),
        (reply(), "empty", "without an answer"),
    ],
)
def test_a_turn_that_fails(assay, server, scripted, outcome, named):
    server.enqueue(scripted)
    result = assay("ask", "Why?", "--json")
    turn = result.json(status=1)
    assert (turn["status"], turn["outcome"]) == ("error", outcome)
    assert named in turn["error"]
    assert result.err.splitlines()[1:] == [f"assay: {turn['error']}"]
    assert assay.kept() == []


def test_a_retry_is_reported_and_repeats_no_text(assay, server):
    server.enqueue(reply(text("A first attempt at it."), error_after=1), answer("Second."))
    shown = assay("ask", "Why?")
    assert (shown.status, shown.out) == (0, "Second.\n")
    assert "Trying again" in shown.err


def test_a_wrong_key_is_not_shown(assay):
    assay.env["ANTHROPIC_API_KEY"] = "not-the-right-one"
    shown = assay("ask", "Why?", "--project", assay.project)
    shown.assert_refused("key", status=1)
    assert "not-the-right-one" not in shown.err
    assert outcomes(assay.project) == ["failed"]


def test_without_a_key_only_ask_is_refused(assay, server):
    del assay.env["ANTHROPIC_API_KEY"]
    assay("ask", "Why?", "--project", assay.project).assert_refused("ANTHROPIC_API_KEY")
    assert not assay.project.exists()
    assert server.exchanges == []
    assert assay.run("1 + 1").out == "2\n"


def test_a_token_and_a_model_from_the_environment(assay, server):
    del assay.env["ANTHROPIC_API_KEY"]
    assay.env |= {"ANTHROPIC_AUTH_TOKEN": KEY, "ANTHROPIC_MODEL": "claude-haiku-4-5"}
    server.enqueue(answer("Yes."))
    assert assay("ask", "--", "-5 is negative?").out == "Yes.\n"
    assert server.requests[0]["model"] == "claude-haiku-4-5"


def test_an_unknown_price_is_null(assay, server):
    server.configure(models=[server.config.models[1] | {"id": "local-sonnet"}])
    server.enqueue(answer("Yes."))
    assert assay("ask", "Why?", "--json").json()["usage"]["cost_usd"] is None
