"""`assay mcp` over standard streams: the protocol, the workspaces' bounds, privacy and records."""

import hashlib
import json
import signal

import pytest

from cli.harness import CHART, descendants, events, linux_only, living_processes, wait_until
from cli.mcp_clients import (
    CURRENT,
    HANDSHAKES,
    META,
    WAITING,
    Streams,
    call,
    cancellation,
    has_begun,
    initialize,
    request,
    text_of,
)

KEY = "a-key-that-only-its-value-gives-away"
STAFF = "name,salary\nAda,731942\nBo,658213\n"


def test_each_revision_is_served(assay):
    client = Streams(assay)
    found = client.ask(request("server/discover"))["result"]
    assert sorted(found["supportedVersions"]) == [*HANDSHAKES, CURRENT]
    assert (found["resultType"], found["capabilities"]) == ("complete", {"tools": {}})
    assert found["_meta"][META + "serverInfo"]["name"] == "assay"
    unknown = client.ask(request("tools/list", "2099-01-01"))["error"]
    assert unknown["code"] == -32022
    assert unknown["data"] == {"requested": "2099-01-01", "supported": found["supportedVersions"]}
    assert client.ask(request("tools/list", None))["error"]["code"] == -32602

    for revision in HANDSHAKES:
        assert client.ask(initialize(revision))["result"]["protocolVersion"] == revision
    assert client.ask(initialize("1999"))["result"]["protocolVersion"] == HANDSHAKES[-1]
    client.send({"jsonrpc": "2.0", "method": "notifications/initialized"})
    assert client.ask(request("ping", None))["result"] == {}
    assert list(client.ask(request("tools/list", None))["result"]) == ["tools"]
    assert client.close().status == 0
    assert assay.kept() == []


def test_a_bad_message_gets_an_error_and_the_next_is_served(assay):
    client = Streams(assay)
    listing = request("tools/list")
    for message, code, answered in [
        (b"{not json", -32700, None),
        (b'"\xff"', -32700, None),
        (b"[" * 100_000, -32700, None),
        (b'{"a": "' + b"x" * (5 << 20) + b'"}', -32600, None),
        ([listing], -32600, None),
        (listing | {"id": None}, -32600, None),
        (listing | {"id": 1.5}, -32600, None),
        (listing | {"id": "a", "jsonrpc": "1.0"}, -32600, "a"),
        (listing | {"id": 0, "params": []}, -32600, 0),
        (listing | {"id": 2**53 + 1, "method": "resources/list"}, -32601, 2**53 + 1),
        (call("format_disk") | {"id": 1}, -32602, 1),
        (request("tools/call", name="git", arguments="log") | {"id": 2}, -32602, 2),
    ]:
        response = client.ask(message)
        assert (response["error"]["code"], response["id"]) == (code, answered)
    assert "code is missing" in client.fails("execute_python")
    assert "type string" in client.fails("execute_python", code=1)
    assert "no argument script" in client.fails("execute_python", code="1", script="2")
    assert "temporary or persistent" in client.fails("read_file", path="a", workspace="home")
    assert client.ask(listing)["result"]["tools"]


def test_calls_run_in_order_and_can_be_cancelled(assay):
    client = Streams(assay, "--project", "project", "--profile", "large")
    client.works("execute_python", code="done = []")
    running = client.send(call("execute_python", code=WAITING))
    waiting = [client.send(call("execute_python", code=f"done.append({n})")) for n in range(32)]
    assert "32 of your calls" in client.fails("execute_python", code="done.append(32)")
    client.running.wait_for(lambda: list(assay.project.rglob("begun")))
    for message in (*waiting[1:-1], running):
        client.send(cancellation(message))
    assert [client.receive()["id"] for _ in range(2)] == [waiting[0]["id"], waiting[-1]["id"]]
    assert client.works("execute_python", code="done") == "[0, 31]"


