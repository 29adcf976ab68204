"""Starts `assay mcp`, and speaks the bare protocol to it over either transport."""

import http.client
import itertools
import json
import queue
import subprocess
import threading
from dataclasses import dataclass

from cli.harness import PATIENCE

CURRENT = "2026-07-28"
HANDSHAKES = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
TOKEN = "a-token-of-this-test"
META = "io.modelcontextprotocol/"
WAITING = "open('begun', 'w').close()\nimport time\ntime.sleep(600)"

_ids = itertools.count(1)


def request(method, revision=CURRENT, /, **params):
    """With no revision, as after a handshake."""
    if revision:
        meta = {META + "protocolVersion": revision, META + "clientCapabilities": {}}
        params["_meta"] = meta | params.get("_meta", {})
    return {"jsonrpc": "2.0", "id": next(_ids), "method": method, "params": params}


def call(tool, revision=CURRENT, /, **arguments):
    return request("tools/call", revision, name=tool, arguments=arguments)


def initialize(revision=HANDSHAKES[-1]):
    client = {"name": "tester", "version": "1"}
    return request("initialize", None, protocolVersion=revision, capabilities={}, clientInfo=client)


def cancellation(message):
    params = {"requestId": message["id"]}
    return {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": params}


def text_of(response, fails=False):
    assert response["result"]["isError"] is fails, response
    return "\n".join(block.get("text", "[image]") for block in response["result"]["content"])


def has_begun(assay):
    """Whether WAITING runs in the project, and has not been asked about before."""
    marks = list(assay.project.glob("conversations/*/workspace*/begun"))
    for mark in marks:
        mark.unlink()
    return marks


class Streams:
    def __init__(self, assay, *arguments):
        self.running = assay.start("mcp", *arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.running.process.stdout as lines:
            for line in lines:
                self.lines.append(line)
                self._unread.put(line)
        self._unread.put(None)

    def send(self, message):
        line = message if isinstance(message, bytes) else json.dumps(message).encode()
        self.running.process.stdin.write(line + b"\n")
        self.running.process.stdin.flush()
        return message

    def receive(self):
        line = self._unread.get(timeout=PATIENCE)
        assert line, self.running.finish()
        return json.loads(line)

    def ask(self, message):
        self.send(message)
        return self.receive()

    def works(self, tool, /, **arguments):
        return text_of(self.ask(call(tool, **arguments)))

    def fails(self, tool, /, **arguments):
        return text_of(self.ask(call(tool, **arguments)), fails=True)

    def close(self):
        self.running.process.stdin.close()
        outcome = self.running.finish()
        self._reader.join(PATIENCE)
        return outcome


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: str

    def messages(self):
        if self.headers["Content-Type"] != "text/event-stream":
            return [json.loads(self.body)]
        return [json.loads(line[5:]) for line in self.body.split("\n") if line.startswith("data:")]

    def json(self, status=200):
        assert self.status == status, self
        return self.messages()[-1]


class Http:
    def __init__(self, assay, *arguments, token=TOKEN):
        if token:
            assay.env["ASSAY_MCP_TOKEN"] = token
        self.running = assay.start("mcp", "--http", "0", "--json", *arguments)
        self.running.wait_for(lambda: self.running.out.endswith("\n"))
        address = json.loads(self.running.out)
        self.url, self.port, self.token = address["url"], address["port"], token

    def begin(self, message=None, headers=None, method="POST", path="/mcp"):
        """Sends the headers that a client should, but for those that are None in `headers`."""
        usual = {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        if isinstance(message, dict):
            params = message.get("params", {})
            if revision := params.get("_meta", {}).get(META + "protocolVersion"):
                usual["MCP-Protocol-Version"] = revision
                usual |= {"Mcp-Method": message["method"], "Mcp-Name": params.get("name")}
            message = json.dumps(message).encode()
        sent = {name: value for name, value in (usual | (headers or {})).items() if value}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, message, sent)
        return connection

    @staticmethod
    def end(connection):
        with connection.getresponse() as response:
            return Reply(response.status, response.headers, response.read().decode())

    def send(self, *arguments, **options):
        return self.end(self.begin(*arguments, **options))

    def session(self):
        return {"Mcp-Session-Id": self.send(initialize()).headers["Mcp-Session-Id"]}
