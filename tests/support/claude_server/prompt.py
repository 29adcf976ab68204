"""A request as a sequence of blocks: its tokens, its cache prefixes and its signatures."""

import hashlib
import json

from . import images

THINKING = ("thinking", "redacted_thinking")


def blocks_of(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def unmarked(block):
    """A block without its cache markers, which are no part of its identity."""
    bare = {name: value for name, value in block.items() if name != "cache_control"}
    if bare.get("type") == "tool_result":
        bare["content"] = [unmarked(inner) for inner in blocks_of(bare.get("content"))]
    return bare


def digest(*parts):
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def sequence(body):
    """Yields the path, role and block of all that the model reads, in order."""
    for index, tool in enumerate(body.get("tools", [])):
        yield f"tools.{index}", "tools", tool
    for index, block in enumerate(blocks_of(body.get("system"))):
        yield f"system.{index}", "system", block
    for number, message in enumerate(body["messages"]):
        for index, block in enumerate(blocks_of(message["content"])):
            yield f"messages.{number}.content.{index}", message["role"], block


def tokens(block):
    if block.get("type") == "image":
        return images.tokens(block)
    if block.get("type") == "tool_result":
        return 10 + sum(map(tokens, blocks_of(block.get("content"))))
    return 1 + len(block.get("text") or json.dumps(unmarked(block), ensure_ascii=False)) // 4


def total_tokens(body):
    return sum(tokens(block) for _, _, block in sequence(body))


class Chain:
    """Signs thinking with its own text and a hash of everything before it."""

    def __init__(self):
        self.state = ""

    def add(self, role, block):
        self.state = digest(self.state, role, unmarked(block))

    def signature(self, thinking):
        return f"sig.{digest(thinking)}.{self.state}"


class Cache:
    """Prompt caching by exact prefix, looking back twenty blocks from each marker."""

    def __init__(self):
        self._prefixes = set()

    def usage(self, body, minimum):
        prefixes, markers, state, total = [], [], body["model"], 0
        for index, (_, role, block) in enumerate(sequence(body)):
            state = digest(state, role, unmarked(block))
            total += tokens(block)
            prefixes.append((state, total))
            if "cache_control" in block:
                markers.append(index)
        if "cache_control" in body:
            markers.append(len(prefixes) - 1)
        near = [entry for index in markers for entry in prefixes[max(0, index - 20) : index + 1]]
        read = max((size for key, size in near if key in self._prefixes), default=0)
        stored = [prefixes[index] for index in markers if prefixes[index][1] >= minimum]
        self._prefixes.update(key for key, _ in stored)
        written = max([read, *(size for _, size in stored)]) - read
        return {
            "input_tokens": total - read - written,
            "cache_creation_input_tokens": written,
            "cache_read_input_tokens": read,
        }
