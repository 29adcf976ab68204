"""`assay mcp --http`: who gets in, the limits, and how clients are kept apart."""

import contextlib
import json
import re
import signal
import socket
import time
from pathlib import Path

import pytest

from cli.harness import PATIENCE, linux_only, wait_until
from cli.mcp_clients import (
    CURRENT,
    TOKEN,
    WAITING,
    Http,
    call,
    cancellation,
    has_begun,
    request,
    text_of,
)

LISTING = request("tools/list")


def cookie(name):
    return {"Cookie": f"theme=dark; assay_sandbox={name}"}


def python(served, code, headers=None, revision=CURRENT, fails=False, **more):
    reply = served.send(call("execute_python", revision, code=code, **more), headers)
    return text_of(reply.json(), fails)


def test_only_the_token_opens_mcp(assay):
    served = Http(assay)
    assert served.send(LISTING, {"Authorization": f"bearer {TOKEN}"}).json()["result"]["tools"]
    for wrong in (None, "Bearer", TOKEN, f"Bearer {TOKEN[:-1]}", f"Basic  {TOKEN}"):
        refused = served.send(LISTING, {"Authorization": wrong})
        assert refused.status == 401
        assert refused.headers["WWW-Authenticate"].startswith("Bearer")
    health = served.send(None, {"Authorization": None}, "GET", "/health")
    assert health.json() == {"status": "ok"}
    served.running.press(signal.SIGINT)
    outcome = served.running.finish()
    assert outcome.status == 0
    assert served.url in outcome.err
    assert TOKEN not in outcome.out + outcome.err
    assert assay.kept() == []


def test_without_a_token_one_is_made(assay):
    servers = [Http(assay, token=None) for _ in range(2)]
    tokens = [re.search(r"Bearer token: (\w{64})\n", each.running.err)[1] for each in servers]
    statuses = [servers[0].send(LISTING, {"Authorization": f"Bearer {t}"}).status for t in tokens]
    assert statuses == [200, 401]
    assert [json.loads(each.running.out)["token"] for each in servers] == tokens
    assert "ASSAY_MCP_TOKEN" in assay("mcp", "--help").out


def test_a_bad_token_or_a_taken_port_is_named(assay):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        outcome = assay("mcp", "--http", port)
    assert outcome.status == 1
    assert f"Port {port} cannot be used" in outcome.err
    assay.env["ASSAY_MCP_TOKEN"] = "two words"
    assay("mcp", "--http", "0").assert_refused("ASSAY_MCP_TOKEN")


@linux_only
def test_it_listens_on_loopback_alone(assay):
    served = Http(assay)
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    rows = [row.split() for t in tables if t.exists() for row in t.read_text().splitlines()]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f"{served.port:04X}")]
    assert listening == [f"0100007F:{served.port:04X}"]


def test_a_page_from_elsewhere_is_refused(assay):
    served = Http(assay)
    for origin in (f"http://127.0.0.1:{served.port}", "http://localhost:6274"):
        assert served.send(LISTING, {"Origin": origin}).status == 200
    for origin in ("https://pages.example", "http://localhost.pages.example", "null", "file://"):
        assert served.send(LISTING, {"Origin": origin}).status == 403
        assert served.send(None, {"Origin": origin}, "GET", "/health").status == 403
    assert served.send(LISTING, {"Host": f"localhost:{served.port}"}).status == 200
    assert served.send(LISTING, {"Host": f"pages.example:{served.port}"}).status == 403


def test_the_rate_limit_counts_strangers_apart(assay):
    served = Http(assay, "--rate-limit", "3")
    strangers = [served.send(LISTING, {"Authorization": None}).status for _ in range(4)]
    assert strangers == [401, 401, 401, 429]
    replies = [served.send(LISTING) for _ in range(4)]
    assert [reply.status for reply in replies] == [200, 200, 200, 429]
    assert 1 <= int(replies[-1].headers["Retry-After"]) <= 60


def test_a_bad_request_gets_the_status_and_code_that_say_why(assay):
    served = Http(assay)
    reset = call("reset_workspace")
    for message, headers, status, code in [
        (b"{", {}, 400, -32700),
        (LISTING, {"Content-Type": "text/plain"}, 415, -32600),
        (b" " * (5 << 20), {}, 413, -32600),
        (iter([b" " * (1 << 20)] * 5), {}, 413, -32600),
        (LISTING, {"Padding": "x" * 20_000}, 431, -32600),
        (LISTING, {"MCP-Protocol-Version": None}, 400, -32020),
        (LISTING, {"Mcp-Method": "tools/call"}, 400, -32020),
        (reset, {"Mcp-Name": "read_file"}, 400, -32020),
        (request("tools/list", "2099-01-01"), {}, 400, -32022),
        (request("tools/list", None), {"MCP-Protocol-Version": CURRENT}, 400, -32602),
        (request("prompts/list"), {}, 404, -32601),
        (call("format_disk"), {}, 200, -32602),
        (LISTING, cookie("a b"), 400, -32600),
        (request("tools/list", None), {}, 400, -32600),
        (request("tools/list", None), {"Mcp-Session-Id": "made-up"}, 404, -32600),
        (request("ping", None), served.session() | {"MCP-Protocol-Version": "1"}, 400, -32600),
    ]:
        assert served.send(message, headers).json(status)["error"]["code"] == code
    assert served.send(method="GET").status == 405
    assert served.send(LISTING, path="/other").status == 404
    with socket.create_connection(("127.0.0.1", served.port), PATIENCE) as raw:
        raw.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert raw.recv(12) == b"HTTP/1.1 400"

    text_of(served.send(reset, {"Mcp-Name": "=?base64?cmVzZXRfd29ya3NwYWNl?="}).json())
    body = json.dumps(request("ping", None)).encode()
    assert served.send(iter([body[:9], body[9:]]), served.session()).json()["result"] == {}


