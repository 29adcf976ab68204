"""--install, against an index on loopback"""

import base64
import contextlib
import json
import select
import shutil
import socket
import ssl
import subprocess
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from cli.harness import descendants, linux_only
from support.claude_server import answer, reply, tool_use
from support.package_index import Site

GREET = "import greeter\nprint(greeter.GREETING)"


@pytest.fixture
def index(assay):
    with Site() as other, Site(other) as site:
        assay.env["PIP_INDEX_URL"] = site.url
        # Were pip ever to fall back on its default index, the request would end here.
        assay.env["HTTPS_PROXY"] = other.origin
        yield site


def test_a_wheel_installs_and_stays_with_its_project(assay, index):
    arguments = ("--project=project", "--install=greeter==1.0")
    first = assay.run(GREET, *arguments)
    assert (first.status, first.out) == (0, "hello from 1.0\n"), first
    assert "Downloading greeter" in first.err
    listed = json.loads((assay.project / "packages/packages.json").read_text())["packages"]
    assert [(each["name"], each["version"], each["wanted"]) for each in listed] == [
        ("greeter", "1.0", True),
        ("word-list", "0.3", False),
    ]
    assert listed[0]["needs"] == ["numpy", "word-list"]
    index.asked.clear()
    assert assay.run(GREET, *arguments).out == first.out
    assert "ModuleNotFoundError" in assay.run(GREET).err
    replacing = assay.run(GREET, "--project=project", "--install=greeter==2.0")
    assert "would replace greeter==1.0" in replacing.err, replacing
    assert index.asked == []


@pytest.mark.parametrize(
    ("name", "words", "status"),
    [
        ("absent", "no package named absent", 2),
        ("source-only", "no wheel of source-only", 2),
        ("needs-source", "no wheel of source-only", 2),
        ("needs-old-pandas", "would replace pandas==", 2),
        ("impostor", "a module named pandas is already here", 2),
        ("tampered", "did not match its checksum", 1),
        ("elsewhere", "is not on the allowed list", 1),
    ],
)
def test_a_refused_package_leaves_nothing(assay, index, name, words, status):
    done = assay.run("print('ran')", "--project=project", "--install=lone", f"--install={name}")
    assert (done.status, done.out) == (status, "") and words in done.err, done
    assert list((assay.project / "packages").iterdir()) == []
    assert not [path for path in index.asked if path.endswith(".tar.gz")]
    assert index.other.connections == 0


def test_no_added_code_runs_in_the_fetcher(assay, index):
    assert (
        "the hook ran" in assay.run("import _manylinux", "--project=project", "--install=hook").err
    )
    done = assay.run("import lone; print(lone.VALUE)", "--project=project", "--install=lone")
    assert (done.status, done.out) == (0, "7\n"), done


def test_the_second_server_works_as_an_index_of_its_own(assay, index):
    assay.env["PIP_EXTRA_INDEX_URL"] = index.other.url
    assert assay.run("import elsewhere", "--install=elsewhere").status == 0
    assert any(path.endswith(".whl") for path in index.other.asked)


def test_nothing_is_asked_of_the_index_in_vain(assay, index):
    assay.run("1", "--install=lone", "--profile=restricted").assert_refused("never installs")
    assay.run("1", "--install=./lone.whl").assert_refused("not a package name")
    assay.env["PIP_NO_INDEX"] = "1"
    assay.run("1", "--install=lone").assert_refused("no package index", status=1)
    assert index.connections == 0


def test_claude_gets_only_what_the_flag_names(assay, index, server):
    def wants(name):
        return reply(tool_use("install_packages", {"packages": [name]}))

    server.enqueue(wants("lone"), wants("greeter"), answer("{{last_result}}"))
    done = assay("ask", "Go.", "--install=lone")
    assert done.status == 0 and "Nobody can approve" in done.out, done
    assert "add: --install greeter" in done.err
    assert "Already installed: lone==1.0" in json.dumps(server.requests[-1])
    assert not [path for path in index.asked if "greeter" in path]


@linux_only
def test_the_fetcher_has_no_data_mounted(assay, index):
    running = assay.start(
        "run",
        assay.file("step.py", "1"),
        "--project=project",
        "--data=sales.csv",
        "--install=stalls",
    )
    running.wait_for(lambda: any(path.endswith(".whl") for path in index.asked))
    seen = {}
    for pid, _ in descendants(running.process.pid):
        with contextlib.suppress(OSError):
            words = Path(f"/proc/{pid}/cmdline").read_text().split("\0")
            mounts = [
                line.split()[4] for line in Path(f"/proc/{pid}/mountinfo").read_text().splitlines()
            ]
            if words[0].endswith("python"):
                seen[words[-2]] = {Path(each).name for each in mounts if str(assay.work) in each}
    assert seen["fetch"] == {"packages", "fetch-1"}
    assert "tables" in seen["kernel"]


class CompanyProxy(BaseHTTPRequestHandler):
    """Joins each tunnel to the test's own index, whatever host it names."""

    def do_CONNECT(self):
        self.server.asked.append((self.path, self.headers["Proxy-Authorization"]))
        with socket.create_connection(self.server.other.server_address) as far:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            peers = {far: self.connection, self.connection: far}
            while data := (source := select.select(peers, [], [])[0][0]).recv(1 << 16):
                peers[source].sendall(data)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_an_encrypted_index_with_a_file_host_behind_a_proxy(assay, index, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    names = "subjectAltName=DNS:index.localhost,DNS:files.localhost"
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test", "-addext", names]
    subprocess.run(["openssl", "req", *options, "-out", certificate, "-keyout", key], check=True)
    index.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    index.tls.load_cert_chain(certificate, key)
    index.file_origin = "https://files.localhost"
    with Site(index, CompanyProxy) as proxy:
        assay.env["PIP_INDEX_URL"] = "https://index.localhost/simple"
        assay.env["HTTPS_PROXY"] = f"http://me:word@127.0.0.1:{proxy.server_port}"
        assert "is not trusted" in assay.run("1", "--install=lone").err
        assay.env["PIP_CERT"] = str(certificate)
        assert assay.run(GREET, "--install=greeter").out == "hello from 2.0\n"
    login = "Basic " + base64.b64encode(b"me:word").decode()
    assert set(proxy.asked) == {("index.localhost:443", login), ("files.localhost:443", login)}


def test_the_index_and_its_login_come_from_the_users_files(assay, index):
    index.login = base64.b64encode(b"me:sesame").decode()
    del assay.env["PIP_INDEX_URL"]
    settings = assay.file("pip.conf", f"[global]\nindex-url = {index.url}\nextra-index-url =\n")
    assay.env["PIP_CONFIG_FILE"] = str(assay.work / settings)
    refused = assay.run("1", "--install=lone")
    assert refused.status == 1 and "refused your login" in refused.err, refused
    (assay.home / ".netrc").write_text("machine 127.0.0.1 login me password sesame\n")
    done = assay.run("import lone", "--install=lone", "--project=project")
    assert done.status == 0, done
    assert not [
        path
        for path in assay.project.rglob("*.*")
        if path.is_file() and b"sesame" in path.read_bytes()
    ]
