"""What Settings asks of a server besides running code. Each prints one JSON object."""

import json
import shutil
import threading

from assay_remote.link import RemoteError, in_thread
from assay_remote.ssh import Ssh
from assay_wire import Message

_PATIENCE_SECONDS = 90


def _visit(ssh: Ssh, *, forget: bool) -> None:
    connection = ssh.serve(shared=False)
    deadline = threading.Timer(_PATIENCE_SECONDS, connection.close)
    deadline.start()
    try:
        connection.await_greeting()
        in_thread(connection.link.listen, lambda _: None, lambda _: connection.close())
        if forget:
            # Any version can do this.
            connection.link.expect("hello")
            connection.link.ask({"type": "forget", "client": ssh.client_id()}, "forgotten")
        else:
            connection.hello()
    finally:
        deadline.cancel()
        connection.close()


def _reach(ssh: Ssh) -> Message:
    try:
        _visit(ssh, forget=False)
    except RemoteError as error:
        if error.code != "unknown_key":
            raise
        return {"code": error.code, **ssh.offered_key()}
    return {}


def _forget(ssh: Ssh) -> Message:
    try:
        ssh.stop_sharing()
        if any(ssh.state.glob("*.ledger")):
            _visit(ssh, forget=True)
    finally:
        shutil.rmtree(ssh.state, ignore_errors=True)
    return {}


def main(task: str, server: str) -> None:
    try:
        outcome = (_reach if task == "reach" else _forget)(Ssh(json.loads(server)))
    except RemoteError as error:
        outcome = {"code": error.code, "detail": error.detail}
    print(json.dumps(outcome))
