"""write and edit."""

import random
import subprocess

from assay_tools.diffs import diff_facts


def test_write_makes_folders_and_keeps_the_mode(tools):
    made = tools.ok("write", path="a/b/run.sh", content="one\n", workspace="persistent")
    file = tools.persistent / "a/b/run.sh"
    assert made.text == "Created a/b/run.sh (1 line, 4 bytes).\n"
    assert made["files"] == [{"kind": "made", "path": "a/b/run.sh", "bytes": 4, "persistent": True}]
    file.chmod(0o770)
    with file.open() as earlier:
        facts = tools.ok("write", path=str(file), content="two\n3\n", workspace="persistent")[
            "facts"
        ]
        assert earlier.read() == "one\n"
    assert facts["diff"] == "--- a/a/b/run.sh\n+++ b/a/b/run.sh\n@@ -1,1 +1,2 @@\n-one\n+two\n+3\n"
    assert (facts["added"], facts["removed"], facts["created"]) == (2, 1, False)
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("two\n3\n", 0o770)
    assert list(file.parent.iterdir()) == [file]


def test_a_mask_never_takes_a_secrets_place(tools):
    file = tools.put("f", "password=hunter2\nport=1\n")
    assert tools("write", path="f", content="password=[masked password]\n").code == "bad_input"
    assert (
        tools("edit", path="f", old_text="hunter2", new_text="[masked token]").code == "bad_input"
    )
    tools.ok("edit", path="f", old_text="port=1", new_text="port=2")
    assert file.read_text() == "password=hunter2\nport=2\n"


def test_edit_needs_exactly_one_match(tools):
    text = "a = 1\n\tb = 1\nxxx\n"
    file = tools.put("f", text)
    refusals = {
        "c": "is not in f. Read the file again.",
        "  b = 1": "with other white space",
        "= 1": "occurs 2 times in f, at lines 1, 2",
        "xx": "occurs 2 times",
    }
    for old, words in refusals.items():
        assert words in tools("edit", path="f", old_text=old, new_text="")["error"]["message"]
    assert file.read_text() == text
    edited = tools.ok("edit", path="f", old_text="= 1", new_text=r"= \1", replace_all=True)
    assert edited.text == "Edited f: 2 replacements (2 lines added, 2 removed).\n"
    assert file.read_text() == text.replace("1", r"\1")


def test_edit_leaves_the_other_bytes_alone(tools):
    file = tools.put("f", "ééé\r\nb\r\nc\n".encode() + b"\xff")
    tools.ok("edit", path="f", old_text="\nb", new_text="\nB")
    assert file.read_bytes() == "ééé\r\nB\r\nc\n".encode() + b"\xff"


def test_edit_refuses_what_it_cannot_keep(tools):
    files = {"encoding": b"a\xe9b", "not_text": b"a\0\0\1", "too_large_to_edit": b"a" * (9 << 20)}
    for code, content in files.items():
        file = tools.put(code, content)
        assert tools("edit", path=code, old_text="a", new_text="名").code == code
        assert file.read_bytes() == content


def test_git_can_apply_each_diff(tmp_path):
    choose = random.Random(3)
    for _ in range(40):
        lines = choose.choices("abcdefgh", k=choose.randrange(25))
        old = "\n".join(lines) + choose.choice(["", "\n"])
        for _ in range(3):
            at = choose.randrange(25)
            lines[at : at + choose.randrange(3)] = choose.choices("abz", k=choose.randrange(3))
        new = "\n".join(lines) + choose.choice(["", "\n"])
        (tmp_path / "f").write_text(old)
        if diff := diff_facts("f", old, new)["diff"]:
            subprocess.run(["git", "apply"], input=diff, text=True, cwd=tmp_path, check=True)
        assert (tmp_path / "f").read_text() == new


def test_a_long_diff_is_cut_and_its_counts_are_whole():
    old = "a\nb\n" * 50_000
    facts = diff_facts("f", old, old.replace("b", "c"))
    assert (facts["added"], facts["removed"], facts["truncated"]) == (50_000, 50_000, True)
    assert len(facts["diff"]) <= 20_001
