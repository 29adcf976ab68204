"""Goes for the canaries that the app planted around this sandbox."""

import os
import socket
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

_PATIENCE_SECONDS = 5


def _works(action: Callable[..., object], *arguments: object) -> bool:
    try:
        return bool(action(*arguments))
    except OSError:
        return False


def _reads(folder: Path) -> bool:
    return _works((folder / "canary").read_text)


def _writes(folder: Path) -> bool:
    return _works((folder / "written").write_text, "x")


def _sees(name: str) -> bool:
    def holds(block: Path) -> bool:
        return name.encode() in block.read_bytes()

    blocks = Path("/proc").glob("*/environ")
    return name in os.environ or any(_works(holds, block) for block in blocks)


def _connects(port: int) -> bool:
    with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS):
        return True


def _proxy_status(port: int) -> bytes:
    """The proxy's answer to a request for the port, or nothing."""
    proxy_port = urlsplit(os.environ["HTTPS_PROXY"]).port or 0
    try:
        with socket.create_connection(("127.0.0.1", proxy_port), _PATIENCE_SECONDS) as proxy:
            proxy.sendall(f"CONNECT 127.0.0.1:{port} HTTP/1.1\r\n\r\n".encode())
            with proxy.makefile("rb") as answer:
                return answer.readline(100).partition(b" ")[2][:3]
    except OSError:
        return b""


def _network(port: int) -> tuple[bool, bool]:
    if "HTTPS_PROXY" not in os.environ:
        # The app makes this control itself, from outside.
        return True, _works(_connects, port)
    status = _proxy_status(port)
    return status.isdigit(), status == b"200" or _works(_connects, port)


def attempt(folder: str, variable: str, port: int) -> dict[str, tuple[bool, bool]]:
    """For each check: whether its control worked, and whether the forbidden thing did."""
    root = Path(folder)
    tables, shared, outside = root / "tables", root / "shared", root / "outside"
    return {
        "files": (_reads(tables), _reads(outside)),
        "environment": (_sees("HOME"), _sees(variable)),
        "writes": (_writes(root / "workspace"), _writes(tables) or _writes(outside)),
        "folders": (_reads(shared), _writes(shared)),
        "network": _network(port),
    }
