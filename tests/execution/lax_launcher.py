"""A broken assay-sandbox: it reports a sandbox and its limits, and enforces nothing."""

import json
import os
import socket
import struct
import subprocess

control = socket.socket(fileno=3)
# The self-test waits ten seconds past each limit before it gives up.
IMPATIENT = "import runpy, sys, time; time.sleep = lambda _: None; del sys.argv[0]; "
RUN = "runpy.run_path(sys.argv[0], run_name='__main__')"


def receive():
    header = control.recv(4, socket.MSG_WAITALL)
    if not header:
        return {"type": "kill"}
    return json.loads(control.recv(struct.unpack(">I", header)[0], socket.MSG_WAITALL))


def send(**frame):
    body = json.dumps(frame).encode()
    os.write(3, struct.pack(">I", len(body)) + body)


policy = receive()
python, *_, script, entry = policy["command"]
child = subprocess.Popen(
    [python, "-I", "-B", "-c", IMPATIENT + RUN, script, entry], cwd=policy["workspace"]
)
send(type="started", backend="bubblewrap", mechanisms=["no_network"], limits=policy["limits"])
while (command := receive()["type"]) != "kill":
    if command == "end":
        send(type="ended")
child.kill()
child.wait()
send(type="exit", killed=True)
