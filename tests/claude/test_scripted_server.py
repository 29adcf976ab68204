"""The scripted server refuses what it should, and the official SDK can read it."""

import base64
import copy
import http.client
import json
import struct

import anthropic
import pytest

from support.claude_server import KEY, ClaudeServer, answer, reply, run_python, text, thinking

TOOL = {"name": "run_python", "description": "Runs code.", "input_schema": {"type": "object"}}
OPENING = {
    "model": "claude-sonnet-5-5",
    "max_tokens": 4000,
    "system": "Analyse the data. " * 200,
    "tools": [TOOL],
    "thinking": {"type": "adaptive", "display": "summarized"},
    "messages": [{"role": "user", "content": "How many rows?"}],
}
HEADERS = {"authorization": f"Bearer {KEY}", "anthropic-version": "2026-10-21"}
MARKED = {"type": "text", "text": "a", "cache_control": {"type": "ephemeral"}}
SEARCH = {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {}}


def png(side=10, media_type="image/png"):
    data = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side) if side else b""
    encoded = base64.b64encode(data).decode()
    return {
        "type": "image",
        "source": {"type": "base64", "media_type": media_type, "data": encoded},
    }


@pytest.fixture(scope="module")
def running():
    with ClaudeServer(responder=lambda _: answer("Saw {{last_result}}.")) as server:
        yield server


@pytest.fixture
def server(running):
    running.reset()
    return running


@pytest.fixture(scope="module")
def sdk(running):
    return anthropic.Anthropic(api_key=KEY, base_url=running.url, max_retries=0)


def ask(sdk, body, **extra):
    with sdk.messages.stream(**body, extra_body=extra) as stream:
        return stream.get_final_message()


@pytest.fixture
def body(server, sdk):
    """A valid request that answers a reply with thinking, text and a call."""
    server.enqueue(reply(thinking("Count them."), text("Zähle 行 📊"), run_python("len(df)")))
    blocks = [block.to_dict() for block in ask(sdk, OPENING).content]
    wanted = ("type", "thinking", "signature", "text", "id", "name", "input")
    blocks = [{name: block[name] for name in wanted if name in block} for block in blocks]
    result = {"type": "tool_result", "tool_use_id": blocks[2]["id"], "content": "344"}
    request = copy.deepcopy(OPENING)
    request["messages"] += [
        {"role": "assistant", "content": blocks},
        {"role": "user", "content": [result]},
    ]
    return request


def post(server, request, headers=HEADERS):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"))
    connection.request("POST", "/v1/messages", json.dumps(request | {"stream": True}), headers)
    response = connection.getresponse()
    content = response.read().decode()
    connection.close()
    return response.status, content


def said(request):
    return request["messages"][1]["content"]


def results(request):
    return request["messages"][2]["content"]


def test_the_sdk_reads_streams_and_pages(server, sdk, body):
    assert said(body)[0]["thinking"] == "Count them."
    assert said(body)[1]["text"] == "Zähle 行 📊"
    assert said(body)[2]["input"] == {"code": "len(df)"}
    message = ask(sdk, body)
    assert (message.stop_reason, message.content[0].text) == ("end_turn", "Saw 344.")
    assert [entry.id for entry in sdk.models.list()] == [m["id"] for m in server.config.models]
    assert server.rejections == []


def test_the_cache_is_written_then_read(sdk, body):
    first = ask(sdk, OPENING, cache_control={"type": "ephemeral"}).usage
    second = ask(sdk, body, cache_control={"type": "ephemeral"}).usage
    assert first.cache_read_input_tokens == 0
    assert second.cache_read_input_tokens == first.cache_creation_input_tokens > 512