@linux_only
@pytest.mark.parametrize("ending", ["input", signal.SIGTERM])
def test_the_server_ends_with_all_that_it_started(assay, ending):
    client = Streams(assay, "--project", "project", "--profile", "large")
    client.works("execute_command", command="sleep 600", background=True)
    client.send(call("execute_python", code=WAITING))
    wait_until(lambda: has_begun(assay))
    family = descendants(client.running.process.pid)
    assert family
    if ending != "input":
        client.running.process.send_signal(ending)
    assert client.close().status == 0
    wait_until(lambda: not family & living_processes().keys())
    assert len(client.lines) == 1
    assert events(assay.project)[-1][1]["record"]["status"] == "cancelled"


def test_requests_from_a_file_are_answered_before_the_end(assay):
    assay.file("requests", f"{json.dumps(request('tools/list'))}\r\n\n{json.dumps(initialize())}")
    with (assay.work / "requests").open() as requests:
        outcome = assay("mcp", stdin=requests)
    assert outcome.status == 0
    assert ["result" in json.loads(line) for line in outcome.out.splitlines()] == [True, True]


def test_no_path_or_link_leaves_a_workspace(assay):
    canary = assay.work / assay.file("canary.csv", "secret\nplumage\n")
    assay.file("shared/inside.csv", "word\nallowed\n")
    (assay.work / "shared" / "link.csv").symlink_to(canary)
    (assay.work / "shared" / "up").symlink_to(assay.work)
    client = Streams(assay, "--project", "project", "--files", "shared", "--allow-writes")
    links = f"ln -s {canary} link.csv && ln -s {assay.work} up && cp $PROJECT_FILES/inside.csv ."
    client.works("execute_command", command=links)

    for workspace, up in [("temporary", "../" * 4), ("persistent", "../")]:
        for tool in ("read_file", "import_table"):
            assert "allowed" in client.works(tool, path="inside.csv", workspace=workspace)
        for path in (up + "canary.csv", str(canary), "link.csv", "up/canary.csv"):
            client.fails("read_file", path=path, workspace=workspace)
            client.fails("import_table", path=path, workspace=workspace)
            client.ask(call("write_file", path=path, workspace=workspace, content="changed"))
        client.fails("list_directory", path="..", workspace=workspace)
    client.close()
    assert b"plumage" not in b"".join(client.lines)
    assert canary.read_text() == "secret\nplumage\n"


def test_the_persistent_workspace_is_read_only_unless_writing_is_allowed(assay):
    assay.file("shared/notes.txt", "mine")
    client = Streams(assay, "--files", "shared")
    assert "mine" in client.works("read_file", path="notes.txt", workspace="persistent")
    client.fails("write_file", path="notes.txt", workspace="persistent", content="theirs")
    assert "--allow-writes" in client.fails("reset_persistent_workspace", confirm=True)
    assert "confirm is missing" in client.fails("reset_persistent_workspace")
    assert (assay.work / "shared" / "notes.txt").read_text() == "mine"


def test_a_file_that_is_no_table_fails_its_call_alone(assay):
    client = Streams(assay)
    client.works("write_file", path="broken.parquet", content="PAR1\0\0 and no more PAR1")
    assert str(assay.root) not in client.fails("import_table", path="broken.parquet")
    assert "absent.csv" in client.fails("import_table", path="absent.csv")
    assert client.works("execute_python", code="1 + 1") == "2"


def test_a_table_takes_a_free_name_and_a_path_as_code_spells_it(assay):
    assay.file("shared/staff.csv", STAFF)
    client = Streams(assay, "--files", "shared", "--data", "shared/staff.csv")
    client.works("write_file", path="in/stock.csv", content="count\n7\n8\n")
    whole = client.works("execute_python", code="import os\nprint(os.path.abspath('in/stock.csv'))")
    assert '"stock"' in client.works("import_table", path=whole)
    assert '"in_store"' in client.works("import_table", path="./in//stock.csv", name="In store")
    assert client.works("execute_python", code="print(load('in_store')['count'].sum())") == "15"
    assert "already" in client.fails("import_table", path="in/stock.csv", name="staff")
    kept = client.works("import_table", path="staff.csv", workspace="persistent", name="other")
    assert '"staff"' in kept


