"""The file tools stay inside a workspace."""

import os

import pytest

EDIT = {"old_text": "canary", "new_text": "changed"}
CALLS = {"read": {}, "write": {"content": "changed"}, "edit": EDIT, "grep": {"pattern": "canary"}}


@pytest.fixture
def canary(tools):
    """A file beside the workspace, with links to it from inside."""
    outside = tools.root / "work space2"
    outside.mkdir()
    (outside / "canary.txt").write_text("canary")
    tools.put("own/canary.txt", "canary")
    (tools.temporary / "file").symlink_to(outside / "canary.txt")
    (tools.temporary / "own/folder").symlink_to(outside)
    os.mkfifo(tools.temporary / "pipe")
    return outside / "canary.txt"


@pytest.mark.parametrize("tool", CALLS)
def test_no_path_leaves_the_workspace(tools, canary, tool):
    refused = {
        "../work space2/canary.txt": "outside",
        f"{tools.temporary}/../work space2/canary.txt": "outside",
        str(canary): "outside",
        "file": "link",
        "own/folder/canary.txt": "link",
        "pipe": "not_file",
        ".assay-results/1.arrow": "reserved",
        "a\0b": "bad_input",
    }
    for path, code in refused.items():
        result = tools(tool, path=path, **CALLS[tool])
        assert (result.code, result["error"]["name"], result.text) == (code, "ToolError", "")
    assert canary.read_text() == "canary"
    tools.ok(tool, path=f"{tools.temporary}/own/./canary.txt", **CALLS[tool])


def test_walks_follow_no_link_and_hide_own_files(tools, canary):
    tools.put(".assay-results/1.arrow", "canary")
    tools.put(".git/config", "canary")
    assert tools.ok("list", depth=9).lines == [
        "file\tlink, not followed",
        "own/",
        "own/canary.txt\t6 bytes",
        "own/folder\tlink, not followed",
        "pipe\tspecial file",
    ]
    assert tools.ok("glob", pattern="**/*.txt").lines == ["own/canary.txt\t6 bytes"]
    assert tools.ok("grep", pattern="canary").lines == ["own/canary.txt:1:canary"]
    assert tools.ok("info")["facts"]["temporary"]["files"] == 1
    assert tools("list", path="own/folder").code == "link"
    assert tools("glob", pattern="own/folder/*").code == "link"
    assert tools("glob", pattern="../*").code == "outside"
    assert tools("git", arguments=["init"], path="own/folder").code == "link"


def test_refusals_say_what_to_do(tools):
    tools.put("sales.csv")
    assert "Did you mean sales.csv?" in tools("read", path="sale.csv")["error"]["message"]
    other = tools("read", path=f"{tools.persistent}/a")
    assert 'Set `workspace` to "persistent"' in other["error"]["message"]
    assert tools("read", path=".").code == "not_file"
    assert tools("write", path="sales.csv/a", content="").code == "not_folder"
    assert tools("write", path="x" * 300, content="").code == "system"


@pytest.mark.parametrize(
    ("tool", "given", "field"),
    [
        ("nothing", {}, "tool"),
        ("read", {}, "path"),
        ("read", {"path": "a", "start_line": "1"}, "start_line"),
        ("read", {"path": "a", "start_line": 5, "end_line": 4}, "end_line"),
        ("list", {"workspace": "home"}, "workspace"),
        ("grep", {"pattern": "("}, "pattern"),
        ("glob", {"pattern": "{a"}, "pattern"),
        ("git", {"arguments": "status"}, "arguments"),
    ],
)
def test_bad_input_names_the_field(tools, tool, given, field):
    assert tools(tool, **given)["error"]["args"] == {"field": field}