FAULTS = [
    ("no low surrogate", lambda b: results(b).append(text("\ud83d"))),
    ("colour: Extra inputs", lambda b: b.update(colour=1)),
    ("block_binding: Extra inputs", lambda b: b["thinking"].update(block_binding={})),
    ("`temperature` is deprecated", lambda b: b.update(temperature=0)),
    ("max_tokens: 999999 > 128000", lambda b: b.update(max_tokens=999_999)),
    ("prefill", lambda b: b["messages"].append({"role": "assistant", "content": "So"})),
    ("tool_choice: type", lambda b: b.update(tool_choice={"type": "any"})),
    ("thinking.type.enabled", lambda b: b.update(thinking={"type": "enabled"})),
    ("adaptive thinking is not", lambda b: b.update(model="claude-haiku-4-5")),
    ("cannot be modified", lambda b: said(b)[0].update(thinking="Other.")),
    ("messages.1.content.0: Invalid `signature`", lambda b: said(b)[0].update(signature="x")),
    ("different conversation", lambda b: b.update(system="Another prompt.")),
    ("different conversation", lambda b: b["tools"][0].update(description="Reworded.")),
    ("different conversation", lambda b: b["messages"][0].update(content="Edited.")),
    ("cannot be `thinking`", lambda b: said(b).reverse()),
    ("without `tool_result`", lambda b: b["messages"][2].update(content="Hello")),
    ("without `tool_result`", lambda b: results(b).insert(0, text("First"))),
    ("unexpected `tool_use_id`", lambda b: results(b)[0].update(tool_use_id="other")),
    ("single result", lambda b: results(b).append(results(b)[0])),
    ("must be unique", lambda b: said(b).append(said(b)[2])),
    ("should be an object", lambda b: said(b)[2].update(input="{")),
    ("cannot be empty if", lambda b: results(b)[0].update(is_error=True, content="")),
    ("must be type 'text'", lambda b: results(b)[0].update(is_error=True, content=[png()])),
    ("must be non-empty", lambda b: results(b).append(text(""))),
    ("non-whitespace", lambda b: results(b).append(text(" \n"))),
    ("non-empty content", lambda b: b["messages"].append({"role": "user", "content": []})),
    ("Found 5", lambda b: results(b).extend([MARKED] * 5)),
    ("image cannot be empty", lambda b: results(b).append(png(0))),
    ("appears to be a image/png", lambda b: results(b).append(png(10, "image/jpeg"))),
    ("8000 pixels", lambda b: results(b).append(png(8001))),
    ("many-image", lambda b: results(b)[0].update(content=[png(2001)] * 21)),
    ("web_search_tool_result", lambda b: (said(b).append(SEARCH), results(b).append(text("a")))),
    ("tools.0.name", lambda b: b["tools"][0].update(name="run python")),
    ("input_schema", lambda b: b["tools"][0].update(input_schema={"type": "string"})),
    ("`document` blocks", lambda b: said(b).append({"type": "document"})),
    ("citations", lambda b: results(b).append(text("a") | {"citations": [{}]})),
]


@pytest.mark.parametrize(("message", "spoil"), FAULTS, ids=[message for message, _ in FAULTS])
def test_a_faulty_body_is_refused(server, body, message, spoil):
    assert post(server, body)[0] == 200
    spoil(body)
    assert post(server, body)[0] == 400
    assert message in server.rejections[0]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ({"key": "another"}, 401, "invalid API key"),
        ({"models": []}, 404, "model: claude"),
        ({"max_body_bytes": 100}, 413, "too large"),
        ({"workspace_id": "wrkspc_1"}, 400, "anthropic-workspace-id"),
        ({"context_limit": 1500}, 400, "prompt is too long"),
        ({"max_images": 1}, 400, "Too many images"),
    ],
)
def test_limits_can_be_set(server, body, options, status, message):
    results(body).extend([png(1000)] * 2)
    assert post(server, body)[0] == 200
    server.configure(**options)
    assert post(server, body)[0] == status
    assert message in server.rejections[0]


def test_the_version_header_is_required(server):
    assert post(server, OPENING)[0] == 200
    assert "header is required" in post(server, OPENING, {"x-api-key": KEY})[1]


def test_harmless_changes_keep_signatures_valid(server, body):
    body["system"] = [MARKED | {"text": body["system"]}]
    body.update(model="claude-opus-5-5", max_tokens=9, tool_choice={"type": "none"})
    results(body).extend([png(2001)] * 20 + [MARKED] * 3)
    assert post(server, body)[0] == 200


def test_a_paused_turn_can_be_resumed(server):
    server.enqueue(reply(SEARCH, stop_reason="pause_turn"))
    post(server, OPENING)
    resumed = {"messages": [*OPENING["messages"], {"role": "assistant", "content": [SEARCH]}]}
    assert post(server, OPENING | resumed)[0] == 200
