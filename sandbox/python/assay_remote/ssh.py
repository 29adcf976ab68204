"""Starts the system's ssh. The app has validated every field of `server`."""

import base64
import contextlib
import hashlib
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from assay_remote.ledger import write_atomically
from assay_remote.link import GREETING, PROTOCOL, Link, RemoteError, field, in_thread
from assay_wire import Message

_ALIAS = "assay-server"
_MOST_NOISE_BYTES = 64 * 1024

# The first value of an option wins, so these precede the user's. They hold for a jump host too.
_RULES = """\
BatchMode yes
StrictHostKeyChecking yes
NoHostAuthenticationForLocalhost no
VerifyHostKeyDNS no
UpdateHostKeys no
CheckHostIP no
ForwardAgent no
ForwardX11 no
ClearAllForwardings yes
Tunnel no
GSSAPIDelegateCredentials no
PermitLocalCommand no
SetEnv ASSAY_CLIENT=1
RemoteCommand none
RequestTTY no
SessionType default
StdinNull no
ForkAfterAuthentication no
EscapeChar none
ControlMaster no
ControlPath none
LogLevel ERROR
ConnectTimeout 20
ConnectionAttempts 1
ServerAliveInterval 10
ServerAliveCountMax 3
"""

_CAUSES = {
    "changed_key": "IDENTIFICATION HAS CHANGED|has changed and you have|REVOKED HOST KEY",
    "unknown_key": "Host key verification failed",
    "login": "Permission denied \\(|Too many authentication failures",
}


def _name(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def _only_keys_in(file: str) -> list[str]:
    return [
        f"UserKnownHostsFile={file}",
        "GlobalKnownHostsFile=/dev/null",
        "KnownHostsCommand=none",
        f"HostKeyAlias={_ALIAS}",
    ]


class Ssh:
    """ssh runs in the server's private folder, so that no path needs quoting or is too long."""

    def __init__(self, server: Message) -> None:
        self.server = server
        place = [server.get(key) for key in ("name", "host", "user", "port", "config")]
        self.state = Path(server["state_dir"]) / _name(place)
        self.state.mkdir(0o700, parents=True, exist_ok=True)
        self._socket = _name(server) + ".socket"

    def client_id(self) -> str:
        """Keeps this computer's copies apart from another's."""
        holder = self.state / "client"
        with contextlib.suppress(FileExistsError):
            holder.symlink_to(os.urandom(12).hex())
        return holder.readlink().name

    def serve(self, *, shared: bool) -> "Connection":
        options = []
        if key := self.server.get("host_key"):
            options += _only_keys_in(self._kept(f"{_ALIAS} {key}\n"))
        if shared:
            options += ["ControlMaster=auto", f"ControlPath={self._socket}", "ControlPersist=30"]
        near, far = socket.socketpair()
        with far:
            command = f"{self.server.get('assay') or 'assay'} serve"
            return Connection(self.server, self._start(options, [command], far.fileno()), near)

    def offered_key(self) -> Message:
        """The key that the host shows, or nothing. No login is tried."""
        with tempfile.NamedTemporaryFile("r", dir=self.state, prefix="offered") as file:
            options = _only_keys_in(Path(file.name).name)
            options += ["StrictHostKeyChecking=accept-new", "PreferredAuthentications=none"]
            self._finish(self._start([*options, "SessionType=none"], [], subprocess.DEVNULL))
            words = file.readline().split()[1:3]
        if len(words) < 2:
            return {}
        digest = base64.b64encode(hashlib.sha256(base64.b64decode(words[1])).digest())
        return {"host_key": " ".join(words), "fingerprint": "SHA256:" + digest.decode().rstrip("=")}

    def stop_sharing(self) -> None:
        for path in self.state.glob("*.socket"):
            options = [f"ControlPath={path.name}"]
            self._finish(self._start(options, [], subprocess.DEVNULL, "-O", "exit"))

    @staticmethod
    def _finish(process: "subprocess.Popen[bytes]") -> None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.communicate(timeout=25)
        process.kill()

    def _kept(self, text: str) -> str:
        file = self.state / f"{_name(text)}.conf"
        write_atomically(file, text)
        return file.name

    def _config(self) -> str:
        own = self.server.get("config")
        files = [own] if own else ["~/.ssh/config", "/etc/ssh/ssh_config"]
        # SendEnv adds up, so it is cleared last.
        return _RULES + "".join(f'Include "{file}"\n' for file in files) + "SendEnv -*\n"

    def _start(
        self, options: list[str], command: list[str], streams: int, *flags: str
    ) -> "subprocess.Popen[bytes]":
        if not (program := shutil.which("ssh")):
            raise RemoteError("no_ssh")
        arguments = [str(Path(program).absolute()), "-F", self._kept(self._config()), *flags]
        if self.server.get("identity"):
            options = [*options, "IdentitiesOnly=yes"]
        for flag, key in (("-l", "user"), ("-p", "port"), ("-i", "identity")):
            if value := self.server.get(key):
                arguments += [flag, str(value)]
        return subprocess.Popen(
            [*arguments, *(f"-o{each}" for each in options), "--", self.server["host"], *command],
            stdin=streams,
            stdout=streams,
            stderr=subprocess.PIPE,
            cwd=self.state,
            env={**os.environ, "SSH_ASKPASS_REQUIRE": "never"},
            start_new_session=True,
        )


class Connection:
    def __init__(
        self, server: Message, process: "subprocess.Popen[bytes]", near: socket.socket
    ) -> None:
        self._server = server
        self._process = process
        self._socket = near
        self._reader = near.makefile("rb")
        self._log = b""
        self._logger = in_thread(self._keep_log)
        self.link = Link(self._reader, near.sendall)

    def await_greeting(self) -> None:
        """Passes over what the user's shell prints as it starts."""
        room = _MOST_NOISE_BYTES
        with contextlib.suppress(OSError):
            while line := self._reader.readline(room):
                if line.endswith(GREETING):
                    return
                room -= len(line)
        raise self._diagnose()

    def hello(self) -> Message:
        hello = self.link.expect("hello")
        version = field(hello, "version", str)
        if hello.get("protocol") != PROTOCOL or version != self._server["version"]:
            raise RemoteError("version", version[:40])
        return hello

    def close(self) -> None:
        self.link.fail(RemoteError("lost"))
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._process.terminate()

    def _keep_log(self) -> None:
        while self._process.stderr and (data := os.read(self._process.stderr.fileno(), 4096)):
            self._log = (self._log + data)[-8192:]

    def _diagnose(self) -> RemoteError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        self._logger.join(2)
        log = self._log.decode(errors="replace")
        last = log.strip().rpartition("\n")[2]
        status = self._process.returncode
        if status != 255:
            # An Assay from before servers takes `serve` for bad usage.
            codes = {2: "version", 126: "not_installed", 127: "not_installed"}
            return RemoteError(codes.get(status, "not_serving"), "" if status == 2 else last)
        code = next((code for code, text in _CAUSES.items() if re.search(text, log)), "unreachable")
        if code == "unknown_key" and self._server.get("host_key"):
            code = "changed_key"
        return RemoteError(code, last)
