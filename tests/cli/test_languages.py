"""The command line speaks the user's language, and its JSON does not."""

import json
import sys

import pytest

from support.claude_server import answer


@pytest.mark.skipif(sys.platform != "linux", reason="macOS keeps its languages in its preferences")
@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Befehle:"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en:de"}, "Commands:"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "it:es"}, "Comandos:"),
        ({"LANG": "zh_CN.UTF-8"}, "命令："),
        ({"LANG": "zh_TW.UTF-8"}, "Commands:"),
    ],
)
def test_follows_the_system(assay, variables, words):
    del assay.env["ASSAY_LANGUAGE"]
    assay.env |= variables
    assert words in assay("--help").out


def test_json_keeps_its_names_and_codes(assay):
    name = assay.file("twice.csv", "a,a\n1.5,x\n")
    english = assay("import", name, "--json").json()
    assay.env["ASSAY_LANGUAGE"] = "ja"
    japanese = assay("import", name, "--json").json()
    assert "列名" in japanese["notices"][0].pop("message")
    assert "column names" in english["notices"][0].pop("message")
    assert japanese == english

    step = assay.run("load('nothing')", "--json").json(status=1)
    assert step["status"] == "error"
    assert "「nothing」という名前のテーブルはありません。" in step["error"]


def test_claude_is_told_the_language_once_and_when_it_changes(assay, server):
    for index, language in enumerate(["de", "de", "fr"]):
        server.enqueue(answer("Gut."))
        assay.env["ASSAY_LANGUAGE"] = language
        resume = ["--continue"] if index else []
        assay("ask", "Und?", "--project", assay.project, *resume, "--json").json()
    sent = json.dumps(server.requests[-1])
    assert sent.count("interface is in German") == sent.count("interface is in French") == 1