def test_silent_connections_do_not_keep_a_client_out(assay):
    served = Http(assay)
    with contextlib.ExitStack() as held:
        silent = []
        for _ in range(14):
            address = ("127.0.0.1", served.port)
            silent += [held.enter_context(socket.create_connection(address)) for _ in range(10)]
            assert served.send(LISTING).status == 200
        assert silent[0].recv(1) == b""


def test_without_a_session_or_a_cookie_each_call_has_a_new_sandbox_unless_it_names_one(assay):
    served = Http(assay)
    tools = served.send(LISTING).json()["result"]["tools"]
    assert all("sandbox" in tool["inputSchema"]["properties"] for tool in tools)
    name = re.search(r'"sandbox": "([\w-]+)"', python(served, "mine = 5"))[1]
    assert python(served, "mine", sandbox=name) == "5"
    assert "NameError" in python(served, "mine", fails=True)
    assert "unknown" in python(served, "mine", sandbox="made-up", fails=True)
    assert "type string" in python(served, "mine", sandbox=7, fails=True)

    session = served.session()
    text_of(served.send(call("reset_workspace", None), session).json())
    for guess in (session["Mcp-Session-Id"], "session " + session["Mcp-Session-Id"]):
        assert "unknown" in python(served, "1", sandbox=guess, fails=True)


def test_a_closed_connection_cancels_a_stateless_call(assay):
    served = Http(assay, "--project", "project", "--profile", "large")
    connection = served.begin(call("execute_python", code=WAITING), cookie("a"))
    wait_until(lambda: has_begun(assay))
    connection.close()
    message = call("execute_python", code="import time\ntime.sleep(2.5)")
    message["params"]["_meta"]["progressToken"] = "p"
    *progress, last = served.send(message, cookie("a")).messages()
    text_of(last)
    assert len(progress) > 1
    assert [each["params"]["progress"] for each in progress] == list(range(len(progress)))
    assert {each["params"]["progressToken"] for each in progress} == {"p"}


def test_a_session_cancels_its_own_calls_and_can_be_ended(assay):
    served = Http(assay, "--project", "project", "--profile", "large")
    mine, other = served.session(), served.session()
    message = call("execute_python", None, code=WAITING)
    connection = served.begin(message, mine)
    wait_until(lambda: has_begun(assay))
    assert served.send(cancellation(message), mine).status == 202
    unanswered = served.end(connection)
    assert (unanswered.status, unanswered.messages()) == (200, [])

    connection = served.begin(message, mine)
    wait_until(lambda: has_begun(assay))
    assert served.send(cancellation(message), other).status == 202
    assert served.send(None, mine, "DELETE").status == 200
    assert served.end(connection).json()["error"]["message"] == "The session ended."
    assert served.send(request("ping", None), mine).status == 404
    assert served.send(request("ping", None), other).status == 200


def test_an_unused_sandbox_makes_way_and_a_busy_one_does_not(assay):
    served = Http(assay, "--project", "project", "--profile", "large", "--sandboxes", "1")
    first = python(served, "import time\nbegun = time.time()\nmine = 5\nprint(begun)", cookie("a"))
    with contextlib.closing(served.begin(call("execute_python", code=WAITING), cookie("b"))):
        wait_until(lambda: has_begun(assay))
        assert "at work" in python(served, "mine", cookie("a"), fails=True)
    text_of(served.send(call("reset_workspace"), cookie("b")).json())
    assert python(served, f"print(mine, begun > {first})", cookie("a")).startswith("5 True")


@pytest.mark.parametrize("reason", ["idle", "crowded"])
def test_a_client_is_told_that_its_sandbox_expired(assay, reason):
    served = Http(assay, *(["--idle", "1"] if reason == "idle" else []))
    session = served.session()

    def mistake(headers, revision=CURRENT):
        return text_of(served.send(call("git", revision), headers).json(), fails=True)

    assert "expired" not in mistake(cookie("a"))
    mistake(session, None)
    for number in range(64 if reason == "crowded" else 0):
        mistake(cookie(number))
    wait_until(lambda: time.sleep(0.3) or served.send(request("ping", None), session).status == 404)
    assert "expired" in mistake(cookie("a"))
