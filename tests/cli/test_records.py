"""assay sent and assay audit"""

import contextlib
import hashlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from cli.harness import ENDLESS
from support.claude_server import KEY, answer, reply, run_python

FIXTURES = Path(__file__).parents[1] / "agent" / "fixtures"


def copy_fixture(assay, name="project-v2"):
    shutil.copytree(FIXTURES / name, assay.project)


def tamper(assay, statement):
    with contextlib.closing(sqlite3.connect(assay.project / "project.db")) as database:
        database.executescript(
            f"DROP TRIGGER audit_never_changes; DROP TRIGGER audit_never_shrinks; {statement}"
        )


def test_a_turn_is_on_record(assay, server):
    server.enqueue(reply(run_python("print('Zanzi' + 'bär')")), answer("Done."))
    assay("ask", "Where?", "--data=sales.csv", "--project=project", "--json").json()

    listed = assay("sent", "--project=project", "--json").json()["requests"]
    hashes = [hashlib.sha256(body).hexdigest() for body in server.bodies]
    assert [(each["sha256"], each["status"]) for each in listed] == [(h, 200) for h in hashes]
    assert assay("sent", "--project=project", "--request=2").out.encode() == server.bodies[1]
    first = assay("sent", "--project=project", "--conversation=1", "--request=1", "--json").json()
    assert first == listed[0] | {"body": server.bodies[0].decode()}
    found = assay("sent", "--project=project", "--search=zanzibär", "--json").json()
    assert found == {"requests": listed[1:]}
    assert "HTTP 200" in assay("sent", "--project=project").out

    log = assay("audit", "--project=project", "--list", "--export=log.jsonl", "--json").json()
    entries = [entry for entry in log["entries"] if entry["kind"] != "profile"]
    assert [entry["kind"] for entry in entries] == ["request", "step", "request"]
    assert [entry["data"]["sha256"] for entry in entries[::2]] == hashes
    exported = (assay.work / "log.jsonl").read_text()
    assert "Zanzi" not in exported
    for path in assay.project.rglob("*"):
        assert not path.is_file() or KEY.encode() not in path.read_bytes()

    # Without Assay, as docs/audit.md describes it.
    previous = "0" * 64
    for line in map(json.loads, exported.splitlines()[1:]):
        assert json.loads(line["entry"])["previous"] == previous
        previous = hashlib.sha256(line["entry"].encode()).hexdigest()
    assert previous == log["head"]


def test_the_log_is_read_beside_a_running_command(assay):
    copy_fixture(assay)
    running = assay.start("run", assay.file("loop.py", ENDLESS), "--project=project")
    running.wait_for(lambda: "begun" in running.out)
    assert assay("audit", "--project=project", "--json").json()["ok"]
    assert assay("sent", "--project=project", "--json").json()["requests"]


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("UPDATE audit SET entry = replace(entry, 'T', ' ') WHERE number = 2", "changed"),
        ("DELETE FROM audit WHERE number = 2", "missing"),
        ("UPDATE audit SET number = 99 WHERE number = 2", "misplaced"),
    ],
)
def test_tampering_fails_the_audit(assay, statement, kind):
    copy_fixture(assay)
    assert "is intact" in assay("audit", "--project=project").out
    tamper(assay, statement)
    found = assay("audit", "--project=project", "--export=log.jsonl", "--json").json(status=1)
    assert (found["ok"], found["fault"]) == (False, {"kind": kind, "number": 2})
    assert assay("audit", "--file=log.jsonl", "--json").json(status=1) == found


def test_a_noted_hash_finds_a_rewrite(assay):
    copy_fixture(assay)
    noted = assay("audit", "--project=project", "--json").json()["head"]
    assert assay("audit", "--project=project", "--expect", noted.upper()).status == 0
    tamper(assay, "DELETE FROM audit WHERE number > 2; UPDATE sqlite_sequence SET seq = 2")
    assert assay("audit", "--project=project").status == 0
    found = assay("audit", "--project=project", "--expect", noted, "--json").json(status=1)
    assert found["fault"]["kind"] == "unexpected"


def test_an_export_of_version_1_still_verifies(assay):
    copy_fixture(assay)
    exported = assay("audit", "--file", FIXTURES / "audit-v1.jsonl", "--list")
    assert exported == assay("audit", "--project=project", "--list")
    assert exported.status == 0
    assert "hidden from Claude" in exported.out


def test_an_older_project_is_read_without_migrating_it(assay):
    copy_fixture(assay, "project-v1")
    before = (assay.project / "project.db").read_bytes()
    assert assay("audit", "--project=project", "--json").json()["count"] == 0
    assert assay("sent", "--project=project", "--json").json() == {"requests": []}
    assert (assay.project / "project.db").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["audit"], "--project or --file"),
        (["audit", "--project=absent"], "not an Assay project"),
        (["audit", "--file=sales.csv"], "not an exported audit log"),
        (["audit", "--file=absent"], "absent"),
        (["audit", "--project=project", "--expect=abc"], "64"),
        (["audit", "--project=project", "--export=sales.csv"], "not replaced"),
        (["sent"], "--project"),
        (["sent", "--project=project", "--request=x"], "--request"),
        (["sent", "--project=project", "--request=99"], "no request 99"),
        (["sent", "--project=project", "--conversation=9"], "no conversation 9"),
        (["sent", "--project=project", "--request=1", "--search=a"], "either"),
    ],
)
def test_mistakes_are_named(assay, arguments, named):
    copy_fixture(assay)
    assay(*arguments).assert_refused(named)
    assert not (assay.work / "absent").exists()
