import json
import os
import socket
import threading

import pyarrow as pa
import pytest

from assay_data import page_job
from assay_data.jobs import Jobs
from assay_wire import Channel


def blocks_until_cancelled(job):
    cancelled = threading.Event()
    job.on_cancel(cancelled.set)
    job.progress(0.5)
    cancelled.wait()
    raise RuntimeError("Interrupted, as DuckDB would be.")


def reads_attachments(job):
    return {"type": "read", "files": [[n, os.pread(d, 9, 0).decode()] for n, d in job.attachments]}


ROUTES = {
    **page_job.ROUTES,
    "import": ("import", blocks_until_cancelled),
    "read": ("import", reads_attachments),
    "flood": ("import", lambda _job: {"type": "flooded", "text": "x" * (17 << 20)}),
}


@pytest.fixture
def service():
    ours, theirs = socket.socketpair()
    served = Channel(os.dup(theirs.fileno()), theirs.detach())
    thread = threading.Thread(target=Jobs(served, ROUTES).serve)
    thread.start()
    channel = Channel(os.dup(ours.fileno()), os.dup(ours.fileno()))

    def ask(request, *paths):
        """The messages up to the job's last, or up to an import's first progress."""
        descriptors = [os.open(path, os.O_RDWR) for path in paths]
        socket.send_fds(ours, [frame(request)], descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        if request["type"] == "attach":
            return []
        passing = {"rows"} if request["type"] == "import" else {"rows", "progress"}
        messages = []
        while not messages or messages[-1]["type"] in passing:
            message, _ = channel.receive()
            if message.get("id") == request["id"]:
                messages.append(message)
        return messages

    yield ask
    ours.shutdown(socket.SHUT_WR)
    thread.join()
    for end in (ours, channel, served):
        end.close()


def frame(message):
    body = json.dumps(message).encode()
    return len(body).to_bytes(4) + body


def page(first_row, rows, first_column=0, columns=9):
    return {"type": "page", "id": 2, **locals()}


def store(path, batch_rows, **columns):
    table = pa.table(columns)
    with pa.ipc.new_file(path, table.schema) as writer:
        writer.write_table(table, batch_rows)
    return path


def test_pages_are_answered_while_an_import_runs_until_cancelled(service, tmp_path):
    table = store(tmp_path / "t", 3, a=list(range(10)), b=list("abcdefghij"))
    started = service({"type": "import", "id": 1})
    assert started[-1]["type"] == "progress"
    assert service(page(2, 5, 1), table)[0]["rows"] == [[letter] for letter in "cdefg"]
    assert service(page(9, 5), table)[0]["rows"] == [[9, "j"]]
    assert service(page(10, 5), table) == [{"type": "paged", "id": 2}]
    assert service({"type": "cancel", "id": 1})[-1]["code"] == "cancelled"


def test_a_page_larger_than_a_frame_arrives_in_parts(service, tmp_path):
    table = store(tmp_path / "t", 999, **{name: ["x" * 1500] * 2000 for name in "abcdefghi"})
    *parts, _ = service(page(0, 2000), table)
    assert [len(part["rows"]) for part in parts] == [1000, 1000]
    assert parts[0]["rows"][0][0] == "x" * 999 + "…"


def test_a_damaged_table_is_named_as_such(service, tmp_path):
    (tmp_path / "t").write_bytes(b"not a table")
    assert service(page(0, 1), tmp_path / "t")[-1]["code"] == "damaged_table"


def test_attachments_reach_their_own_job_in_order(service, tmp_path):
    for number, name in [(1, "b"), (2, "other"), (1, "a")]:
        (tmp_path / name).write_text(name.upper())
        service({"type": "attach", "id": number, "name": name}, tmp_path / name)
    assert service({"type": "read", "id": 1})[-1]["files"] == [["b", "B"], ["a", "A"]]


@pytest.mark.parametrize("kind", ["unheard_of", "flood"])
def test_a_job_that_cannot_be_answered_fails_alone(service, kind):
    assert service({"type": kind, "id": 1})[-1]["code"] == "unexpected"
    assert service({"type": "read", "id": 2})[-1]["files"] == []
