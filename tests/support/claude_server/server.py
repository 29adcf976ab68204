"""The HTTP side of the scripted server."""

import contextlib
import dataclasses
import itertools
import json
import random
import select
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from urllib.parse import parse_qs, urlsplit

from . import prompt, replies, request_rules
from .config import Config, RejectedError, require

OVERLOADED = {"type": "overloaded_error", "message": "Overloaded"}


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64
    server_bind = TCPServer.server_bind  # HTTPServer's own looks the host's name up.


class ClaudeServer:
    """Listens on a loopback port while it is entered. Options are the fields of Config.

    Each valid request takes the next enqueued reply or, with none left, what `responder` returns
    for the request's body.
    """

    def __init__(self, responder=None, **options):
        self.responder = responder
        self.serials = itertools.count(1)
        self.stalled = set()
        self._first_config = Config(**options)
        self._lock = threading.Lock()
        self.reset()

    def __enter__(self):
        self._listener = _Listener(("127.0.0.1", 0), _Handler)
        self._listener.claude = self
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}"
        threading.Thread(target=self._listener.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        self._listener.shutdown()
        self._listener.server_close()

    def reset(self):
        self.release()
        self.config = self._first_config
        self.requests, self.bodies, self.exchanges, self.rejections = [], [], [], []
        self._queue, self._cache, self._paused = deque(), prompt.Cache(), False

    def configure(self, **options):
        self.config = dataclasses.replace(self.config, **options)

    def enqueue(self, *scripted):
        self._queue.extend(scripted)

    def release(self):
        self.stalled.clear()

    def take_reply(self, body):
        """Checks a request, and gives its reply and its prompt's usage."""
        with self._lock:
            try:
                request_rules.check_body(body, self.config, self._paused)
            except (KeyError, TypeError, AttributeError) as error:
                raise RejectedError(f"A field is missing or of the wrong type: {error}") from None
            require(body.get("stream"), "The scripted server only streams.")
            if self.config.summary and not body.get("tools"):
                self._queue.appendleft(replies.answer(self.config.summary))
            require(self._queue or self.responder, "The scripted server has no reply left.")
            scripted = self._queue.popleft() if self._queue else self.responder(body)
            if "content" not in scripted:
                return scripted, {}
            self._paused = scripted.get("stop_reason") == "pause_turn"
            return scripted, self._cache.usage(body, self.config.cache_minimum)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):
            self.handle_one_request()

    def do_GET(self):
        self.claude = self.server.claude
        self.serial = next(self.claude.serials)
        self.random = random.Random(f"{self.claude.config.seed}.{self.serial}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        length = int(headers.get("content-length", 0))
        raw = self.rfile.read(length)
        if len(raw) < length:
            return
        self.claude.exchanges.append(
            {"method": self.command, "path": self.path, "headers": headers}
        )
        try:
            self._route(headers, raw)
        except RejectedError as rejected:
            self.claude.rejections.append(str(rejected))
            self._send_error({"status": rejected.status, "error": rejected.error})

    do_POST = do_GET

    def _route(self, headers, raw):
        config, url = self.claude.config, urlsplit(self.path)
        route = (self.command, url.path)
        if route == ("POST", f"{config.base_path}/v1/messages"):
            self.claude.bodies.append(raw)
            with contextlib.suppress(ValueError):
                self.claude.requests.append(json.loads(raw))
            request_rules.check_headers(headers, config)
            self._send_reply(request_rules.parse_body(raw, config))
        elif route != ("GET", f"{config.base_path}/v1/models"):
            raise RejectedError("Not found", 404, "not_found_error")
        elif config.model_list:
            request_rules.check_headers(headers, config)
            self._send_models(parse_qs(url.query))
        else:
            self._send_error({"status": 404, "body": "404 page not found"})

    def _send_models(self, query):
        config = self.claude.config
        ids = [entry["id"] for entry in config.models]
        limit = int(query.get("limit", ["20"])[0])
        require(1 <= limit <= 1000, "limit: must be between 1 and 1000")
        start = ids.index(query["after_id"][0]) + 1 if "after_id" in query else 0
        end = start + min(limit, config.page_size)
        shown = ids[start:end] or [None]
        told = {"max_input_tokens": config.context_limit} if config.lists_context_limit else {}
        page = {
            "data": [entry | told for entry in config.models[start:end]],
            "has_more": end < len(ids),
        }
        self._send_whole(200, json.dumps(page | {"first_id": shown[0], "last_id": shown[-1]}), {})

    def _send_error(self, scripted):
        body = scripted.get("body") or json.dumps({"type": "error", "error": scripted["error"]})
        self._send_whole(scripted["status"], body, scripted.get("headers", {}))

    def _send_head(self, status, headers):
        self.send_response(status)
        usual = {"request-id": f"req_{self.serial:06}", "connection": "close"}
        for name, value in (usual | headers).items():
            self.send_header(name, str(value))
        self.end_headers()

    def _send_whole(self, status, body, headers):
        data = body.encode()
        usual = {"content-type": "application/json", "content-length": len(data)}
        self._send_head(status, usual | headers)
        self.wfile.write(data)

    def _send_reply(self, body):
        scripted, usage = self.claude.take_reply(body)
        if "status" in scripted:
            self._send_error(scripted)
            return
        usual = {"content-type": "text/event-stream", "transfer-encoding": "chunked"}
        self._send_head(200, usual | scripted.get("headers", {}))
        if "raw" in scripted:
            self._send_fragments(scripted["raw"].encode())
        else:
            events = replies.events(scripted, body, usage, self.serial, self.random)
            if not self._send_events(events, scripted):
                return
        self.wfile.write(b"0\r\n\r\n")

    def _send_events(self, events, scripted):
        """False when the connection is to be cut."""
        pending = {name for name in ("stall_after", "cut_after", "error_after") if name in scripted}
        deltas = 0
        for event in events:
            ending = event["type"] == "message_delta"
            due = {name for name in pending if ending or deltas >= scripted[name]}
            if event["type"] != "message_start":
                pending -= due
                if ("stall_after" in due and not self._stall()) or "cut_after" in due:
                    return False
                if "error_after" in due:
                    self._send_event({"type": "error", "error": scripted.get("error", OVERLOADED)})
                    break
            self._send_event(event)
            if event["type"] == "content_block_delta":
                deltas += 1
                time.sleep(scripted.get("pace_ms", 0) / 1000)
        return True

    def _send_event(self, event):
        data = json.dumps(event, ensure_ascii=False)[:-1] + " " * self.random.randint(0, 8) + "}"
        self._send_fragments(f"event: {event['type']}\ndata: {data}\n\n".encode())

    def _send_fragments(self, data):
        position = 0
        while position < len(data):
            size = self.random.choice((1, 2, 7, 30, 90, 400))
            piece = data[position : position + size]
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
            position += size

    def _stall(self):
        """True when released, false when the client hung up."""
        self.claude.stalled.add(self)
        try:
            while self in self.claude.stalled:
                if select.select([self.connection], [], [], 0.01)[0]:
                    return False
            return True
        finally:
            self.claude.stalled.discard(self)
