"""Files and git repositories on loopback: over http, over TLS, and on a second host.

/files/NAME     sales.csv, large.bin (3 MB), and those that _Handler._file names for their faults
/git/NAME.git   reports (SQL, 120 commits, a branch "draft"), and more in _make_repositories
/private/PATH   PATH, for whoever has the token
/moved/PATH     redirects to PATH
/elsewhere/PATH redirects to PATH on the second host
/severed/PATH   a repository whose pack stops halfway

As a program it prints its addresses, then answers each line with the requests so far.
"""

import base64
import json
import os
import ssl
import subprocess
import sys
import tempfile
import urllib.parse
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from package_index import Site

TOKEN = "tok-canary-5f1c9e7a42d0"
FILES = {"sales.csv": b"region,amount\nnorth,10\nsouth,32\n", "large.bin": bytes(3 << 20)}
_LOGINS = (
    f"Bearer {TOKEN}",
    "Basic " + base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode(),
    "Basic " + base64.b64encode(f"reader:{TOKEN}".encode()).decode(),
)
_GIT_ENVIRONMENT = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}


def _git(*arguments, given=b"", **environment):
    return subprocess.run(
        ["git", *arguments],
        input=given,
        env=_GIT_ENVIRONMENT | environment,
        capture_output=True,
        check=arguments[0] != "http-backend",
    ).stdout


def _commit(files, branch="main", more=""):
    """For git fast-import. A file's content may be a pair with its mode first."""
    text = f"commit refs/heads/{branch}\ncommitter Test <test@example.invalid> 1700000000 +0000\n"
    text += f"data 6\nChange\n{more}"
    for path, content in files.items():
        mode, data = content if isinstance(content, tuple) else ("644", content)
        text += f"M {mode} inline {path}\ndata {len(data)}\n{data}\n"
    return text


def _make_repositories(root):
    tricky = {
        "link": ("120000", "../outside.txt"),
        ".gitmodules": '[submodule "part"]\n\tpath = part\n\turl = ../reports.git\n',
        ".gitattributes": "*.bin filter=lfs\n",
        "model.bin": "a pointer\n",
    }
    histories = {
        "reports": _commit({"README.md": "Monthly reports\n"})
        + "".join(_commit({"sql/revenue.sql": f"select {n};\n"}) for n in range(2, 121))
        + _commit({"draft.sql": "select 0;\n"}, "draft", "from refs/heads/main\n"),
        "tricky": _commit(tricky, more=f"M 160000 {'1' * 40} part\n"),
        "expanding": _commit({f"{n}.txt": "0" * 100_000 for n in range(30)}),
        "heavy": _commit({"noise.txt": os.urandom(3 << 20).hex()}),
        "crowded": _commit({f"{n}.txt": "" for n in range(300)}),
        "empty": "",
    }
    for name, history in histories.items():
        folder = f"{root}/{name}.git"
        _git("init", "--quiet", "--bare", "--template=", "--initial-branch=main", folder)
        _git("-C", folder, "fast-import", "--quiet", given=history.encode())


def _secure(site, root):
    key, certificate = f"{root}/key.pem", f"{root}/certificate.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    names = ["-addext", "subjectAltName=DNS:localhost"]
    command = ["openssl", *options.split(), *names, "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    site.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    site.tls.load_cert_chain(certificate, key)
    site.origin = f"https://localhost:{site.server_port}"
    return certificate


class _Handler(BaseHTTPRequestHandler):
    severed = False

    def do_GET(self):
        login = " with login" if self.headers["Authorization"] else ""
        self.server.asked.append(self.server.origin + self.path + login)
        self._route(self.path)

    def do_POST(self):
        self.do_GET()

    def _route(self, path):
        kind, _, rest = path[1:].partition("/")
        if kind == "private" and self.headers["Authorization"] not in _LOGINS:
            self._answer(401, b"Words of the server", {"WWW-Authenticate": "Basic"})
        elif kind in ("private", "severed"):
            self.severed = kind == "severed"
            self._route("/" + rest)
        elif kind in ("moved", "elsewhere"):
            origin = self.server.other.origin if kind == "elsewhere" else ""
            self._answer(302, headers={"Location": f"{origin}/{rest}"})
        elif kind == "git":
            self._backend(urllib.parse.urlsplit("/" + rest))
        else:
            self._file(rest.partition("?")[0].partition("/")[0])

    def _file(self, name):
        unmeasured = {"Content-Length": None}
        match name:
            case "cut":
                self._answer(200, b"half", {"Content-Length": 8})
            case "cut-chunk":
                self._answer(200, b"8\r\nhalf", unmeasured | {"Transfer-Encoding": "chunked"})
            case "unmeasured":
                self._answer(200, FILES["large.bin"], unmeasured)
            case "stalls" | "promises-much":
                self._answer(200, b"half", {"Content-Length": 8 if name == "stalls" else 1 << 40})
                self.rfile.read(1)
            case "loops":
                self._answer(302, headers={"Location": self.path})
            case "to-ftp":
                self._answer(302, headers={"Location": "ftp://127.0.0.1/Words of the server"})
            case "echoes":
                self._answer(200, str(self.headers).encode())
            case "echoes-in-redirect":
                self._answer(302, headers={"Location": f"{self.server.other.origin}/?t={TOKEN}"})
            case _ if name in FILES:
                self._answer(200, FILES[name], {"Content-Disposition": "attachment; filename=x.py"})
            case _:
                self._answer(404, b"Words of the server")

    def _backend(self, target):
        output = _git(
            "http-backend",
            given=self.rfile.read(int(self.headers["Content-Length"] or 0)),
            GIT_PROJECT_ROOT=self.server.root,
            GIT_HTTP_EXPORT_ALL="1",
            GIT_PROTOCOL=self.headers["Git-Protocol"] or "",
            HTTP_CONTENT_ENCODING=self.headers["Content-Encoding"] or "",
            CONTENT_TYPE=self.headers["Content-Type"] or "",
            REQUEST_METHOD=self.command,
            PATH_INFO=target.path,
            QUERY_STRING=target.query,
        )
        head, _, body = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        headers["Content-Length"] = len(body)
        if self.severed and b"PACK" in body:
            body = body[: len(body) // 2]
        self._answer(int(headers.pop("Status", "200")[:3]), body, headers)

    def _answer(self, status, body=b"", headers=None):
        self.send_response(status, "Words of the server")
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def main():
    with (
        tempfile.TemporaryDirectory() as root,
        Site(handler=_Handler) as other,
        Site(other, _Handler) as plain,
        Site(other, _Handler) as secure,
    ):
        _make_repositories(root)
        asked = []
        for site in (other, plain, secure):
            site.root, site.asked = root, asked
        facts = {
            "certificate": _secure(secure, root),
            "origin": plain.origin,
            "secure": secure.origin,
            "other": other.origin,
            "token": TOKEN,
            "commit": _git("-C", str(Path(root, "reports.git")), "rev-parse", "main").decode()[:-1],
        }
        print(json.dumps(facts), flush=True)
        for _ in sys.stdin:
            print(json.dumps({"asked": asked}), flush=True)


if __name__ == "__main__":
    main()
