"""command, node and git."""

import json

import pytest

from assay_tools.programs import find_program

needs_node = pytest.mark.skipif(not find_program("node"), reason="Node.js is not installed")


def test_command_edge_cases(tools):
    assert tools("command", command="kill -TERM $$")["exit_code"] == 143
    assert tools.ok("command", command="yes | head -1; printf 'é\\377'").text == "y\né\ufffd"
    assert tools.ok("command", command=f"# {'x' * 200_000}\necho long").text == "long\n"
    assert tools.ok("command", command="pwd", workspace="persistent").lines == [
        str(tools.persistent)
    ]


def test_added_packages_come_after_the_runtime(tools):
    tools.put("added/one/extra.py", "NAME = 'extra'")
    tools.put("added/one/json.py", "raise SystemExit('shadowed')")
    tools.put("added/packages.json", json.dumps({"packages": [{"folder": "one", "python": "t"}]}))
    tools.settings = {"packages_dir": str(tools.temporary / "added"), "python": "t"}
    result = tools.ok("command", command="python -c 'import json, extra; print(extra.NAME)'")
    assert (result.text, result["files"]) == ("extra\n", [])


@needs_node
@pytest.mark.parametrize(
    "code",
    [
        "console.log(require('./a.cjs').n) // no import or await",
        "const fs = require('fs'); import('./b.mjs').then(b => console.log(b.n))",
        "import { n } from './b.mjs'; console.log(await n)",
        "const { n } = require('./a.cjs'); console.log(await n)",
    ],
)
def test_node_runs_both_kinds_of_module(tools, code):
    tools.put("a.cjs", "exports.n = 'seven'")
    tools.put("b.mjs", "export const n = 'seven'")
    assert tools.ok("node", code=code).text == "seven\n"


@needs_node
def test_node_runs_failing_code_once(tools):
    result = tools("node", code="console.log('once'); await 1; JSON.parse('{')")
    assert (result["exit_code"], result.lines.count("once")) == (1, 1)
    assert "SyntaxError" in result.text


@pytest.fixture
def commits(tools):
    """Makes a repository with one commit, and gives a way to count them."""
    tools.put("a b.sql", "1\n2\n3\n")
    made = tools.ok("command", command="git init -q && git add . && git commit -qm first")
    assert made["file_count"] == 0
    return lambda: int(tools.ok("git", arguments=["rev-list", "--count", "HEAD"]).text)


@pytest.mark.parametrize(
    "command",
    [
        "git commit -am x",
        "git commit -m x 'a b.sql'",
        "git commit --no-verify -am x",
        "git config core.hooksPath none; echo '* -diff' > .gitattributes; git commit -am x",
        "git diff >p; git restore .; (printf 'From: <a@b>\\nSubject: x\\n\\n'; cat p) | git am",
    ],
)
def test_a_secret_is_not_committed(tools, commits, command):
    tools.put("a b.sql", "1\n++ plus\n2\n3\nCANARY-SECRET\n")
    result = tools("command", command=command)
    assert result["error"]["args"] == {"path": "a b.sql", "line": 5, "kind": "a token"}
    assert "CANARY" not in result.text + str(result)
    assert commits() == 1
    tools.put("a b.sql", "clean\n")
    tools.ok("command", command="git am --quit; git commit -am x")
    assert commits() == 2


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("CANARY-SECRET".encode("utf-16"), "secret"),
        (b"x" * (65536 - 5) + b"CANARY-SECRET" + b"x" * 70_000, "secret"),
        (b"some text\n" * 1_700_000, "commit_too_large"),
    ],
    ids=["utf-16", "long line", "too large"],
)
def test_awkward_files_do_not_pass_unchecked(tools, commits, content, code):
    tools.put("new", content)
    assert tools("command", command="git add new; git commit -m x").code == code
    assert commits() == 1


def test_a_secret_in_history_may_be_moved_or_removed_but_not_picked(tools, commits):
    tools.put("old", "a\nb\nc\nCANARY-SECRET\n")
    tools.ok("command", command="git add .; git -c core.hooksPath=none commit -m old; git tag old")
    tools.ok(
        "command", command="git mv old new; git commit -m moved; git rm new; git commit -m gone"
    )
    assert tools("git", arguments=["cherry-pick", "old"]).code == "secret"
    assert commits() == 4


def test_the_git_tool_refuses_to_skip_the_check(tools, commits):
    for arguments in (
        "commit --no-verify",
        "commit --no-veri",
        "-C . commit -anm x",
        "-c CORE.hooksPath=x commit",
        "--config-env=core.hooksPath=HOME commit",
        "-c alias.c=commit c",
        "commit-tree HEAD^{tree}",
    ):
        assert tools("git", arguments=arguments.split()).code == "skips_check", arguments
    tools.ok("git", arguments=["-c", "user.name=Own", "commit", "--allow-empty", "-m", "-n"])
    assert tools.ok("git", arguments=["log", "-n", "1", "--format=%an %s"]).text == "Own -n\n"
