"""Prints the server's URL, then answers one JSON command per line until standard input closes."""

import base64
import json
import sys

from .server import ClaudeServer

with ClaudeServer(**json.loads(sys.argv[1] if len(sys.argv) > 1 else "{}")) as server:
    commands = {
        "enqueue": lambda replies: server.enqueue(*replies),
        "configure": lambda options: server.configure(**options),
        "reset": lambda _: server.reset(),
        "release": lambda _: server.release(),
        "requests": lambda _: list(server.requests),
        "bodies": lambda _: [base64.b64encode(body).decode() for body in server.bodies],
        "exchanges": lambda _: list(server.exchanges),
        "rejections": lambda _: list(server.rejections),
        "stalled": lambda _: len(server.stalled),
    }
    print(server.url, flush=True)
    for line in sys.stdin.buffer:
        call = json.loads(line)
        print(json.dumps({"result": commands[call["command"]](call.get("argument"))}), flush=True)
