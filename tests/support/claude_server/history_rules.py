"""Refuses the conversations that the real API refuses."""

from . import images, prompt
from .config import require
from .prompt import THINKING, blocks_of

BLOCK_FIELDS = {
    "text": {"text", "citations", "cache_control"},
    "image": {"source", "cache_control"},
    "thinking": {"thinking", "signature"},
    "redacted_thinking": {"data"},
    "tool_use": {"id", "name", "input", "caller", "cache_control"},
    "tool_result": {"tool_use_id", "content", "is_error", "cache_control"},
}
FORBIDDEN = {
    "system": {"image", "document", "tool_use", "tool_result", *THINKING},
    "user": {"tool_use", "server_tool_use", *THINKING},
    "assistant": {"image", "document", "tool_result"},
}


def check_fields(path, value, allowed):
    for name in value:
        require(name in allowed, f"{path}.{name}: Extra inputs are not permitted".lstrip("."))


def _check_block(path, role, block, config):
    kind = block["type"]
    require(kind not in FORBIDDEN[role], f"{path}: `{kind}` blocks are not allowed in {role} turns")
    if kind in BLOCK_FIELDS:
        check_fields(path, block, (BLOCK_FIELDS[kind] | {"type"}) - set(config.unknown_fields))
    if kind == "text":
        require(block["text"], f"{path}: text content blocks must be non-empty")
        require(
            block["text"].strip(), f"{path}: text content blocks must contain non-whitespace text"
        )
        require(
            role == "assistant" or not block.get("citations"),
            f"{path}: citations are only allowed on assistant text",
        )
    elif kind == "tool_use":
        require(
            isinstance(block.get("input"), dict),
            f"{path}.tool_use.input: Input should be an object",
        )
    elif kind == "tool_result" and block.get("is_error"):
        require(block.get("content"), f"{path}: content cannot be empty if is_error is true")
        require(
            all(inner["type"] == "text" for inner in blocks_of(block["content"])),
            f"{path}: all content must be type 'text' if 'is_error' is true",
        )


def _all_blocks(body):
    for path, role, block in prompt.sequence(body):
        yield path, role, block
        if block.get("type") == "tool_result" and block.get("content"):
            for index, inner in enumerate(blocks_of(block["content"])):
                yield f"{path}.content.{index}", role, inner


def _turns(messages):
    """Merges adjacent messages of one role."""
    turns = []
    for number, message in enumerate(messages):
        path = f"messages.{number}"
        check_fields(path, message, {"role", "content"})
        require(message["role"] in ("user", "assistant"), f"{path}.role: is invalid")
        require(
            message["content"],
            f"{path}: all messages must have non-empty content except for the optional final "
            "assistant message",
        )
        blocks = blocks_of(message["content"])
        require(
            message["role"] == "user" or blocks[-1]["type"] != "thinking",
            f"{path}: The final block in an assistant message cannot be `thinking`.",
        )
        if not turns or turns[-1][1] != message["role"]:
            turns.append((path, message["role"], []))
        turns[-1][2].extend(blocks)
    return turns


def _check_results(path, blocks, calls):
    results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
    for result in results:
        require(
            result in calls,
            f"{path}: unexpected `tool_use_id` found in `tool_result` blocks: {result}. Each "
            "`tool_result` block must have a corresponding `tool_use` block in the previous "
            "message.",
        )
        require(
            results.count(result) == 1,
            f"{path}: each tool_use must have a single result. Found multiple `tool_result` "
            f"blocks with id: {result}",
        )
    leading = {block.get("tool_use_id") for block in blocks[: len(results)]}
    missing = [call for call in calls if call not in leading]
    require(
        not missing,
        f"{path}: `tool_use` ids were found without `tool_result` blocks immediately after: "
        f"{', '.join(missing)}. Each `tool_use` block must have a corresponding `tool_result` "
        "block in the next message.",
    )


def _check_calls(turns):
    seen, calls, searches = set(), [], {}
    for path, role, blocks in turns:
        if role == "user":
            _check_results(path, blocks, calls)
            for call, name in searches.items():
                require(
                    all(block["type"] == "tool_result" for block in blocks),
                    f"{path}: `{name}` tool use with id `{call}` was found without a "
                    f"corresponding `{name}_tool_result` block",
                )
            continue
        calls = [block["id"] for block in blocks if block["type"] == "tool_use"]
        for call in calls:
            require(call not in seen, f"{path}: `tool_use` ids must be unique")
            seen.add(call)
        for block in blocks:
            if block["type"] == "server_tool_use":
                searches[block["id"]] = block["name"]
            searches.pop(block.get("tool_use_id"), None)


def _check_signatures(body):
    chain = prompt.Chain()
    for path, role, block in prompt.sequence(body):
        if block.get("type") == "thinking":
            given = block.get("signature", "").split(".")
            wanted = chain.signature(block["thinking"]).split(".")
            invalid = f"{path}: Invalid `signature` in `thinking` block"
            require(len(given) == len(wanted) and given[0] == wanted[0], invalid)
            require(
                given[1] == wanted[1],
                f"{path}: `thinking` or `redacted_thinking` blocks in the latest assistant "
                "message cannot be modified. These blocks must remain as they were in the "
                "original response.",
            )
            require(
                given[2] == wanted[2],
                f"{invalid}. The block is bound to a different conversation. Remove the block, or "
                'set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".',
            )
        chain.add(role, block)


def check(body, config, paused):
    turns = _turns(body["messages"])
    require(
        turns[-1][1] == "user" or paused,
        "This model does not support assistant message prefill. The conversation must end with "
        "a user message.",
    )
    blocks = list(_all_blocks(body))
    for path, role, block in blocks:
        if role != "tools":
            _check_block(path, role, block, config)
    markers = sum("cache_control" in block for _, _, block in blocks) + ("cache_control" in body)
    require(
        markers <= 4, f"A maximum of 4 blocks with cache_control may be provided. Found {markers}."
    )
    images.check(
        [(path, block) for path, _, block in blocks if block.get("type") == "image"], config
    )
    _check_calls(turns)
    _check_signatures(body)
