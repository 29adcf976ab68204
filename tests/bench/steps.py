"""A step's round trip, beside ipykernel's."""

import subprocess
import time
from pathlib import Path
from statistics import median

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import KernelManager

from . import content
from .lab import PATIENCE_S, BenchError, Lab
from .report import Row

ROUNDS, STEPS, WARM_STEP = 3, 200, "1 + 1"


def _time_cell(client: BlockingKernelClient, code: str) -> float:
    """Reads the socket itself, because the client's own waiting would add to the peer's time."""
    socket, kinds = client.iopub_channel.socket, []
    start = time.perf_counter()
    request = client.execute(code)
    while kinds.count("status") < 2:
        if not socket.poll(PATIENCE_S * 1000):
            raise BenchError("ipykernel does not answer.")
        _, message = client.session.recv(socket)
        if message["parent_header"].get("msg_id") == request:
            kinds.append(message["msg_type"])
    elapsed = time.perf_counter() - start
    if client.get_shell_msg(PATIENCE_S)["content"]["status"] != "ok":
        raise BenchError(f"ipykernel could not run {code}")
    return elapsed * 1000


def _ipykernel_round(lab: Lab, table: Path) -> tuple[float, list[float]]:
    folder = lab.new_folder()
    manager = KernelManager(transport="ipc", ip=str(folder / "kernel"))
    manager.start_kernel(
        env=lab.environment() | {"IPYTHONDIR": str(folder)}, stderr=subprocess.DEVNULL
    )
    client = manager.blocking_client()
    try:
        client.start_channels()
        client.wait_for_ready(PATIENCE_S)
        _time_cell(client, "import pandas as pd, pyarrow.feather")
        first = _time_cell(client, f"orders = pd.read_feather({str(table)!r})\norders")
        return first, [_time_cell(client, WARM_STEP) for _ in range(STEPS)]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def measure(lab: Lab) -> list[Row]:
    table = next(lab.orders_project.glob("tables/*.arrow"))
    job = {"first": content.FIRST_STEP, "warm": WARM_STEP, "count": STEPS}
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(lab.probe("steps", project=lab.copy_of(lab.orders_project), **job))
        theirs.append(_ipykernel_round(lab, table))

    def warm(measure: str, key: str) -> Row:
        value = median(step for run in ours for step in run[key])
        peer = ("ipykernel", median(step for _, warm in theirs for step in warm))
        return Row(measure, value, peer=peer, ratio_at_most=0.5)

    return [
        warm("Warm step, kernel alone", "bare"),
        warm("Warm step, saved in a conversation", "saved"),
        Row(
            "First step on a warmed kernel",
            median(run["first"] for run in ours),
            peer=("ipykernel", median(first for first, _ in theirs)),
            at_most=150,
        ),
    ]