def test_a_hidden_column_reaches_no_client(assay):
    assay.file("shared/staff.csv", STAFF)
    flags = ["--project", "project", "--files", "shared", "--data", "shared/staff.csv"]
    before = Streams(assay, *flags)
    assert "731942" in before.works("import_table", path="staff.csv", workspace="persistent")
    before.close()

    client = Streams(assay, *flags, "--hide", "staff.salary")
    assert "Ada" in client.works("get_workspace_info")
    assert "Ada" in client.works("execute_python", code="load('staff')")
    assert "withheld" in client.fails("import_table", path="staff.csv", workspace="persistent")
    client.fails("read_file", path="staff.csv", workspace="persistent")
    client.fails("grep_files", pattern="Ada", workspace="persistent")
    client.fails("execute_command", command=f"cat {assay.work}/shared/staff.csv")
    assert "--allow-folders" in client.close().err
    for hidden in (b"731942", b"658213", b"salary"):
        assert hidden not in b"".join(client.lines)

    allowed = Streams(assay, *flags, "--allow-folders")
    assert "731942" in allowed.works("read_file", path="staff.csv", workspace="persistent")


def test_schema_only_mode_lets_no_value_out(assay):
    assay.file("shared/staff.csv", STAFF)
    client = Streams(assay, "--files", "shared", "--schema-only")
    assert "salary" in client.works("import_table", path="staff.csv", workspace="persistent")
    assert "salary" in client.works("get_workspace_info")
    code = "staff = load('staff')\nstaff.to_csv('out.csv', header=False)\nprint(staff)\n"
    code += "open(str(staff.salary[0]), 'w')\nchart(staff, 'name', 'salary')\n"
    assert "[image]" not in client.works("execute_python", code=code + CHART)
    assert "schema-only" in client.fails("import_table", path="out.csv")
    client.ask(call("execute_command", command="cat out.csv"))
    client.ask(call("read_file", path="out.csv"))
    client.ask(call("grep_files", pattern="Ada"))
    client.ask(call("list_directory"))
    client.ask(call("get_workspace_info"))
    client.close()
    for value in (b"731942", b"658213", b"Ada"):
        assert value not in b"".join(client.lines)


def test_each_result_is_masked_and_recorded_as_it_left(assay):
    assay.env["ANTHROPIC_API_KEY"] = KEY
    client = Streams(assay, "--project", "project", "--out", "charts")
    client.ask(initialize())
    said = text_of(client.ask(call("execute_python", None, code=f"{CHART}print('{KEY}')")))
    assert "[masked API key]" in said
    assert "[masked API key]" in client.fails("import_table", path=f"{KEY}.csv")
    assert client.close().status == 0
    results = [line.rstrip(b"\n") for line in client.lines[1:]]
    hashes = [hashlib.sha256(result).hexdigest() for result in results]

    sent = assay("sent", "--project", "project", "--json").json()["requests"]
    assert [(each["purpose"], each["sha256"]) for each in sent] == [("mcp", h) for h in hashes]
    assert "Result 2: import_table" in assay("sent", "--project", "project").out
    assert assay("sent", "--project", "project", "--request", "1").out.encode() == results[0]
    assert assay("audit", "--project", "project", "--export", "log").status == 0
    lines = (assay.work / "log").read_text().splitlines()[1:]
    entries = [json.loads(json.loads(line)["entry"]) for line in lines]
    assert [each["data"]["sha256"] for each in entries if each["kind"] == "request"] == hashes
    assert "step" in [kind for kind, _ in events(assay.project)]
    assert [path.name for path in (assay.work / "charts").iterdir()] == ["chart-1.png"]


def test_a_result_that_cannot_be_recorded_is_withheld(assay):
    client = Streams(assay, "--project", "project")
    client.works("reset_workspace")
    [record] = assay.project.rglob("sent.db")
    record.unlink()
    record.mkdir()
    response = client.ask(call("execute_python", code="print('un' + 'recorded')"))
    assert response["error"]["code"] == -32603
    assert "unrecorded" not in json.dumps(response)


def test_a_client_that_ran_nothing_is_in_the_record_too(assay):
    client = Streams(assay, "--project", "project")
    client.fails("execute_python")
    client.close()
    assert len(assay("sent", "--project", "project", "--json").json()["requests"]) == 1
