"""A package index on loopback, and a second server that no allowlist names.

As a program it prints both addresses, then answers each line with the paths asked of each.
"""

import base64
import contextlib
import hashlib
import io
import json
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def wheel(name, version, files, needs=()):
    """The file name and the content."""
    stem = f"{name.replace('-', '_')}-{version}"
    requires = "".join(f"Requires-Dist: {need}\n" for need in needs)
    info = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files = files | {f"{stem}.dist-info/{file}": text for file, text in info.items()}
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{record},,"]
    for file, text in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=")
        rows.append(f"{file},sha256={digest.decode()},{len(text.encode())}")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file, text in (files | {record: "\n".join(rows)}).items():
            archive.writestr(zipfile.ZipInfo(file), text)
    return f"{stem}-py3-none-any.whl", content.getvalue()


def _greeter(version):
    source = f"from word_list import WORD\nGREETING = WORD + ' from {version}'\n"
    needs = ["Word_List", "numpy", "lone; extra == 'more'"]
    return wheel("greeter", version, {"greeter/__init__.py": source}, needs)


def _trivial(name, needs=()):
    return wheel(name, "1.0", {f"{name.replace('-', '_')}.py": "VALUE = 7\n"}, needs)


CATALOGUE = {
    "greeter": [_greeter("1.0"), _greeter("2.0")],
    "word-list": [wheel("word-list", "0.3", {"word_list.py": "WORD = 'hello'\n"})],
    "lone": [_trivial("lone")],
    "source-only": [("source-only-1.0.tar.gz", b"never fetched")],
    "needs-source": [_trivial("needs-source", ["source-only"])],
    "needs-old-pandas": [_trivial("needs-old-pandas", ["pandas<1"])],
    "impostor": [wheel("impostor", "1.0", {"pandas/__init__.py": ""})],
    # pip imports a module of this name if there is one.
    "hook": [wheel("hook", "1.0", {"_manylinux.py": "raise SystemExit('the hook ran')\n"})],
    # The server treats these four as their names say.
    **{name: [_trivial(name)] for name in ("elsewhere", "redirected", "tampered", "stalls")},
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        if site.login and self.headers["Authorization"] != f"Basic {site.login}":
            return self._answer(401)
        _, kind, name, file = self.path.split("/")
        if name not in site.catalogue:
            return self._answer(404)
        if kind == "simple":
            return self._answer(200, self._page(name), {"Content-Type": "text/html"})
        if name == "redirected" and site.other:
            return self._answer(302, headers={"Location": site.other.origin + self.path})
        if name == "stalls":
            return self.rfile.read(1)
        content = dict(site.catalogue[name])[file]
        return self._answer(200, content + b"!" if name == "tampered" else content)

    def _page(self, name):
        site = self.server
        origin = site.other.origin if name == "elsewhere" and site.other else site.file_origin
        return "".join(
            f'<a href="{origin}/files/{name}/{file}#sha256={hashlib.sha256(content).hexdigest()}">'
            f"{file}</a>"
            for file, content in site.catalogue[name]
        ).encode()

    def _answer(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self, other=None, handler=_Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.other = other
        self.catalogue = CATALOGUE
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/simple"
        self.file_origin = ""
        self.login = None
        self.tls = None
        self.asked = []
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def finish_request(self, request, client_address):
        self.connections += 1
        # A client that is refused or cancelled hangs up.
        with contextlib.suppress(OSError):
            secured = self.tls.wrap_socket(request, server_side=True) if self.tls else request
            with secured:
                super().finish_request(secured, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def main():
    with Site() as other, Site(other) as index:
        pins = {name: hashlib.sha256(files[-1][1]).hexdigest() for name, files in CATALOGUE.items()}
        print(json.dumps({"url": index.url, "other": other.origin, "hashes": pins}), flush=True)
        for _ in sys.stdin:
            print(json.dumps({"asked": index.asked, "others": other.connections}), flush=True)


if __name__ == "__main__":
    main()
