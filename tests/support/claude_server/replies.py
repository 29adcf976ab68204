"""Scripted replies, and the events that they become.

A reply is a dict with one of these:
  content   blocks. Thinking is signed and a call gets an id. A call may have `raw_input` in place
            of `input`, and `cut` to leave out its content_block_stop. Other types pass as given.
  status    an HTTP error, with `error` or a plain `body`, and `headers`.
  raw       the text of the stream, with `headers`.
A reply with content may also have:
  stop_reason, stop_details, usage
  delta_chars   characters per delta (random by default)
  pace_ms       a pause after each delta
  stall_after   wait after this many deltas, until release() or until the client hangs up
  cut_after     close the connection after this many deltas
  error_after   send `error` (by default overloaded_error) after this many deltas
A count above the number of deltas takes effect just before the message's end.
"""

import json

from . import prompt


def text(words):
    """`{{last_result}}` stands for the text of the request's last tool result."""
    return {"type": "text", "text": words}


def thinking(words):
    return {"type": "thinking", "thinking": words}


def tool_use(name, arguments):
    return {"type": "tool_use", "name": name, "input": arguments}


def run_python(code, title=None):
    return tool_use("run_python", {"title": title, "code": code} if title else {"code": code})


def reply(*blocks, **options):
    return {"content": list(blocks), **options}


def answer(words):
    return reply(text(words))


def http_error(status, kind, message, headers=None):
    return {"status": status, "error": {"type": kind, "message": message}, "headers": headers or {}}


def last_result(body):
    results = [block for _, _, block in prompt.sequence(body) if block.get("type") == "tool_result"]
    blocks = prompt.blocks_of(results[-1].get("content")) if results else []
    return "\n".join(block["text"] for block in blocks if block["type"] == "text").strip()


def _pieces(whole, size, random):
    position = 0
    while position < len(whole):
        length = size or random.randint(1, 24)
        yield whole[position : position + length]
        position += length


def _prepare(block, body, chain, call_id):
    """The finished block, its opening form, and the type, field and text of its deltas."""
    kind = block["type"]
    if kind == "text":
        words = block["text"].replace("{{last_result}}", last_result(body))
        return {**block, "text": words}, {**block, "text": ""}, ("text_delta", "text", words)
    if kind == "thinking":
        option = body.get("thinking", {})
        shown = option.get("display") == "summarized" or option.get("type") == "enabled"
        words = block["thinking"] if shown else ""
        final = {**thinking(words), "signature": chain.signature(words)}
        return final, {**thinking(""), "signature": ""}, ("thinking_delta", "thinking", words)
    if kind.endswith("tool_use"):
        opening = {"type": kind, "id": block.get("id", call_id), "name": block["name"], "input": {}}
        arguments = block.get("input", {})
        raw = block.get("raw_input", json.dumps(arguments, ensure_ascii=False) if arguments else "")
        if "raw_input" in block and not block.get("cut"):
            arguments = _object_or_empty(raw)
        return {**opening, "input": arguments}, opening, ("input_json_delta", "partial_json", raw)
    return block, block, (None, None, "")


def _object_or_empty(raw):
    try:
        value = json.loads(raw)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def events(scripted, body, usage, serial, random):
    """Yields each event of a reply that runs to its end."""
    chain = prompt.Chain()
    for _, role, block in prompt.sequence(body):
        chain.add(role, block)
    message = {"id": f"msg_{serial:06}", "type": "message", "role": "assistant", "content": []}
    message |= {"model": body["model"], "stop_reason": None, "stop_sequence": None}
    usage = usage | scripted.get("usage", {})
    yield {"type": "message_start", "message": message | {"usage": usage | {"output_tokens": 1}}}
    yield {"type": "ping"}

    output_tokens = 0
    for index, block in enumerate(scripted["content"]):
        final, opening, (kind, field, whole) = _prepare(
            block, body, chain, f"toolu_{serial}_{index}"
        )
        yield {"type": "content_block_start", "index": index, "content_block": opening}
        deltas = [
            {"type": kind, field: piece}
            for piece in _pieces(whole, scripted.get("delta_chars"), random)
        ]
        if block["type"] == "thinking":
            deltas.append({"type": "signature_delta", "signature": final["signature"]})
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        if not block.get("cut"):
            yield {"type": "content_block_stop", "index": index}
        # Clients must drop blank text, so later thinking cannot be bound to it.
        if final["type"] != "text" or final["text"].strip():
            chain.add("assistant", final)
        output_tokens += 1 + len(whole) // 4

    calls = any(block["type"] == "tool_use" for block in scripted["content"])
    yield {
        "type": "message_delta",
        "delta": {
            "stop_reason": scripted.get("stop_reason", "tool_use" if calls else "end_turn"),
            "stop_sequence": None,
            "stop_details": scripted.get("stop_details"),
        },
        "usage": {"output_tokens": output_tokens} | usage,
    }
    yield {"type": "message_stop"}
